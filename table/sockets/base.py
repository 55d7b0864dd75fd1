"""The server's end of static/js/socket.js: it notices silence, and explains its own."""

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import InterfaceError, OperationalError
from redis import RedisError

from web import groups
from web.limits import MESSAGES_PER_SOCKET
from web.slow_work import begin

CLOSED_FOR_SILENCE = 4408
CLOSED_FOR_AN_OUTAGE = 4503

# A browser pings by itself, but a hidden tab's timers may stop. It still answers when asked.
ASK_AFTER_SECONDS = 9.0
ANSWER_SECONDS = 5.0
SILENCE = timedelta(seconds=ASK_AFTER_SECONDS + ANSWER_SECONDS)
# A browser that is kept waiting reconnects, which is the last thing that a busy server needs.
BUSY_EVERY_SECONDS = 2.0
BUSY_AT_MOST = 15  # times in a row; then another process may serve it better

Event = dict[str, Any]

logger = logging.getLogger(__name__)


class PageConsumer(AsyncWebsocketConsumer):
    """It handles one event at a time, from its browser or its group, in the order of arrival."""

    def __init__(self) -> None:
        super().__init__()
        self._inbox: asyncio.Queue[Event | BaseException] = asyncio.Queue()
        self._tasks: list[asyncio.Task[None]] = []
        self._groups: list[str] = []
        self._is_accepted = self.is_abandoned = False
        self._heard_at = time.monotonic()
        self._messages, self._window_ends = 0, 0.0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.base_send = partial(_send_if_open, send)
        self._tasks.append(asyncio.create_task(self._listen(scope, receive, self.base_send)))
        try:
            async with groups.time_limit():  # Channels first asks the layer for a channel.
                event = await self._inbox.get()
            with suppress(StopConsumer):
                while True:
                    await self._handle(event)
                    event = await self._inbox.get()
        except (OperationalError, InterfaceError, RedisError, TimeoutError) as error:
            logger.warning("A socket was closed, as a service can’t be reached: %r", error)
            if not self._is_accepted:  # Firefox would hold the next socket back, after a refusal.
                await self.accept()
            await self.close(CLOSED_FOR_AN_OUTAGE)
        finally:
            await self._stop_listening()

    async def dispatch(self, message: Event) -> None:
        """Queue it, so that a page which gives up is noticed while its earlier events wait.

        Channels' own would also wait for a thread before each event, only to close its connection
        to the database.
        """
        self.is_abandoned |= message["type"] == "websocket.disconnect"
        self.remind(message)

    def remind(self, event: Event) -> None:
        """Have it handle this in its turn, with no help from the channel layer."""
        self._inbox.put_nowait(event)

    async def join(self, group: str) -> None:
        self._groups.append(group)
        async with groups.time_limit():
            await self.channel_layer.group_add(group, self.channel_name)

    async def accept(self, subprotocol: str | None = None, headers: Any = None) -> None:
        await super().accept(subprotocol, headers)
        self._is_accepted, self._heard_at = True, time.monotonic()
        self._tasks.append(asyncio.create_task(self._watch_for_silence()))

    async def say(self, **message: object) -> None:
        await self.send(json.dumps(message, ensure_ascii=False))

    async def hang_up(self, code: int) -> None:
        """As if the browser had gone, though it may not hear of that for a while."""
        await self.disconnect(code)
        await self.close(code)

    async def browser_silent(self, event: Event) -> None:
        await self.hang_up(CLOSED_FOR_SILENCE)

    def is_flooding(self) -> bool:
        """Count one more message.

        Not by `rates`, whose store starts a thread for almost each: 3% of a busy process's CPU.
        """
        if time.time() >= self._window_ends:
            self._window_ends = time.time() + MESSAGES_PER_SOCKET.get_expiry()
            self._messages = 0
        self._messages += 1
        return self._messages > MESSAGES_PER_SOCKET.amount

    async def _listen(self, *connection: Any) -> None:
        try:
            await super().__call__(*connection)
        except Exception as error:
            self._inbox.put_nowait(error)

    async def _handle(self, event: Event | BaseException) -> None:
        if isinstance(event, BaseException):
            raise event
        if event["type"] == "websocket.receive":
            self._heard_at = time.monotonic()
        self._apologise_soon(BUSY_AT_MOST)
        try:
            await getattr(self, get_handler_name(event))(event)
        finally:
            self._apology.cancel()

    async def _stop_listening(self) -> None:
        """The layer forgets a channel when a wait on it is cancelled, and ours always waits."""
        try:
            with suppress(RedisError, TimeoutError):
                for group in self._groups:
                    async with groups.time_limit():
                        await self.channel_layer.group_discard(group, self.channel_name)
        finally:
            tasks, self._tasks = self._tasks, []  # They hold us, and a cycle would keep us all.
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def _apologise_soon(self, times: int) -> None:
        """A timer and not a task, as nearly every event is over before it is due."""
        loop = asyncio.get_running_loop()
        self._apology = loop.call_later(BUSY_EVERY_SECONDS, self._apologise, times)

    def _apologise(self, times: int) -> None:
        self._heard_at = time.monotonic()  # Whatever it has said is waiting behind this.
        if self._is_accepted:
            begin(self.say(type="busy"))
        if times > 1:
            self._apologise_soon(times - 1)

    async def _watch_for_silence(self) -> None:
        while True:
            last_heard = self._heard_at
            await asyncio.sleep(last_heard + ASK_AFTER_SECONDS - time.monotonic())
            if self._heard_at == last_heard:
                await self.say(type="there")
                await asyncio.sleep(ANSWER_SECONDS)
            if self._heard_at == last_heard:
                break
        self.remind({"type": "browser.silent"})


async def _send_if_open(send: Callable[[Event], Awaitable[None]], event: Event) -> None:
    # The browser may be half-way through closing. We hear of that next, and must live to.
    with suppress(Disconnected):
        await send(event)
