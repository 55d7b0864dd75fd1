"""Sending an event to a group of sockets. It is only a hint: each can catch up without it."""

import asyncio
import logging

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from redis import RedisError

from web.db_thread import waiting_loop

PATIENCE_SECONDS = 5.0

logger = logging.getLogger(__name__)


def time_limit() -> asyncio.Timeout:
    """For any use of the channel layer. Its Redis client's own would cost a task each time."""
    return asyncio.timeout(PATIENCE_SECONDS)


def announce(group: str, event: dict[str, object]) -> None:
    if loop := waiting_loop.get():  # Every table would wait with the thread for Redis to answer.
        asyncio.run_coroutine_threadsafe(tell(group, event), loop)
    else:
        async_to_sync(tell)(group, event)


async def tell(group: str, event: dict[str, object]) -> None:
    layer = get_channel_layer()
    assert layer
    try:
        async with time_limit():
            await layer.group_send(group, event)
    except (RedisError, TimeoutError) as error:
        logger.warning("A broadcast was lost: %r", error)
