from importlib.util import find_spec
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from tqdm import tqdm

from games.bots.expert.tables import save
from web.commands import BadInput, PlainCommand, file_to_write, whole_number


class Command(PlainCommand):
    help = "Learn Expert's tables by self-play. The defaults give the ones that it ships with."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=file_to_write, help="where to write them, as .npz")
        parser.add_argument("--seed", default=152, type=whole_number(0, 10**9))
        parser.add_argument(
            "--batch", default=10**6, type=whole_number(100, 10**7), help="deals in each step"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        path: Path = options["file"]
        if find_spec("numba") is None:
            raise BadInput("training needs numba: install this package with its `train` extra")

        from games.bots.training.course import STEPS, train

        with tqdm(total=STEPS, unit="step", leave=False) as bar:
            save(train(options["seed"], options["batch"], bar.update), path)
        self.stdout.write(f"Wrote {path}, {path.stat().st_size / 10**6:.1f} MB.")
