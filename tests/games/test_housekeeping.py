"""The clean-up at any size, and the sweeper when a routine fails."""

import asyncio
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.utils import timezone

from accounts_anon import recovery
from accounts_anon.models import Player
from games import housekeeping
from games.play import outages, presence
from hosting import sweeper
from tests.support.factories import PlayerFactory
from tests.support.live import Live
from tests.support.stored_games import computer_game, state_of
from web import slow_work
from web.db_thread import in_db

pytestmark = pytest.mark.django_db

PAST_POSTGRESQLS_LIMIT = 66_000  # parameters


def make_everyone_idle():
    Player.objects.update(created_at=timezone.now() - timedelta(days=181))


def test_the_clean_up_goes_on_through_every_batch_and_spares_those_with_something(monkeypatch):
    monkeypatch.setattr(housekeeping, "BATCH", 3)
    players = PlayerFactory.create_batch(10)
    computer_game(players[4])
    recovery.make_key(players[7])
    make_everyone_idle()
    housekeeping.clean_up()
    assert set(Player.objects.all()) == {players[4], players[7]}


@pytest.mark.always_repeated
def test_no_statement_has_more_parameters_than_postgresql_takes():
    """SQLite has the same test of a smaller crowd: Django knows its limit."""
    crowd = PAST_POSTGRESQLS_LIMIT if connection.vendor == "postgresql" else 2000
    with transaction.atomic():
        Player.objects.bulk_create(Player(name="Idle") for _ in range(crowd))
        assert Player.objects.all().delete()[0] == crowd
        transaction.set_rollback(True)  # or each would be checked, by plans made for an empty table


async def fail():
    raise ZeroDivisionError


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("routine", ["clean_up", "collect_garbage", "renew_sockets"])
async def test_deadlines_are_met_though_a_routine_keeps_failing(
    routine, monkeypatch, settings, caplog
):
    settings.REDIS_URL = ""
    monkeypatch.setattr(sweeper, routine, fail)
    monkeypatch.setattr(slow_work, "web_process", slow_work.WebProcess())
    game = await in_db(computer_game)()
    slow_work.begin(sweeper.sweep_forever())
    try:
        async with asyncio.timeout(60):
            while 1 in (await in_db(state_of)(game)).to_move:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
    finally:
        for task in (tasks := list(slow_work.under_way)):
            task.cancel()
        await asyncio.wait(tasks)
    assert "A routine failed" in caplog.text


def test_a_game_that_cannot_be_loaded_keeps_no_other_socket_from_being_given_up(clock, monkeypatch):
    broken, sound, leave = Live.private(), Live.private(), presence.leave
    monkeypatch.setattr(
        presence, "leave", lambda game, *rest: 1 / (game != broken.game.id) and leave(game, *rest)
    )
    for _ in range(8):
        outages.renew([])
        clock.jump(2)
    assert sound.seat(0).away_since
    assert not broken.seat(0).connections.exists()
