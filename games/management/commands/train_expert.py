from importlib.util import find_spec
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from tqdm import tqdm

from games.bots.expert.tables import save
from games.bots.rank_sets import Array
from games.bots.training import any_form
from games.engine.rules import RULES, UnknownForm, form_named
from web.commands import BadInput, PlainCommand, file_to_write, whole_number


class Command(PlainCommand):
    help = "Learn Expert's tables by self-play. The defaults give the ones that it ships with."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=file_to_write, help="where to write them, as .npz")
        parser.add_argument(
            "--rules",
            help=f"learn that form's own tables, and not the search's: {', '.join(RULES)}",
        )
        parser.add_argument("--seed", default=152, type=whole_number(0, 10**9))
        parser.add_argument(
            "--batch", default=10**6, type=whole_number(100, 10**7), help="deals in each step"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        path: Path = options["file"]
        save(_train(options["rules"], options["seed"], options["batch"]), path)
        self.stdout.write(f"Wrote {path}, {path.stat().st_size / 10**6:.1f} MB.")


def _train(form: str | None, seed: int, batch: int) -> dict[str, Array]:
    if form is not None:
        try:
            rules = form_named(form)
        except UnknownForm as unknown:
            raise BadInput(str(unknown)) from None
        with tqdm(total=any_form.steps(rules), unit="step", leave=False) as bar:
            return any_form.train(rules, seed, batch, bar.update)
    if find_spec("numba") is None:
        raise BadInput("training needs numba: install this package with its `train` extra")

    from games.bots.training import course

    with tqdm(total=course.STEPS, unit="step", leave=False) as bar:
        return course.train(seed, batch, bar.update)
