from typing import Any

from django.core.management.base import CommandParser

from games.management.scoring import ScoringCommand, add_rules_option
from games.positions.scoring import Scored, rank_discards


class Command(ScoringCommand):
    help = "Rank every discard by its exact means, with all other cards as likely to join it."
    cards_help = 'the cards dealt, such as "5H 5C JD 2S 3S KH"'

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--dealer", action="store_true", help="the crib is your side's")
        add_rules_option(parser)

    def score(self, text: str, options: dict[str, Any]) -> Scored:
        return rank_discards(text, options["rules"], dealer=options["dealer"])
