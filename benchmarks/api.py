"""What the API costs a web process: for a move, beside one at a table, and for 500 waiting."""

import asyncio
import json
import os
import sys
import time
from functools import partial
from pathlib import Path

import psutil
from django.conf import settings
from django.db import connection

from benchmarks.figures import report
from benchmarks.moves import GAMES, cpu_of
from benchmarks.sites import production_database
from config.stack.programs import Program, spare_port
from tests.support.load.crowd import Crowd

WAITING = 500


class Line:
    """A bot's connection, kept open as any HTTP library's session would keep it."""

    def __init__(self, port, secret):
        self._port, self._secret, self._streams = port, secret, None

    async def ask(self, path, body=None):
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        sent = "" if body is None else json.dumps(body)
        writer.write(
            f"{'POST' if sent else 'GET'} /api/v1{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {self._secret}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(sent)}\r\n\r\n{sent}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        length = int(head.partition("content-length: ")[2].split()[0])
        answer = json.loads(await reader.readexactly(length))
        assert head.split()[1] == "200", answer
        return answer


def two_bots_at_a_table():
    from api import bots
    from games.lobby import rooms

    (host, its_token), (guest, their_token) = (bots.make(os.urandom(8).hex(), None) for _ in "ab")
    game = rooms.take_seat(rooms.open_room(host.player).room.code, guest.player)
    return game, (its_token, their_token)


async def play(line, game, query):
    """To the end, waiting for each turn. Returns how many moves it sent."""
    from tests.support.api import answer_to

    seen, moves = await line.ask(f"/games/{game.id}"), 0
    while not seen["result"]:
        if seen["turn"]:
            seen = await line.ask(f"/games/{game.id}/moves{query}", answer_to(seen, game))
            moves += 1
        else:
            seen = await line.ask(f"/games/{game.id}?after={seen['version']}")
    return moves


async def play_all(port, tables, query):
    playing = (play(Line(port, each), game, query) for game, secrets in tables for each in secrets)
    return sum(await asyncio.gather(*playing))


def between_bots(server, port, query):
    tables = [two_bots_at_a_table() for _ in range(GAMES)]
    before = cpu_of(server)
    moves = asyncio.run(play_all(port, tables, query))
    return (cpu_of(server) - before) / moves


def at_tables(server, port):
    with Crowd([f"http://127.0.0.1:{port}"], pace=60) as crowd:
        crowd.add(["friends"] * GAMES)
        before, earlier = cpu_of(server), len(crowd.moves)
        crowd.finish(patience=600)
        return (cpu_of(server) - before) / (len(crowd.moves) - earlier)


def a_move(server, port):
    ways = {
        "at a table": partial(at_tables, server, port),
        "through the API, with wait=true": partial(between_bots, server, port, "?wait=true"),
        "through the API, with separate waits": partial(between_bots, server, port, ""),
    }
    _, *rounds = ([measure() for measure in ways.values()] for _ in range(4))  # One warms it up.
    for way, costs in zip(ways, zip(*rounds, strict=True), strict=True):
        report(f"a move {way}: the middle of three", f"{sorted(costs)[1] * 1000:.1f} ms")


def held_by(server):
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()")
        connections = cursor.fetchone()[0] - 1
    process = psutil.Process(server.process.pid)
    memory = process.memory_info().rss / 2**20
    return f"{process.num_threads()} threads, {connections} database connections, {memory:.0f} MB"


async def a_crowd_waits(server, port, tables):
    seats = [(Line(port, secret), game) for game, secrets in tables for secret in secrets]
    for line, game in seats:
        version = (await line.ask(f"/games/{game.id}"))["version"]
    report("with none waiting", await asyncio.to_thread(held_by, server))
    asked = (line.ask(f"/games/{game.id}?after={version}") for line, game in seats)
    waits = list(map(asyncio.create_task, asked))
    await asyncio.sleep(12)
    before, began = cpu_of(server), time.monotonic()
    await asyncio.sleep(5)
    waiting = sum(not each.done() for each in waits)
    report(f"with {waiting} waiting", await asyncio.to_thread(held_by, server))
    report("cores used meanwhile", f"{(cpu_of(server) - before) / (time.monotonic() - began):.2f}")
    report("answered when their time was up", len(await asyncio.gather(*waits)))


def main():
    with production_database():
        port = spare_port()
        command = [Path(sys.executable).with_name("cribbage"), "serve", "--port", port]
        variables = os.environ | {"CRIBBAGE_TRUSTED_PROXIES": "127.0.0.1"}
        with Program("daphne", command, settings.DATA_DIR, "is at http", variables) as server:
            server.wait_until_up()
            a_move(server, port)
            tables = [two_bots_at_a_table() for _ in range(WAITING // 2)]
            asyncio.run(a_crowd_waits(server, port, tables))


if __name__ == "__main__":
    main()
