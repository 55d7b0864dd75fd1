from typing import Any

from django.core.management.base import CommandParser

from games.calls.near_misses import near_misses
from games.calls.show import count_lines
from games.calls.speech import capitalised
from games.engine.cards import Cards, NotationError
from games.engine.items import Items, points_of
from games.engine.notation import TypedCards
from games.management.scoring import Scored, ScoringCommand, itemised

CARDS = 5


class Command(ScoringCommand):
    help = "Count a hand or a crib, with the reason for every point."
    cards_help = 'four cards and then the starter, such as "5H 5C 5D JS 5S"'

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--crib", action="store_true", help="a flush needs all five cards")

    def score(self, typed: TypedCards, options: dict[str, Any]) -> Scored:
        if len(typed.cards) != CARDS:
            raise NotationError(
                f"read {len(typed.cards)} of the {CARDS} cards needed: four, and then the starter"
                if len(typed.cards) < CARDS
                else f"read {len(typed.cards)} cards, but need {CARDS}: four, and then the starter"
            )
        crib = options["crib"] or typed.crib
        items = typed.show_items(crib=crib)
        [starter] = typed.write(typed.cards[-1:])
        lines = _count(typed, items)
        if typed.suited:
            lines += near_misses(typed.cards[:-1], typed.cards[-1], items)
        return Scored(
            itemised(typed, items) | {"starter": starter, "crib": crib}, lines, typed.note
        )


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
