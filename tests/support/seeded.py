"""`cribbage`, with deals that can be repeated, and a clock that can be set.

Its masters and practice seeds follow from the text of the file `seed` in its data folder, starting
again whenever that changes. With no such file every master is the same, so that games which start
in any order differ only by their players' seeds. STARTS_AT is a time for its clock to run on from.
"""

import os
import random
from datetime import datetime
from pathlib import Path

import time_machine

from config import cli
from games.store import seeds


class Secrets:
    def __init__(self, path):
        self._path, self._seed, self._chance = path, "", random.Random("")

    def token_hex(self, length):
        seed = self._path.read_text() if self._path.exists() else ""
        if not seed or seed != self._seed:
            self._seed, self._chance = seed, random.Random(seed)
        return self._chance.randbytes(length).hex()


def main():
    if starts_at := os.environ.get("STARTS_AT"):
        time_machine.travel(datetime.fromisoformat(starts_at)).start()
    seeds.secrets = Secrets(Path(os.environ["CRIBBAGE_DATA_DIR"], "seed"))
    cli.main()


if __name__ == "__main__":
    main()
