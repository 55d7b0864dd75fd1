"""The server's end of static/js/socket.js: a socket that notices silence, and explains its own.

It is plain ASGI on Channels' layer. One of Channels' consumers would wait for a thread before
each message, only to close its connection to the database.
"""

import asyncio
import json
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

from autobahn.exception import Disconnected
from channels.layers import get_channel_layer
from django.db import InterfaceError, OperationalError
from redis import RedisError

from games.store import broadcast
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


class Socket(ABC):
    """It handles one event at a time, from its browser or its group, in the order of arrival."""

    def __init__(self, scope: Any, send: Callable[[Event], Awaitable[None]]) -> None:
        self.scope, self._send = scope, send
        self._layer: Any = get_channel_layer()
        self._inbox: asyncio.Queue[Event | Exception] = asyncio.Queue()
        self._tasks: list[asyncio.Task[None]] = []
        self._group = self._channel = ""
        self._is_accepted = self.is_abandoned = False
        self._heard_at = time.monotonic()
        self._messages, self._window_ends = 0, 0.0

    @classmethod
    def as_asgi(cls) -> Callable[..., Any]:
        async def application(scope: Any, receive: Any, send: Any) -> None:
            await cls(scope, send).serve(receive)

        return application

    @abstractmethod
    async def connect(self) -> None:
        """Accept it, or close it."""

    @abstractmethod
    async def receive(self, text: str | None) -> None:
        """From the browser. It is None for a binary message."""

    @abstractmethod
    async def hear(self, event: Event) -> None:
        """From the group."""

    @abstractmethod
    async def disconnect(self) -> None: ...

    async def serve(self, receive: Callable[[], Awaitable[Event]]) -> None:
        self._collect_from(receive)
        try:
            while await self._handle(await self._inbox.get()):
                pass
        except (OperationalError, InterfaceError, RedisError, TimeoutError) as error:
            logger.warning("A socket was closed, as a service can’t be reached: %r", error)
            if not self._is_accepted:  # Firefox would hold the next socket back, after a refusal.
                await self.accept()
            await self.close(CLOSED_FOR_AN_OUTAGE)
        finally:
            await self._stop_listening()

    async def join(self, group: str) -> None:
        async with broadcast.time_limit():
            self._group, self._channel = group, await self._layer.new_channel()
            self._collect_from(partial(self._layer.receive, self._channel))
            await self._layer.group_add(group, self._channel)

    async def accept(self) -> None:
        await self._send_if_open({"type": "websocket.accept"})
        self._is_accepted, self._heard_at = True, time.monotonic()
        self._tasks.append(asyncio.create_task(self._watch_for_silence()))

    async def say(self, **message: object) -> None:
        text = json.dumps(message, ensure_ascii=False)
        await self._send_if_open({"type": "websocket.send", "text": text})

    async def close(self, code: int = 1000) -> None:
        await self._send_if_open({"type": "websocket.close", "code": code})

    async def hang_up(self, code: int) -> None:
        await self.close(code)

    def remind(self, event: Event) -> None:
        """Have it `hear` this in its turn."""
        self._inbox.put_nowait(event)

    def is_flooding(self) -> bool:
        """Count one more message. Not by `rates`, whose store starts a thread for almost each."""
        if time.time() >= self._window_ends:
            self._window_ends = time.time() + MESSAGES_PER_SOCKET.get_expiry()
            self._messages = 0
        self._messages += 1
        return self._messages > MESSAGES_PER_SOCKET.amount

    async def _handle(self, event: Event | Exception) -> bool:
        """False once the browser has gone."""
        if isinstance(event, Exception):
            raise event
        self._apologise_soon(BUSY_AT_MOST)
        try:
            match event["type"]:
                case "websocket.connect":
                    await self.connect()
                case "websocket.receive":
                    self._heard_at = time.monotonic()
                    await self.receive(event.get("text"))
                case "websocket.disconnect":
                    await self.disconnect()
                    return False
                case "silence":
                    await self.hang_up(CLOSED_FOR_SILENCE)
                case _:
                    await self.hear(event)
        finally:
            self._apology.cancel()
        return True

    def _collect_from(self, source: Callable[[], Awaitable[Event]]) -> None:
        async def collect() -> None:
            try:
                while True:
                    self._inbox.put_nowait(event := await source())
                    self.is_abandoned |= event["type"] == "websocket.disconnect"
            except Exception as error:
                self._inbox.put_nowait(error)

        self._tasks.append(asyncio.create_task(collect()))

    async def _send_if_open(self, event: Event) -> None:
        # The browser may be half-way through closing. We hear of that next, and must live to.
        with suppress(Disconnected):
            await self._send(event)

    async def _stop_listening(self) -> None:
        """The layer forgets a channel when a wait on it is cancelled, and ours always waits."""
        try:
            with suppress(RedisError, TimeoutError):
                if self._group:
                    async with broadcast.time_limit():
                        await self._layer.group_discard(self._group, self._channel)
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
        self.remind({"type": "silence"})
