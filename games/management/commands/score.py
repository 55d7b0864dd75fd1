from typing import Any

from django.core.management.base import CommandParser

from games.management.scoring import ScoringCommand, add_rules_option
from games.positions.scoring import Scored, count_hand


class Command(ScoringCommand):
    help = "Count a hand or a crib, with the reason for every point."
    cards_help = 'a hand and then the starter, such as "5H 5C 5D JS 5S"'

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--crib", action="store_true", help="a flush needs all five cards")
        add_rules_option(parser)

    def score(self, text: str, options: dict[str, Any]) -> Scored:
        return count_hand(text, options["rules"], crib=options["crib"])
