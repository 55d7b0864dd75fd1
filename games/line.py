"""The server's end of static/js/line.js: a socket that notices silence, and explains its own."""

import asyncio
import json
import logging
import time
from contextlib import suppress
from datetime import timedelta
from typing import Any

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import InterfaceError, OperationalError
from redis import RedisError

from games.limits import MESSAGES_PER_SOCKET

CLOSED_FOR_SILENCE = 4408
CLOSED_FOR_AN_OUTAGE = 4503

# A browser pings by itself, but a hidden tab's timers may stop. It still answers when asked.
ASK_AFTER_SECONDS = 9.0
ANSWER_SECONDS = 5.0
SILENCE = timedelta(seconds=ASK_AFTER_SECONDS + ANSWER_SECONDS)
# A browser that is kept waiting reconnects, which is the last thing that a busy server needs.
BUSY_EVERY_SECONDS = 2.0
BUSY_AT_MOST = 15  # times in a row; then another process may serve it better

logger = logging.getLogger(__name__)


class Line(AsyncWebsocketConsumer):
    _watch: asyncio.Task[None] | None = None
    _messages, _window_ends = 0, 0.0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.at_work, self.base_send = asyncio.Lock(), send
        try:
            await super().__call__(scope, receive, send)
        except (OperationalError, InterfaceError, RedisError) as error:
            logger.warning("A socket was closed, as a service can’t be reached: %r", error)
            with suppress(Disconnected):
                if not self._watch:  # Firefox would hold the next socket back, after a refusal.
                    await self.accept()
                await self.close(CLOSED_FOR_AN_OUTAGE)
        finally:
            if self._watch:
                self._watch.cancel()
                self._watch = None  # It holds us, and a cycle would keep both for minutes.
            with suppress(RedisError):
                await self._stop_listening()

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Channels' own would first queue for the database thread, to close its connection."""
        async with self.at_work:
            apology = asyncio.create_task(self._say_busy())
            try:
                await getattr(self, get_handler_name(message))(message)
            finally:
                apology.cancel()

    async def websocket_receive(self, message: Any) -> None:
        self._heard_at = time.monotonic()
        await super().websocket_receive(message)

    async def pick_up(self) -> None:
        await self.accept()
        self._heard_at = time.monotonic()
        self._watch = asyncio.create_task(self._watch_for_silence())

    def is_flooding(self) -> bool:
        """Count one more message. Not by `rates`, whose store starts a thread for almost each."""
        if time.time() >= self._window_ends:
            self._window_ends = time.time() + MESSAGES_PER_SOCKET.get_expiry()
            self._messages = 0
        self._messages += 1
        return self._messages > MESSAGES_PER_SOCKET.amount

    async def hang_up(self, code: int) -> None:
        await self.close(code)

    async def say(self, **message: object) -> None:
        # The browser may be half-way through closing. We hear of that next, and must live to.
        with suppress(Disconnected):
            await self.send(json.dumps(message, ensure_ascii=False))

    async def _stop_listening(self) -> None:
        for group in self.groups or ():  # Channels sees to this only after a clean close.
            await self.channel_layer.group_discard(group, self.channel_name)
        # The layer forgets a channel when a wait on it is cancelled. If a broadcast came as we
        # closed, there was no wait to cancel.
        if getattr(self, "channel_name", None) in getattr(self.channel_layer, "channels", ()):
            with suppress(TimeoutError):
                async with asyncio.timeout(0):
                    while True:
                        await self.channel_layer.receive(self.channel_name)

    async def _say_busy(self) -> None:
        for _ in range(BUSY_AT_MOST):
            await asyncio.sleep(BUSY_EVERY_SECONDS)
            self._heard_at = time.monotonic()  # Whatever it has said is waiting behind this.
            if self._watch:
                await self.say(type="busy")

    async def _watch_for_silence(self) -> None:
        while True:
            last_heard = self._heard_at
            await asyncio.sleep(last_heard + ASK_AFTER_SECONDS - time.monotonic())
            if self._heard_at == last_heard:
                await self.say(type="there")
                await asyncio.sleep(ANSWER_SECONDS)
            if self._heard_at == last_heard:
                break
        async with self.at_work:
            await self.hang_up(CLOSED_FOR_SILENCE)
