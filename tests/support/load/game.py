"""One game of a crowd's: how each kind is found, and what its receipt must show."""

import asyncio
import re
import time
from contextlib import suppress
from dataclasses import dataclass, field

from games.engine.rules import RULES
from tests.support.load.player import Player
from verifier.receipts.verify import verify

_SET_UP = {name: {"rules": name} for name in RULES} | {"muggins": {"rules": "short", "muggins": 1}}
FORMS = list(_SET_UP)


@dataclass
class Game:
    """Its `kind` is "friends", "strangers", one of `FORMS`, or a level of the computer."""

    kind: str
    players: list[Player]
    watchers: list[Player]
    path: str = ""
    acknowledged: list[tuple] = field(default_factory=list)
    moves: int = 0
    moved_at: float = 0.0
    due: float = 0.0
    rescheduled: asyncio.Event = field(default_factory=asyncio.Event)
    waiting_since: float = 0.0  # for a move to reach every page, if one is on its way
    receipt: dict | None = None

    @property
    def pages(self):
        return self.players + self.watchers

    @property
    def is_rated(self):
        return self.kind in ("friends", "strangers", "standard")

    async def until_due(self):
        with suppress(TimeoutError):
            while True:
                self.rescheduled.clear()
                async with asyncio.timeout(self.due - time.monotonic()):
                    await self.rescheduled.wait()

    async def find_a_table(self, queue):
        host, *guests = self.players
        await host.visit("/")
        if not guests:
            await host.submit("/settings/table", pace="instant")
            self.path, _ = await host.submit("/play", level=self.kind, press=host.seed)
        elif self.kind == "strangers":
            await guests[0].visit("/")
            async with queue:
                self.path = await self._search_together()
        else:
            form = {"room": "", **_SET_UP[self.kind]} if self.kind in FORMS else {}
            _, page = await host.submit("/new" if form else "/rooms", press=host.seed, **form)
            invitation = re.search(r"/r/[A-Z]+", page)[0]
            for guest in guests:
                await guest.visit(invitation)
                self.path, _ = await guest.submit(invitation)

    async def _search_together(self):
        """A search that an outage leaves unattended is passed over, and so is made again."""
        while True:
            paths = [(await player.submit("/search"))[0] for player in self.players]
            if paths[0] == paths[1]:
                return paths[0]
            for player, path in zip(self.players, paths, strict=True):
                await player.submit(f"{path}/cancel")

    def acknowledge(self, player, message):
        if message["type"] != "ready":
            self.acknowledged.append(
                (message["hand"], int(player.table["seat"]), cards_of(message))
            )

    def problems(self):
        found = [complaint for page in self.pages for complaint in page.complaints]
        people = {int(player.table["seat"]) for player in self.players}
        moves = [
            (hand["n"], move["seat"], cards_of(move), move.get("by"))
            for hand in self.receipt["hands"]
            for move in hand["moves"]
            if move["seat"] in people
        ]
        if moves != [(*move, None) for move in self.acknowledged]:
            found.append("the receipt's moves are not those that were acknowledged")
        if self.receipt["result"]["reason"] != str(RULES[self.receipt["rules"]].target):
            found.append(f"it ended as {self.receipt['result']['reason']}")
        if (verdict := verify(self.receipt).verdict) != "verified":
            found.append(f"its receipt is {verdict}")
        return [f"{self.path}: {problem}" for problem in found]


def people_in(kind):
    if kind in FORMS:
        return RULES[_SET_UP[kind]["rules"]].seats
    return 2 if kind in ("friends", "strangers") else 1


def cards_of(move):
    """Of a move as sent, or as a receipt has it."""
    card = move.get("card", move.get("play"))
    return sorted(move.get("cards", move.get("discard", [card] if card else [])))
