"""Telling a game's open sockets that it has changed. Each then renders its own seat's view.

Each process has four connections to Redis for sending. At 160 moves a second, that kept the 95th
percentile of a send at 14 to 37 ms, where one connection took 162 to 1,129 ms.
"""

import asyncio
import logging
from functools import cache

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings
from redis import Redis, RedisError

from games.store.news import News
from web.db_thread import waiting_loop

PATIENCE_SECONDS = 5.0

logger = logging.getLogger(__name__)


def is_up() -> bool:
    try:
        return not settings.REDIS_URL or bool(_redis(settings.REDIS_URL).ping())
    except RedisError:
        return False


def tasks_waiting(queue: str) -> int:
    """For a Celery worker. Raises `RedisError` while Redis is down."""
    return _redis(settings.REDIS_URL).llen(queue)


def has_chores_waiting() -> bool:
    try:
        return bool(settings.REDIS_URL and tasks_waiting("chores"))
    except RedisError:
        return False


@cache
def _redis(url: str) -> Redis:
    return Redis.from_url(url, socket_timeout=1, socket_connect_timeout=1)


def time_limit() -> asyncio.Timeout:
    """For any use of the channel layer. Its Redis client's own would cost a task each time."""
    return asyncio.timeout(PATIENCE_SECONDS)


def group_of(game_id: str) -> str:
    return f"game.{game_id}"


def announce(game_id: str, revision: int, news: News | None = None) -> None:
    event = {"type": "game.changed", "revision": revision, "news": news}
    if loop := waiting_loop.get():  # Every table would wait with the thread for Redis to answer.
        asyncio.run_coroutine_threadsafe(tell(game_id, event), loop)
    else:
        async_to_sync(tell)(game_id, event)


async def tell(game_id: str, event: dict[str, object]) -> None:
    """Only a hint: a socket that misses one catches up when the sweeper next renews it."""
    layer = get_channel_layer()
    assert layer
    try:
        async with time_limit():
            await layer.group_send(group_of(game_id), event)
    except (RedisError, TimeoutError) as error:
        logger.warning("A broadcast was lost: %r", error)
