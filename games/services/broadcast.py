"""Telling a game's open sockets that it has changed. Each then renders its own seat's view."""

import logging

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from redis import RedisError

logger = logging.getLogger(__name__)


def group_of(game_id: str) -> str:
    return f"game.{game_id}"


def announce(game_id: str, revision: int) -> None:
    async_to_sync(tell)(game_id, {"type": "game.changed", "revision": revision})


async def tell(game_id: str, event: dict[str, object]) -> None:
    """Only a hint: a socket that misses one catches up at its next heartbeat."""
    layer = get_channel_layer()
    assert layer
    try:
        await layer.group_send(group_of(game_id), event)
    except RedisError as error:
        logger.warning("A broadcast was lost: %s", error)
