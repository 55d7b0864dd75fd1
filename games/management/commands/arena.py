from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from django.core.management.base import CommandParser
from tqdm import tqdm

from games.bots.arena import OURS, ArenaError, check_sides, outcome, study_pairs
from games.bots.levels import LEVELS
from games.engine.rules import RULES, STANDARD, UnknownForm, form_named
from web.commands import BadInput, PlainCommand, whole_number

if TYPE_CHECKING:
    from games.debrief.findings import Debrief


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
        parser.add_argument("--save", metavar="FOLDER", help="write each game's receipt there")
        parser.add_argument("--review", action="store_true", help="say where A gives most away")
        parser.add_argument("--json", action="store_true", help="answer in JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        a, b, pairs = options["A"], options["B"], options["pairs"]
        wins = []
        try:
            rules = form_named(options["rules"])
            check_sides((a, b), rules)
            debrief = _debrief(pairs, options["save"], review=options["review"])
            study = debrief.study if debrief else None
            playing = study_pairs((a, b), pairs, options["seed"], rules, study)
            # The delay keeps the bar from joining an error that comes at once.
            with tqdm(playing, total=pairs, unit="pair", leave=False, delay=1, smoothing=0) as bar:
                for won, found in bar:
                    wins.append(won)
                    if debrief:
                        debrief.gather(found)
        except (ArenaError, UnknownForm) as error:
            raise BadInput(error) from None
        result = outcome(wins)
        if options["json"]:
            self.write_json(asdict(result) | (debrief.as_json() if debrief else {}))
        else:
            games = "games" if rules is STANDARD else f"{rules.name} games"
            self.stdout.write(
                f"{a} won {result.win_rate:.1%} of {result.games:,} {games} against {b}, "
                f"give or take {result.margin:.1%} (95%)."
            )
            for line in debrief.in_words(a) if debrief else ():
                self.stdout.write(f"{line}\n")


def _debrief(pairs: int, save: str | None, *, review: bool) -> "Debrief | None":
    if save is None and not review:
        return None
    from games.debrief.findings import Debrief  # only now, so that a plain arena starts sooner

    return Debrief(pairs, save, review=review)


def _side(text: str) -> str:
    return text.lower() if text.lower() in OURS else text
