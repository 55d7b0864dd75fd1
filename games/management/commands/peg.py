from typing import Any

from games.calls.play import call
from games.engine.cards import NotationError, total_value
from games.engine.items import points_of
from games.engine.notation import TypedCards
from games.engine.pegging import COUNT_LIMIT, peg_items
from games.management.scoring import Scored, ScoringCommand, itemised


class Command(ScoringCommand):
    help = "Say what the last card of a count pegs, without go."
    cards_help = 'the cards of one count in the order laid, such as "4C 6D 5H"'

    def score(self, typed: TypedCards, options: dict[str, Any]) -> Scored:
        if not typed.cards:
            raise NotationError("read no cards, and need at least one")
        count = total_value(typed.cards)
        if count > COUNT_LIMIT:
            raise NotationError(f"those cards count {count}, and a count stops at {COUNT_LIMIT}")
        items = peg_items(typed.cards)
        heading = f"{' '.join(typed.write(typed.cards))}, count {count}"
        return Scored(itemised(typed, items), [heading, call(items), f"Total: {points_of(items)}"])
