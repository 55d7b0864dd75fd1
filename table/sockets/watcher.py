"""A watcher's socket. All that watch one table from one process share each drawing of it."""

import asyncio
import time
from weakref import WeakValueDictionary

from django.http import QueryDict

from games.models import Game
from games.store import broadcast, loading
from table import watchers
from table.screen import WatchersScreen
from table.sockets.base import Event, PageConsumer
from table.sockets.seat import (
    CHECK_LASTS_SECONDS,
    CLOSED_FOR_FLOODING,
    CLOSED_FOR_NO_SEAT,
    CLOSED_FOR_TOO_MANY,
    CONNECTING,
)
from table.sockets.tickets import Ticket
from web.db_thread import Lane

RENEW_EVERY_SECONDS = watchers.LEASE.total_seconds() / 3
WATCHING = Lane(width=1)


class Gallery:
    """A table's parts, as they were last drawn."""

    def __init__(self, game_id: str) -> None:
        self.screen = WatchersScreen()
        self.parts: dict[str, str] = {}
        self.is_open = True
        self._game_id, self._looked_at = game_id, 0.0
        self._drawing = asyncio.Lock()

    async def catch_up(self, revision: int | None = None) -> None:
        """To that revision or, with none, to whatever is stored."""
        async with self._drawing:
            if not self.screen.has_drawn:  # There may be a log to replay.
                await CONNECTING.lull()
            if revision is None or revision > self.screen.revision:
                await WATCHING.run(self._draw)

    @property
    def may_have_missed_a_broadcast(self) -> bool:
        return time.monotonic() - self._looked_at > CHECK_LASTS_SECONDS

    def _draw(self) -> None:
        table, self._looked_at = loading.load(self._game_id), time.monotonic()
        self.is_open = table.can_be_watched
        if self.is_open and table.game.revision > self.screen.revision:
            self.parts = self.parts | self.screen.update(table)


_galleries: WeakValueDictionary[str, Gallery] = WeakValueDictionary()


class WatcherConsumer(PageConsumer):
    """Whatever it hears from its browser is only a sign of life."""

    game_id: str
    gallery: Gallery
    watcher_id: int | None = None
    _renewed_at = 0.0

    async def connect(self) -> None:
        self.game_id = self.scope["url_route"]["kwargs"]["game_id"]
        self._sent: dict[str, str] = {}
        self.gallery = _galleries.setdefault(self.game_id, Gallery(self.game_id))
        await self.join(broadcast.group_of(self.game_id))
        await self.accept()
        ticket = Ticket.read_signed(QueryDict(self.scope["query_string"][:200]).get("ticket", ""))
        if not (ticket and await self._resume(ticket)):
            await self._arrive()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.watcher_id is None:
            return
        if self.is_flooding():
            await self.hang_up(CLOSED_FOR_FLOODING)
            return
        if time.monotonic() - self._renewed_at > RENEW_EVERY_SECONDS:
            self._renewed_at = time.monotonic()
            if not await WATCHING.run(watchers.renew, self.watcher_id):
                await self._arrive()
        if self.gallery.may_have_missed_a_broadcast:
            await self.gallery.catch_up()
        await self._send_what_is_new()
        await self.say(type="pong", version=self.gallery.screen.version)

    async def game_said(self, event: Event) -> None:
        """Talk is for the players alone."""

    async def game_changed(self, event: Event) -> None:
        if self.watcher_id:
            await self.gallery.catch_up(event["revision"])
            await self._send_what_is_new()

    async def disconnect(self, code: int) -> None:
        watcher_id, self.watcher_id = self.watcher_id, None
        if watcher_id:
            await WATCHING.run(watchers.leave, self.game_id, watcher_id)

    async def _resume(self, ticket: Ticket) -> bool:
        """Take the place of the page's last socket, if that is still counted."""
        back = await CONNECTING.run(watchers.come_back, self.game_id, ticket.connection_id)
        if back is None:
            return False
        self.watcher_id, version, revision = back
        self._renewed_at = time.monotonic()
        if version == ticket.version:
            await self.say(type="resumed", ticket=self._ticket(version, ticket.revision))
        if revision != ticket.revision:
            self.remind({"type": "game.changed", "revision": revision})
        return True

    def _ticket(self, version: int, revision: int) -> str:
        return Ticket(self.watcher_id or 0, version, revision).signed()

    async def _arrive(self) -> None:
        try:
            self.watcher_id = await WATCHING.run(watchers.arrive, self.game_id)
        except watchers.TooManyWatchers as refusal:
            await self.say(type="refused", code=refusal.code, reason=refusal.reason)
            await self.hang_up(CLOSED_FOR_TOO_MANY)
        except (watchers.NoWatchers, Game.DoesNotExist):
            await self.hang_up(CLOSED_FOR_NO_SEAT)
        else:
            self._renewed_at = time.monotonic()
            await self.gallery.catch_up()
            await self._send_what_is_new()

    async def _send_what_is_new(self) -> None:
        if not self.gallery.is_open:
            await self.hang_up(CLOSED_FOR_NO_SEAT)
            return
        had, self._sent = self._sent, self.gallery.parts
        if parts := {name: html for name, html in self._sent.items() if had.get(name) != html}:
            screen = self.gallery.screen
            ticket = self._ticket(screen.version, screen.revision)
            await self.say(type="table", version=screen.version, ticket=ticket, parts=parts)
