"""Waiting for a game to change, on the event loop, with no thread or database connection."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from channels.layers import get_channel_layer
from redis import RedisError

from api import limits
from api.playing import sitting
from api.tokens import Holder
from games.store import broadcast
from games.store.table import Table
from table.sockets.seat import MOVING
from web import groups


async def for_a_version_after(version: int, game_id: str, holder: Holder) -> Table:
    """Or as it stands, once time is up. So a broadcast that is lost costs no more than the wait."""
    give_up_at = asyncio.get_running_loop().time() + limits.LONGEST_WAIT_SECONDS
    # Listen before reading the game, or a move between the two would be missed.
    async with _listening_to(broadcast.group_of(game_id)) as events:
        table = await MOVING.run(sitting.look, game_id, holder)
        while table.state.version <= version and not table.state.result:
            try:
                async with asyncio.timeout_at(give_up_at):
                    event = await events.get()
            except TimeoutError:
                return await MOVING.run(sitting.look, game_id, holder)
            if event.get("revision", 0) > table.game.revision:
                table = await MOVING.run(sitting.look, game_id, holder)
    return table


@asynccontextmanager
async def _listening_to(group: str) -> AsyncIterator[asyncio.Queue[dict[str, Any]]]:
    """The layer forgets a channel only when a wait on it is cancelled, so one always waits."""
    layer, events = get_channel_layer(), asyncio.Queue[dict[str, Any]]()
    assert layer
    async with groups.time_limit():
        channel = await layer.new_channel()

    async def listen() -> None:
        while True:
            events.put_nowait(await layer.receive(channel))

    listening = asyncio.create_task(listen())
    try:
        async with groups.time_limit():
            await layer.group_add(group, channel)
        yield events
    finally:
        with suppress(RedisError, TimeoutError):
            async with groups.time_limit():
                await layer.group_discard(group, channel)
        listening.cancel()
