"""The web process's CPU for a real move, beside a bare one's. Both seats are on that process."""

import asyncio
import os
import sys
from contextlib import AsyncExitStack
from pathlib import Path

import psutil
from django.conf import settings
from websockets.asyncio.client import connect

from benchmarks.figures import report
from benchmarks.sites import production_database
from config.stack.programs import Program, spare_port
from tests.support.load.crowd import Crowd

GAMES, BARE_MOVES = 8, 1000


def cpu_of(program):
    return sum(psutil.Process(program.process.pid).cpu_times()[:2])


async def bare_moves(port, game_ids):
    async def play(game_id):
        async with AsyncExitStack() as open_:
            address = f"ws://127.0.0.1:{port}/bare/{game_id}"
            seats = [await open_.enter_async_context(connect(address, proxy=None)) for _ in "ab"]
            for move in range(BARE_MOVES // GAMES):
                await seats[move % 2].send('{"card": "5H"}')
                assert [len(await seat.recv()) > 3000 for seat in seats] == [True, True]

    await asyncio.gather(*map(play, game_ids))


def main():
    with production_database():
        from games.models import Game

        port = spare_port()
        daphne = [sys.executable, "-m", "benchmarks.bare", port]
        variables = os.environ | {"PYTHONPATH": str(Path.cwd())}
        with Program("daphne", daphne, settings.DATA_DIR, "Up.", variables) as server:
            server.wait_until_up()
            ratios = []
            for turn in range(4):  # The first warms both up.
                ids = [Game.objects.create(format="computer").pk for _ in range(GAMES)]
                before = cpu_of(server)
                asyncio.run(bare_moves(port, ids))
                bare = (cpu_of(server) - before) / BARE_MOVES
                with Crowd([f"http://127.0.0.1:{port}"], pace=60) as crowd:
                    crowd.add(["friends"] * GAMES)
                    before, moves = cpu_of(server), len(crowd.moves)
                    crowd.finish(patience=600)
                    real = (cpu_of(server) - before) / (len(crowd.moves) - moves)
                if turn:
                    ratios.append((real / bare, real, bare))
    ratio, real, bare = sorted(ratios)[1]
    report("a real move, over whole games, endings included", f"{real * 1000:.1f} ms")
    report("a bare move", f"{bare * 1000:.1f} ms")
    report("ratio: the middle of three", f"{ratio:.2f}×")


if __name__ == "__main__":
    main()
