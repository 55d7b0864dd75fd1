"""The loop in a web process."""

import asyncio
import random
from datetime import timedelta

import pytest
from kombu.exceptions import OperationalError

from push import courier, outbox, posting, tasks, tries
from push.models import Message
from tests.support.hands import random_entry
from tests.support.push_service import SILENCE
from tests.support.sockets import Socket, message_for
from tests.support.stored_games import friends_game, state_of
from web.db_thread import in_db

pytestmark = pytest.mark.django_db(transaction=True)

NOTICE = outbox.Notice("topic", "Your turn", "", "/")


async def one_round():
    async with asyncio.TaskGroup() as under_way:
        await courier.send_due(under_way)


@pytest.fixture
def embedded(settings):
    settings.REDIS_URL = ""


@pytest.fixture
def game(player):
    return friends_game(player)


async def test_a_service_that_never_answers_delays_no_move_and_no_other_notice(
    player, device, game, monkeypatch, embedded
):
    monkeypatch.setattr(posting, "PATIENCE_SECONDS", 3600)
    device.answer(SILENCE, 201)
    await in_db(outbox.post)(player, NOTICE)
    state = await in_db(state_of)(game)
    while (entry := random_entry(state, random)).seat != 0:
        pass
    before = asyncio.all_tasks()
    async with asyncio.TaskGroup() as under_way:
        await courier.send_due(under_way)
        (waiting,) = asyncio.all_tasks() - before
        assert (await asyncio.to_thread(device.next_push)).status is None

        async with Socket(game, player) as socket:
            await socket.send(message_for(entry, state))
            await socket.table(socket.greeting["version"] + 1)
        await in_db(outbox.post)(player, outbox.Notice("another", "Later", "", "/"))
        await one_round()

        assert [notice["title"] for notice in device.notices] == ["Later"]
        assert not waiting.done()
        waiting.cancel()


async def test_more_than_a_batch_of_unanswered_notices_hold_up_no_other(
    player, device, monkeypatch, embedded
):
    monkeypatch.setattr(posting, "PATIENCE_SECONDS", 3600)
    monkeypatch.setattr(tries, "WAITS", [timedelta(days=1)])
    device.answer(*[SILENCE] * tries.BATCH, 201)
    before = asyncio.all_tasks()
    async with asyncio.TaskGroup() as under_way:
        for number in range(tries.BATCH):
            await in_db(outbox.post)(player, outbox.Notice(f"topic-{number}", "Lost", "", "/"))
        await courier.send_due(under_way)
        waiting = asyncio.all_tasks() - before
        for _ in waiting:
            assert (await asyncio.to_thread(device.next_push)).status is None
        await in_db(outbox.post)(player, NOTICE)
        await asyncio.wait_for(one_round(), 60)
        assert [notice["title"] for notice in device.notices] == [NOTICE.title]
        for task in waiting:
            task.cancel()


@pytest.mark.parametrize("broker_is_down", [False, True])
async def test_workers_are_asked_once_and_if_none_sends_it_the_web_process_does(
    player, device, clock, settings, monkeypatch, broker_is_down
):
    asked = []

    def apply_async(arguments, *_, **__):
        asked.append(arguments)
        if broker_is_down:
            raise OperationalError

    monkeypatch.setattr(tasks.send_message, "apply_async", apply_async)
    settings.REDIS_URL = "never used"
    await in_db(outbox.post)(player, NOTICE)
    await one_round()
    await one_round()
    assert (len(asked), device.pushes) == (1, [])
    clock.jump(tries.WORKERS_HAVE.total_seconds())
    await one_round()
    assert (len(asked), len(device.notices)) == (1, 1)
    assert not await Message.objects.aexists()
