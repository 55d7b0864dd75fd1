from typing import Any

import numpy as np
from django.core.management.base import CommandParser
from tqdm import tqdm

from games.bots.training.distilling import BATCHES, distil
from web.commands import PlainCommand, file_to_write


class Command(PlainCommand):
    help = "Distil Expert's search into the table by which it foresees a strong opponent."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=file_to_write, help="where to write it, as .npz")

    def handle(self, *args: Any, **options: Any) -> None:
        with tqdm(total=BATCHES, unit="step", leave=False) as bar:
            found = distil(stepped=bar.update)
        with (path := options["file"]).open("wb") as file:
            np.savez_compressed(file, allow_pickle=False, **found._asdict())
        self.stdout.write(f"Wrote {path}, {path.stat().st_size / 10**6:.1f} MB.")
