"""Keeping the bot listed, and giving each game that needs it a thread."""

import logging
import re
import time
from contextlib import AbstractContextManager
from pathlib import Path
from threading import Thread
from urllib.parse import quote

from filelock import FileLock, Timeout

from api.bridge.notebook import Notebook
from api.bridge.playing import Sitting
from api.bridge.side import Side
from api.bridge.site import Refused, Site
from games.bots.levels import EXPERT
from games.engine.draws import sha256
from games.engine.rules import STANDARD
from verifier.receipts.report import printable

LOOK_EVERY_SECONDS = 1.0

logger = logging.getLogger(__name__)


class Bridge:
    def __init__(self, site: Site, side: Side, notebooks: Path, forms: list[str]) -> None:
        self._site, self._side, self._notebooks, self._forms = site, side, notebooks, forms
        self._wanted: list[str] = []
        self._sittings: dict[str, Sitting] = {}

    def run(self, room: str | None = None, spar: int = 0) -> None:
        """Until it is interrupted, or its token is refused."""
        name = printable(self._site.ask("GET", "/me")["name"], longest=40)
        # Two bots on one machine may sit at the same table.
        self._notebooks /= sha256(f"{self._site.address} {name}")[:16]
        self._notebooks.mkdir(exist_ok=True)
        if room:
            self._site.ask("POST", f"/rooms/{quote(room, safe='')}/seats")
        with _alone_in(self._notebooks, name):
            self._stay(name, spar)

    def _stay(self, name: str, spar: int) -> None:
        self._look()
        logger.info("%s is connected. Challenge it at %s/bots", name, self._site.address)
        for unchecked in self._notebooks.glob("*.json"):
            self._attend(unchecked.stem)
        if spar:
            Thread(target=self._spar, args=[spar], daemon=True).start()
        while True:
            time.sleep(LOOK_EVERY_SECONDS)
            self._look()

    def _look(self) -> None:
        self._wanted = self._site.ask("PUT", "/me/listing", {"forms": self._forms})["games"]
        self._sittings = {game: each for game, each in self._sittings.items() if not each.is_over}
        for sitting in self._sittings.values():
            sitting.keep_the_seat()
        for game_id in self._wanted:
            self._attend(game_id)

    def _attend(self, game_id: str) -> None:
        if game_id in self._sittings or not re.fullmatch("[a-z0-9]+", game_id):  # It names a file.
            return
        notebook = Notebook.at(self._notebooks / f"{game_id}.json")
        sitting = self._sittings[game_id] = Sitting(self._site, self._side, game_id, notebook)
        Thread(target=sitting.play, args=[lambda: game_id in self._wanted], daemon=True).start()

    def _spar(self, games: int) -> None:
        """It only starts each game, which is then attended as any other is."""
        choices = {"rules": STANDARD.name, "level": EXPERT.name}
        try:
            for _ in range(games):
                game_id = self._site.ask("POST", "/games", choices)["id"]
                time.sleep(2 * LOOK_EVERY_SECONDS)
                while game_id in self._wanted:
                    time.sleep(LOOK_EVERY_SECONDS)
        except Refused as refusal:
            logger.info("No more games against Expert: %s", refusal)


def _alone_in(notebooks: Path, name: str) -> AbstractContextManager[object]:
    """Two bridges for one bot would each give a seed, and write over each other's notes."""
    lock = FileLock(notebooks / "lock")
    try:
        return lock.acquire(blocking=False)
    except Timeout:
        logger.info("Another bridge here is playing as %s. This one waits until that stops.", name)
        return lock.acquire()
