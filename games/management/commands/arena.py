from dataclasses import asdict
from typing import Any

from django.core.management.base import CommandParser
from tqdm import tqdm

from games.bots.arena import OURS, ArenaError, outcome, play_pairs
from games.bots.levels import LEVELS
from games.engine.rules import RULES, STANDARD, UnknownForm, form_named
from web.commands import BadInput, PlainCommand, whole_number


class Command(PlainCommand):
    help = "Measure bot A against bot B, with each deal played from both seats."

    def add_arguments(self, parser: CommandParser) -> None:
        for side in "AB":
            parser.add_argument(side, type=_side, help=f"{', '.join(LEVELS)} or exec:COMMAND")
        parser.add_argument(
            "--pairs", required=True, type=whole_number(1, 10**7), help="how many pairs of games"
        )
        parser.add_argument("--seed", default="0", type=ascii, help="any text; it fixes the deals")
        parser.add_argument("--rules", default=STANDARD.name, help=", ".join(RULES))
        parser.add_argument("--json", action="store_true", help="answer in JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        a, b, pairs = options["A"], options["B"], options["pairs"]
        try:
            rules = form_named(options["rules"])
            playing = play_pairs((a, b), pairs, options["seed"], rules)
            # The delay keeps the bar from joining an error that comes at once.
            wins = list(tqdm(playing, total=pairs, unit="pair", leave=False, delay=1, smoothing=0))
        except (ArenaError, UnknownForm) as error:
            raise BadInput(error) from None
        result = outcome(wins)
        if options["json"]:
            self.write_json(asdict(result))
        else:
            games = "games" if rules is STANDARD else f"{rules.name} games"
            self.stdout.write(
                f"{a} won {result.win_rate:.1%} of {result.games:,} {games} against {b}, "
                f"give or take {result.margin:.1%} (95%)."
            )


def _side(text: str) -> str:
    return text.lower() if text.lower() in OURS else text
