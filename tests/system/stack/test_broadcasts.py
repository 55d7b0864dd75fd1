"""While Redis is slow to answer."""

import asyncio

import pytest
from django.conf import settings
from redis import Redis

from games.engine.draws import sha256
from web import groups

pytestmark = [
    pytest.mark.stack,
    pytest.mark.skipif(not settings.REDIS_URL, reason="Run `make test-stack`."),
]


@pytest.fixture
def paused():
    with Redis.from_url(settings.REDIS_URL) as redis:
        redis.client_pause(20_000, all=False)
        yield redis
        redis.client_unpause()


async def test_one_games_broadcast_does_not_hold_up_all_the_others(paused, caplog):
    def unanswered():
        return sum(
            each["cmd"] == "publish" and "b" in each["flags"] for each in paused.client_list()
        )

    games = [sha256(str(n))[:20] for n in range(40)]
    telling = asyncio.gather(*(groups.tell(game, {"type": "test"}) for game in games))
    async with asyncio.timeout(groups.PATIENCE_SECONDS):
        while unanswered() < 4:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    paused.client_unpause()
    await telling
    assert caplog.messages == []


async def test_a_broadcast_is_given_up_and_the_next_gets_through(paused, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(groups, "PATIENCE_SECONDS", 0.05)
        await groups.tell("game", {"type": "test"})
    paused.client_unpause()
    await groups.tell("game", {"type": "test"})
    assert caplog.messages == ["A broadcast was lost: TimeoutError()"]
