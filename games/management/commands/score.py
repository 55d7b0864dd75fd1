from typing import Any

from django.core.management.base import CommandParser

from games.calls.near_misses import near_misses
from games.calls.show import count_lines
from games.calls.speech import capitalised
from games.engine.cards import Cards, NotationError
from games.engine.items import Items, points_of
from games.engine.notation import TypedCards, read_cards
from games.engine.notation.starter import WITH_STARTER
from games.management.scoring import Scored, ScoringCommand, add_rules_option, itemised, note_on


class Command(ScoringCommand):
    help = "Count a hand or a crib, with the reason for every point."
    cards_help = 'a hand and then the starter, such as "5H 5C 5D JS 5S"'

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--crib", action="store_true", help="a flush needs all five cards")
        add_rules_option(parser)

    def score(self, text: str, options: dict[str, Any]) -> Scored:
        typed = read_cards(text, rules := options["rules"], crib=options["crib"])
        crib = options["crib"] or typed.crib
        _require(len(typed.cards), needed=WITH_STARTER if crib else rules.kept + 1)
        items = typed.show_items(crib=crib)
        [starter] = typed.write(typed.cards[-1:])
        lines = _count(typed, items)
        if typed.suited:
            lines += near_misses(typed.cards[:-1], typed.cards[-1], items)
        return Scored(
            itemised(typed, items) | {"starter": starter, "crib": crib}, lines, note_on(typed)
        )


def _require(read: int, needed: int) -> None:
    which = f"{'four' if needed == WITH_STARTER else 'three'}, and then the starter"
    if read < needed:
        raise NotationError(f"read {read} of the {needed} cards needed: {which}")
    if read > needed:
        advice = "; for a crib, add --crib" if read == WITH_STARTER else ""
        raise NotationError(f"read {read} cards, but need {needed}: {which}{advice}")


def _count(typed: TypedCards, items: Items) -> list[str]:
    def written(cards: Cards) -> str:
        return " ".join(typed.write(cards))

    return [
        f"{written(typed.cards[:-1])}, starter {written(typed.cards[-1:])}",
        *(
            f"  {capitalised(line.words):<40}{', '.join(map(written, line.groups))}"
            for line in count_lines(items)
        ),
        f"Total: {points_of(items)}" + ("" if items else ", which players call nineteen"),
    ]
