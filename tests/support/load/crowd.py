"""Many whole games at once, in a thread of their own, with a record of acknowledged moves."""

import asyncio
import json
import random
import threading
import time

import uvloop

from tests.support.load.game import Game, people_in
from tests.support.load.player import Player

MOST_GAMES = 2000
SEATING_AT_ONCE = 4


class Crowd:
    """`pace` is the seconds between the moves of a game."""

    def __init__(self, urls, pace):
        self.urls, self.pace = urls, pace
        self.games = []
        self.moves = []  # when each was sent, and how long it took to reach every other page
        self.reviewing = 0.0  # the share of games whose review is opened
        self.review_waits = []
        self.replacing = False
        self._playing, self._reading = [], []
        self._loop = uvloop.new_event_loop()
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

    @property
    def pages(self):
        return [page for game in self.running for page in game.pages]

    def add(self, kinds, head_start=0, watchers=0):
        """Seat a game of each kind, and return once all are dealt.

        Each first makes up to `head_start` moves at full speed, so that they don't end together.
        """
        assert len(self._playing) + len(kinds) <= MOST_GAMES
        for kind in kinds:
            play = self._keep_playing(kind, watchers, random.randint(0, head_start))
            self._playing.append(asyncio.run_coroutine_threadsafe(play, self._loop))
        self.wait(lambda: sum(game.moved_at > 0 for game in self.games) >= len(self._playing), 900)

    def set_pace(self, pace):
        self.pace = pace
        for game in self.running:
            game.due = time.monotonic() + pace * random.random()
            self._loop.call_soon_threadsafe(game.rescheduled.set)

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

    async def _keep_playing(self, kind, watchers, head_start):
        await self._play(kind, watchers, head_start)
        while self.replacing:
            await self._play(kind, watchers, 0)

    async def _play(self, kind, watchers, head_start):
        # Neighbours start on different processes, so that every move crosses between them.
        urls = random.sample(self.urls, len(self.urls))
        pages = [Player(urls[::-1] if n % 2 else urls) for n in range(people_in(kind) + watchers)]
        players, gallery = pages[: people_in(kind)], pages[people_in(kind) :]
        self.games.append(game := Game(kind, players, gallery))
        async with asyncio.TaskGroup() as group:
            async with self._seating:
                await game.find_a_table(self._queue)
                sockets = [group.create_task(player.sit(game.path)) for player in players]
                await asyncio.gather(*(player.give_seed() for player in players))
                for _ in range(head_start):
                    await self._move(game, players)
                for watcher in gallery:
                    address, _ = await watcher.visit(f"{game.path}/watch")
                    sockets.append(group.create_task(watcher.sit(address)))
            game.moved_at = time.monotonic()
            game.due = game.moved_at + self.pace * random.random()
            while players[0].table["phase"] != "over":
                await game.until_due()
                game.due = max(game.due, time.monotonic() - self.pace) + self.pace
                await self._move(game, pages)
                game.moved_at = time.monotonic()
            game.receipt = json.loads((await players[0].visit(f"{game.path}/receipt.json"))[1])
            for socket in sockets:
                socket.cancel()
        if random.random() < self.reviewing:
            self._reading.append(asyncio.create_task(self._read_the_review(players[0], game)))

    async def _move(self, game, pages):
        first = game.players[0]
        if len(game.players) == 1:
            await first.until(lambda: first.table["act"])
        if first.table["phase"] == "over":
            return
        for player in game.players:  # Anyone who is offered the game takes it.
            if 'id="take"' in player.html:
                await player.send(type="take")
        mover = next(player for player in game.players if player.table["act"])
        sent_at = game.waiting_since = time.monotonic()
        game.acknowledge(mover, await mover.move())
        game.moves += 1
        others = [page for page in pages if page is not mover]
        for other in others:
            await other.until(lambda other=other: other.version >= mover.version)
        game.waiting_since = 0.0
        if others:
            self.moves.append((sent_at, max(other.shown_at for other in others) - sent_at))

    async def _read_the_review(self, player, game):
        asked_at = time.monotonic()
        while 'id="progress"' in (await player.visit(f"{game.path}/review"))[1]:  # noqa: ASYNC110
            await asyncio.sleep(1)
        self.review_waits.append(time.monotonic() - asked_at)
