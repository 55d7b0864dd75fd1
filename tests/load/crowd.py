"""Many whole games at once, in a thread of their own, with a record of acknowledged moves."""

import asyncio
import json
import random
import re
import threading
import time
from dataclasses import dataclass, field

from tests.load.player import Player
from verifier.receipts.verify import verify

MOST_GAMES = 2000
SEATING_AT_ONCE = 4


def _cards(move):
    """Of a move as sent, or as a receipt has it."""
    card = move.get("card", move.get("play"))
    return sorted(move.get("cards", move.get("discard", [card] if card else [])))


@dataclass
class Game:
    kind: str
    players: list[Player]
    path: str = ""
    acknowledged: list[tuple] = field(default_factory=list)
    moves: int = 0
    moved_at: float = 0.0
    due: float = 0.0
    waiting_since: float = 0.0  # for a move to reach both seats, if one is on its way
    receipt: dict | None = None

    def problems(self):
        found = [complaint for player in self.players for complaint in player.complaints]
        people = {int(player.table["seat"]) for player in self.players}
        moves = [
            (hand["n"], move["seat"], _cards(move), move.get("by"))
            for hand in self.receipt["hands"]
            for move in hand["moves"]
            if move["seat"] in people
        ]
        if moves != [(*move, None) for move in self.acknowledged]:
            found.append("the receipt's moves are not those that were acknowledged")
        if self.receipt["result"]["reason"] != "121":
            found.append(f"it ended as {self.receipt['result']['reason']}")
        if (verdict := verify(self.receipt).verdict) != "verified":
            found.append(f"its receipt is {verdict}")
        return [f"{self.path}: {problem}" for problem in found]


class Crowd:
    """`pace` is the seconds between the moves of a game."""

    def __init__(self, urls, pace):
        self.urls, self.pace = urls, pace
        self.games = []
        self.moves = []  # when each was sent, and how long it took to reach the other seat
        self.replacing = False
        self._playing = []
        self._loop = asyncio.new_event_loop()
        self._seating, self._queue = asyncio.Semaphore(SEATING_AT_ONCE), asyncio.Lock()

    def __enter__(self):
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        async def cancel_all():
            others = asyncio.all_tasks() - {asyncio.current_task()}
            for task in others:
                task.cancel()
            await asyncio.gather(*others, return_exceptions=True)

        asyncio.run_coroutine_threadsafe(cancel_all(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def running(self):
        return [game for game in self.games if game.receipt is None]

    def add(self, kinds, head_start=0):
        """Seat a game of each kind, and return once all are dealt.

        Each first makes up to `head_start` moves at full speed, so that they don't end together.
        """
        assert len(self._playing) + len(kinds) <= MOST_GAMES
        for kind in kinds:
            play = self._keep_playing(kind, random.randint(0, head_start))
            self._playing.append(asyncio.run_coroutine_threadsafe(play, self._loop))
        self.wait(lambda: sum(game.moved_at > 0 for game in self.games) >= len(self._playing), 900)

    def set_pace(self, pace):
        self.pace = pace
        for game in self.running:
            game.due = time.monotonic() + pace * random.random()

    def finish(self, patience):
        self.replacing = False
        self.set_pace(0)
        self.wait(lambda: all(play.done() for play in self._playing), patience)

    def wait(self, condition, patience):
        give_up = time.monotonic() + patience
        while not condition():
            for play in self._playing:
                if play.done():
                    play.result()
            assert time.monotonic() < give_up, self._stillest()
            time.sleep(0.05)

    def _stillest(self):
        game = min(self.running, key=lambda game: game.moved_at)
        return game.kind, [(each.table, each.complaints) for each in game.players]

    def problems(self):
        return [problem for game in self.games if game.receipt for problem in game.problems()]

    async def _keep_playing(self, kind, head_start):
        await self._play(kind, head_start)
        while self.replacing:
            await self._play(kind, 0)

    async def _play(self, kind, head_start):
        # The two seats start on different processes, so that every move crosses between them.
        urls = random.sample(self.urls, len(self.urls))
        players = [Player(urls), Player(urls[::-1])][: 2 if kind in ("friends", "strangers") else 1]
        self.games.append(game := Game(kind, players))
        async with asyncio.TaskGroup() as group:
            async with self._seating:
                game.path = await self._find_a_table(kind, *players)
                sockets = [group.create_task(player.sit(game.path)) for player in players]
                await asyncio.gather(*(player.give_seed() for player in players))
                for _ in range(head_start):
                    await self._move(game)
            game.moved_at = time.monotonic()
            game.due = game.moved_at + self.pace * random.random()
            while players[0].table["phase"] != "over":
                while (wait := game.due - time.monotonic()) > 0:  # noqa: ASYNC110
                    await asyncio.sleep(min(wait, 1))
                game.due = max(game.due, time.monotonic() - self.pace) + self.pace
                await self._move(game)
                game.moved_at = time.monotonic()
            game.receipt = json.loads((await players[0].visit(f"{game.path}/receipt.json"))[1])
            for socket in sockets:
                socket.cancel()

    async def _find_a_table(self, kind, host, guest=None):
        await host.visit("/")
        if guest is None:
            await host.submit("/settings/table", pace="instant")
            return (await host.submit("/play", level=kind))[0]
        if kind == "strangers":
            await guest.visit("/")
            async with self._queue:
                paths = [(await player.submit("/search"))[0] for player in (host, guest)]
            assert paths[0] == paths[1]
            return paths[0]
        _, page = await host.submit("/rooms")
        invitation = "/r/" + re.search(r"/r/([A-Z]{4})", page)[1]
        await guest.visit(invitation)
        return (await guest.submit(invitation))[0]

    async def _move(self, game):
        first, last = game.players[0], game.players[-1]
        if first is last:
            await first.until(lambda: first.table["act"])
        if first.table["phase"] == "over":
            return
        for player in game.players:  # Anyone who is offered the game takes it.
            if 'id="take"' in player.html:
                await player.send(type="take")
        mover, other = (first, last) if first.table["act"] else (last, first)
        sent_at = game.waiting_since = time.monotonic()
        message = await mover.move()
        game.moves += 1
        if message["type"] != "ready":
            game.acknowledged.append((message["hand"], int(mover.table["seat"]), _cards(message)))
        await other.until(lambda: other.version >= mover.version)
        game.waiting_since = 0.0
        if other is not mover:
            self.moves.append((sent_at, other.shown_at - sent_at))
