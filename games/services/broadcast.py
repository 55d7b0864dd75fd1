"""Telling a game's open sockets that it has changed. Each then renders its own seat's view."""

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer


def group_of(game_id: str) -> str:
    return f"game.{game_id}"


def announce(game_id: str, version: int) -> None:
    """Only a hint: a socket that misses it catches up at its next heartbeat."""
    layer = get_channel_layer()
    assert layer
    async_to_sync(layer.group_send)(group_of(game_id), {"type": "game.changed", "version": version})
