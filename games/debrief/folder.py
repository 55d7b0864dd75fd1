"""The folder that an arena's receipts go to. Nothing that is already there is ever replaced."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from games.bots.arena import ArenaError

_A_RECEIPT = re.compile(r"pair-\d+-game-\d\.json", re.IGNORECASE)


class Folder:
    """It is made and tried at once, so that no games are played in vain."""

    def __init__(self, name: str, pairs: int) -> None:
        if not name:
            raise ArenaError("--save needs the name of a folder")
        self.path = Path(name)
        self._digits = len(str(pairs))
        with self._explaining():
            if self.path.exists() and not self.path.is_dir():
                raise ArenaError(f"can't save in {self.path}: it is a file, not a folder")
            self.path.mkdir(parents=True, exist_ok=True)
            if earlier := [it.name for it in self.path.iterdir() if _A_RECEIPT.fullmatch(it.name)]:
                raise ArenaError(f"{self.path} already has {min(earlier)}; name another folder")
            TemporaryFile(dir=self.path).close()

    def save(self, pair: int, game: int, receipt: str) -> None:
        path = self.path / f"pair-{pair:0{self._digits}}-game-{game}.json"
        with self._explaining():
            path.touch(exist_ok=False)
            try:
                path.write_text(receipt, encoding="utf-8")
            except BaseException:  # Part of a receipt would look like a damaged one.
                path.unlink()
                raise

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise ArenaError(f"can't save in {self.path}: {error.strerror}") from None
