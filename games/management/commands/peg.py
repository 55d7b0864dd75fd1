from typing import Any

from games.calls.play import call
from games.engine.cards import NotationError, total_value
from games.engine.items import points_of
from games.engine.notation import read_play
from games.engine.pegging import peg_items
from games.management.scoring import ScoringCommand
from games.positions.scoring import Scored, itemised


class Command(ScoringCommand):
    help = "Say what the last card of a count pegs, without go."
    cards_help = 'the cards of one count in the order laid, such as "4C 6D 5H"'

    def score(self, text: str, options: dict[str, Any]) -> Scored:
        typed = read_play(text)
        if not typed.cards:
            raise NotationError("read no cards, and need at least one")
        items = peg_items(typed.cards)
        heading = f"{' '.join(typed.write(typed.cards))}, count {total_value(typed.cards)}"
        lines = [heading, call(items), f"Total: {points_of(items)}"]
        return Scored(itemised(typed, items), lines, typed.note)
