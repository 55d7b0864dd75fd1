"""Requests that wait for a game to change, through the site's own handler."""

import asyncio
import json
import threading

import pytest
from asgiref.sync import sync_to_async
from channels.testing import HttpCommunicator

from config.async_views import with_async_views
from games.play.outages import EVERY
from tests.support.api import Program, answer_to
from tests.support.stored_games import open_seeds, step

pytestmark = pytest.mark.django_db(transaction=True)


@sync_to_async
def a_dealt_game():
    game = open_seeds((bot := Program.bot()).sit_with())
    bot.take_its_turn(game)
    return bot, game


async def waiting(bot, game, after, host=b"testserver"):
    return await asking(bot, f"{game.id}?after={after}", host=host)


async def asking(bot, path, body=None, host=b"testserver"):
    headers = [(b"authorization", f"Bearer {bot.secret}".encode()), (b"host", host)]
    sent = ("POST" if body else "GET", f"/api/v1/games/{path}", json.dumps(body).encode())
    line = HttpCommunicator(with_async_views(pages=None), *sent, headers=headers)
    response = await line.get_response(timeout=10 * EVERY.seconds)
    await line.wait()
    return json.loads(response["body"]) if response["status"] == 200 else response["status"]


async def test_a_crowd_waits_on_no_threads_of_its_own_and_a_move_wakes_it():
    bot, game = await a_dealt_game()
    version, before = (await waiting(bot, game, 0))["version"], threading.active_count()
    crowd = [asyncio.create_task(waiting(bot, game, version)) for _ in range(20)]
    assert (await waiting(bot, game, 0))["version"] == version  # It came in behind them all.
    assert not any(each.done() for each in crowd)
    assert threading.active_count() <= before + 2
    await sync_to_async(step)(game)
    assert {seen["version"] for seen in await asyncio.gather(*crowd)} == {version + 1}


async def test_an_answer_can_wait_for_the_next_turn():
    bot = await sync_to_async(Program.bot)()
    game = await sync_to_async(lambda: open_seeds(bot.sit_with()))()
    answer = answer_to(await asking(bot, game.id), game)
    answering = asyncio.create_task(asking(bot, f"{game.id}/moves?wait=true", answer))
    await waiting(bot, game, game.version)
    await sync_to_async(bot.play_until)(game, lambda state: state.to_move == (1,))
    assert (await answering)["turn"]["decision"] == "play"


async def test_a_missed_broadcast_costs_no_more_than_the_wait(monkeypatch):
    monkeypatch.setattr("api.limits.LONGEST_WAIT_SECONDS", 0.05)
    bot, game = await a_dealt_game()
    version = (await waiting(bot, game, 10**6))["version"]
    monkeypatch.setattr("web.groups.announce", lambda *_: None)
    await sync_to_async(step)(game)
    assert (await waiting(bot, game, version))["version"] == version + 1


async def test_with_no_change_the_wait_ends_in_the_game_as_it_stands(monkeypatch):
    monkeypatch.setattr("api.limits.LONGEST_WAIT_SECONDS", 0.05)
    bot, game = await a_dealt_game()
    assert await waiting(bot, game, 10**6) == await waiting(bot, game, 0)


async def test_a_host_that_is_not_allowed_is_refused_here_too(settings):
    settings.ALLOWED_HOSTS = ["testserver"]
    bot, game = await a_dealt_game()
    assert await waiting(bot, game, 0, host=b"elsewhere.example") == 400
