"""A web process's CPU to show a move to its two seats, and to watchers as well.

The moves are made from this process, so the figures are of drawing and sending alone.
"""

import asyncio
import json
import random
import statistics
from contextlib import AsyncExitStack

from django.conf import settings
from websockets.asyncio.client import connect

from benchmarks.figures import report
from benchmarks.moves import cpu_of
from benchmarks.sites import production_database
from config.stack.programs import Program, spare_port
from tests.support.server import CRIBBAGE

GALLERIES = (0, 1, 50)
MOVES = 100  # too few to end a game


async def cpu_for_a_move(server, site, watchers, seed):
    from accounts_anon.identity import COOKIE
    from tests.support.factories import token_of
    from tests.support.stored_games import friends_game, players_of, step
    from web.db_thread import in_db

    game, chance = await in_db(friends_game)(), random.Random(seed)
    cookies = [f"{COOKIE}={token_of(each)}" for each in await in_db(players_of)(game)]
    ways = [("socket", each) for each in cookies] + [("watch/socket", "")] * watchers
    async with AsyncExitStack() as open_:
        sockets = [
            await open_.enter_async_context(
                connect(
                    f"ws://{site}/g/{game.id}/{path}",
                    origin=f"http://{site}",
                    additional_headers={"Cookie": cookie},
                    proxy=None,
                )
            )
            for path, cookie in ways
        ]
        for move in range(MOVES + 1):
            if move == 1:  # The first only lets the arrivals settle.
                before = cpu_of(server)
            await in_db(step)(game, chance)
            for socket in sockets:
                while (message := json.loads(await socket.recv())).get("version", 0) < game.version:
                    if message["type"] == "there":
                        await socket.send('{"type": "ping"}')
        return 1000 * (cpu_of(server) - before) / MOVES


def main():
    with production_database():
        port = spare_port()
        serve = [CRIBBAGE, "serve", "--port", port]
        with Program("daphne", serve, settings.DATA_DIR, "is at http") as server:
            server.wait_until_up()
            runs = [
                [
                    asyncio.run(cpu_for_a_move(server, f"127.0.0.1:{port}", n, run))
                    for n in GALLERIES
                ]
                for run in range(4)
            ]
    for watchers, figures in zip(GALLERIES, zip(*runs[1:], strict=True), strict=True):
        report(f"two seats and {watchers} watching", f"{statistics.median(figures):.1f} ms")


if __name__ == "__main__":
    main()
