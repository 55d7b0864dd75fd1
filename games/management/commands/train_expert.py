from importlib.util import find_spec
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from tqdm import tqdm

from games.bots.expert.tables import save
from games.bots.rank_sets import Array
from games.bots.training import values
from games.engine.rules import RULES, STANDARD, Rules, UnknownForm, form_named
from web.commands import BadInput, PlainCommand, file_to_write, whole_number


class Command(PlainCommand):
    help = "Learn Expert's tables by self-play. The defaults give the ones that it ships with."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=file_to_write, help="where to write them, as .npz")
        parser.add_argument("--rules", default=STANDARD.name, help=", ".join(RULES))
        parser.add_argument("--seed", default=152, type=whole_number(0, 10**9))
        parser.add_argument(
            "--batch", default=10**6, type=whole_number(100, 10**7), help="deals in each step"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        path: Path = options["file"]
        try:
            rules = form_named(options["rules"])
        except UnknownForm as unknown:
            raise BadInput(str(unknown)) from None
        save(_train(rules, options["seed"], options["batch"]), path)
        self.stdout.write(f"Wrote {path}, {path.stat().st_size / 10**6:.1f} MB.")


def _train(rules: Rules, seed: int, batch: int) -> dict[str, Array]:
    if not rules.has_standard_deal:
        with tqdm(total=values.STEPS, unit="step", leave=False) as bar:
            return values.train(rules, seed, batch, bar.update)
    if find_spec("numba") is None:
        raise BadInput("training needs numba: install this package with its `train` extra")

    from games.bots.training import course

    with tqdm(total=course.STEPS, unit="step", leave=False) as bar:
        return course.train(seed, batch, bar.update)
