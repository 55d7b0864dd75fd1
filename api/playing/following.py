"""Waiting for a game to change, on the event loop, with no thread or database connection.

A process follows a game for as long as requests keep asking about it. It then has the table at
hand, as a socket does, and a bot's move needn't read it again, which would take 45% more CPU.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from channels.layers import get_channel_layer
from redis import RedisError

from api import limits
from games.store import broadcast, loading, news
from games.store.table import Table
from table.sockets.seat import MOVING
from web import groups
from web.slow_work import begin

LINGERS_SECONDS = 5.0  # after the longest wait

logger = logging.getLogger(__name__)


class Follower:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._changed = asyncio.Event()
        self._deadline: asyncio.Timeout | None = None

    def note(self, table: Table) -> None:
        if table.game.revision > self.table.game.revision:
            self.table, changed, self._changed = table, self._changed, asyncio.Event()
            changed.set()

    async def until(self, holds: Callable[[Table], object]) -> Table:
        """Or until time is up. So a broadcast that is lost costs no more than the wait."""
        if self._deadline and not self._deadline.expired():
            self._deadline.reschedule(_time_to_stop())
        try:
            async with asyncio.timeout(limits.LONGEST_WAIT_SECONDS):
                while not (holds(self.table) or self.table.state.result):
                    await self._changed.wait()
        except TimeoutError:
            await self._read_again()
        return self.table

    async def follow(self) -> None:
        layer, group = get_channel_layer(), broadcast.group_of(self.table.game.id)
        assert layer
        try:
            async with asyncio.timeout_at(_time_to_stop()) as self._deadline:
                channel = await layer.new_channel()
                try:
                    await layer.group_add(group, channel)
                    await self._read_again()  # There may have been a move before we listened.
                    while not self.table.state.result:
                        await self._hear(await layer.receive(channel))
                finally:
                    await _stop_listening(layer, group, channel)
        except TimeoutError:
            pass
        except Exception as error:  # Those who wait read the game again when their time is up.
            logger.warning("Stopped following a game: %r", error)
        finally:
            self._deadline = None
            del _followers[self.table.game.id]

    async def _hear(self, event: dict[str, Any]) -> None:
        ahead_by = event.get("revision", 0) - self.table.game.revision
        if ahead_by == 1 and event["news"]:
            self.note(news.applied_to(self.table, event["news"]))
        elif ahead_by > 0:
            await self._read_again()

    async def _read_again(self) -> None:
        self.note(await MOVING.run(loading.load, self.table.game.id))


_followers: dict[str, Follower] = {}


def last_seen(game_id: str) -> Table | None:
    """Only of a game that is dealt, whose seats can no longer change."""
    follower = _followers.get(game_id)
    return follower.table if follower and follower.table.state.hands else None


def note(table: Table) -> None:
    if follower := _followers.get(table.game.id):
        follower.note(table)


async def until(table: Table, holds: Callable[[Table], object]) -> Table:
    """That table or a later one, as soon as it `holds` or the game is over, or time is up."""
    note(table)
    if holds(table) or table.state.result:
        return table
    if table.game.id not in _followers:
        _followers[table.game.id] = Follower(table)
        begin(_followers[table.game.id].follow())
    return await _followers[table.game.id].until(holds)


def _time_to_stop() -> float:
    return asyncio.get_running_loop().time() + limits.LONGEST_WAIT_SECONDS + LINGERS_SECONDS


async def _stop_listening(layer: Any, group: str, channel: str) -> None:
    """The layer forgets a channel only when a wait on it is cancelled."""
    with suppress(RedisError, TimeoutError):
        async with groups.time_limit():
            await layer.group_discard(group, channel)
    with suppress(RedisError, TimeoutError):
        async with asyncio.timeout(0):
            while True:
                await layer.receive(channel)
