"""A seat's socket. It relays requests and sends the table; it decides nothing."""

import asyncio
import json
import logging
import math
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError, InterfaceError, OperationalError
from limits import RateLimitItem
from redis import RedisError

from accounts_anon.identity import known_player
from games import limits
from games.display.parts import Screen
from games.engine.errors import Refusal
from games.match.entries import Act
from games.messages import Heartbeat, Message, Phrase, TooFast, read_message
from games.services import broadcast, moves, presence, queue, rates, tables
from games.services.db_thread import in_db

CLOSED_FOR_SILENCE = 4408
CLOSED_FOR_TOO_MANY = 4409
CLOSED_FOR_FLOODING = 4429
CLOSED_FOR_AN_OUTAGE = 4503

# A browser pings by itself, but a hidden tab's timers may stop. It still answers when asked.
ASK_AFTER_SECONDS = 9.0
ANSWER_SECONDS = 5.0
CHECK_LASTS_SECONDS = 4.0

logger = logging.getLogger(__name__)

open_connections: dict[int, "TableConsumer"] = {}
"""This process's, for the sweeper to vouch for."""


class TableConsumer(AsyncWebsocketConsumer):
    game_id: str
    seat: int
    screen: Screen
    connection_id: int | None = None
    checked_at = -math.inf
    watch: asyncio.Task[None] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.heard, self.base_send = asyncio.Event(), send
        try:
            await super().__call__(scope, receive, send)
        except presence.TooManySockets as refusal:
            await self._send(type="refused", code=refusal.code, reason=refusal.reason)
            await self.close(CLOSED_FOR_TOO_MANY)
        except (OperationalError, InterfaceError, RedisError) as error:
            logger.warning("A socket was closed, as a service can’t be reached: %r", error)
            with suppress(Disconnected):
                await self.close(CLOSED_FOR_AN_OUTAGE)
        except ObjectDoesNotExist:  # Its player has deleted their records, this game among them.
            await self.close()
        finally:
            # After a crash or a shutdown its lease runs out, which gives it time to reconnect.
            open_connections.pop(self.connection_id or 0, None)
            if self.watch:
                self.watch.cancel()
            for group in self.groups or ():  # Channels sees to this only after a clean close.
                with suppress(RedisError):
                    await self.channel_layer.group_discard(group, self.channel_name)

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Channels would first queue for the database thread, to close its connection."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        self.game_id = self.scope["url_route"]["kwargs"]["game_id"]
        seat = await in_db(self._seat_held)()
        if seat is None:
            await self.close()
            return
        self.seat = seat
        self.screen = Screen(seat, origin=dict(self.scope["headers"])[b"origin"].decode("latin-1"))
        # Listen before reading the table, or a move between the two would be missed.
        self.groups = [broadcast.group_of(self.game_id)]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        await self.accept()
        await self._arrive()
        await self._send_table()
        self.watch = asyncio.create_task(self._watch_for_silence())

    async def disconnect(self, code: int) -> None:
        await self._leave()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.connection_id is None:  # We have hung up.
            return
        self.heard.set()
        if not rates.in_process.hit(limits.MESSAGES_PER_SOCKET, self.channel_name):
            await self._refuse(TooFast())
            await self._hang_up(CLOSED_FOR_FLOODING)
            return
        try:
            await self._act_on(read_message(text_data, self.seat))
        except Refusal as refusal:
            await self._refuse(refusal)

    async def game_changed(self, event: dict[str, Any]) -> None:
        if event["revision"] > self.screen.revision:
            await self._send_table()

    def is_behind(self, revision: int) -> bool:
        """The sweeper checks every socket in one query, which spares each heartbeat its own."""
        self.checked_at = time.monotonic()
        return 0 < self.screen.revision < revision

    async def catch_up(self) -> None:
        with suppress(ObjectDoesNotExist, DatabaseError):  # Its next message will find that out.
            await self._send_table()

    async def game_said(self, event: dict[str, Any]) -> None:
        await self._send(type="said", seat=event["seat"], words=event["words"])

    async def _act_on(self, message: Message) -> None:
        match message:
            case Heartbeat():
                await self._heartbeat()
            case Phrase(words):
                self._count_against(limits.PHRASES_PER_SEAT)
                event = {"type": "game.said", "seat": self.seat, "words": words}
                await broadcast.tell(self.game_id, event)
            case moves.Wish():
                await self._send_table(partial(moves.grant, self.game_id, self.seat, message))
            case moves.OwnCount():
                await self._send_table(partial(moves.count_own, self.game_id, self.seat, message))
            case moves.Request(entry):
                if entry.act is Act.HINT:
                    self._count_against(limits.HINTS_PER_SEAT)
                await self._send_table(partial(moves.submit, self.game_id, message))

    def _count_against(self, rate: RateLimitItem) -> None:
        if not rates.in_process.hit(rate, self.game_id, str(self.seat)):
            raise TooFast

    async def _heartbeat(self) -> None:
        if time.monotonic() - self.checked_at > CHECK_LASTS_SECONDS:
            revisions = await in_db(presence.revisions_seen_by)([self.connection_id or 0])
            if not revisions:  # This process stalled, and another gave its sockets up for dead.
                await self._arrive()
            if self.screen.revision not in revisions.values():
                await self._send_table()
        await self._send(type="pong", version=self.screen.version)

    async def _watch_for_silence(self) -> None:
        while await self._hears_within(ASK_AFTER_SECONDS) or await self._answers_when_asked():
            self.heard.clear()
        await self._hang_up(CLOSED_FOR_SILENCE)

    async def _answers_when_asked(self) -> bool:
        await self._send(type="there")
        return await self._hears_within(ANSWER_SECONDS)

    async def _hears_within(self, seconds: float) -> bool:
        try:
            async with asyncio.timeout(seconds):
                return await self.heard.wait()
        except TimeoutError:
            return False

    async def _arrive(self) -> None:
        open_connections.pop(self.connection_id or 0, None)
        self.connection_id = await in_db(presence.arrive)(self.game_id, self.seat)
        open_connections[self.connection_id] = self
        await in_db(queue.look_again)(self.game_id)

    async def _leave(self) -> None:
        connection_id, self.connection_id = self.connection_id, None
        if connection_id is not None:
            open_connections.pop(connection_id, None)
            await in_db(presence.leave)(self.game_id, self.seat, connection_id)

    async def _hang_up(self, code: int) -> None:
        await self._leave()
        await self.close(code)

    async def _refuse(self, refusal: Refusal) -> None:
        await self._send(type="refused", code=refusal.code, reason=refusal.reason)
        await self._send_table()

    async def _send_table(self, change: Callable[[], tables.Table] | None = None) -> None:
        """As it is stored, or as `change` leaves it."""
        fetch = change or partial(tables.load, self.game_id)
        parts = await in_db(lambda: self.screen.update(fetch()))()
        await self._send(type="table", version=self.screen.version, parts=parts)

    async def _send(self, **message: object) -> None:
        # The browser may be half-way through closing. We hear of that next, and must live to.
        with suppress(Disconnected):
            await self.send(json.dumps(message, ensure_ascii=False))

    def _seat_held(self) -> int | None:
        return tables.seat_held(self.game_id, known_player(self.scope["cookies"]))
