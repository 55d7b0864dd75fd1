"""The threads on which a process's sockets and its sweeper use the database.

There are two, or one on SQLite. When they fall behind, the backlog must not feed itself:

- New sockets are accepted first. Seating them, moves and the sweeper then take turns, in lanes.
- A request for a page lets waiting moves pass, for up to 0.2 s.
- A socket that has resumed lets a crowd of new ones pass, for up to 4 s, before it loads its game.
- A socket whose page has given up is never seated.
"""

import asyncio
import math
import time
from collections import defaultdict
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import ContextVar, copy_context
from functools import partial
from typing import Any, ParamSpec, TypeVar

from django.conf import settings
from django.db import Error, connection

Given = ParamSpec("Given")
Answer = TypeVar("Answer")

THREADS = ThreadPoolExecutor(settings.DATABASE_THREADS, thread_name_prefix="database")
GIVE_WAY_SECONDS = 0.2
CROWD = 10  # waiting in one lane at once
LULL_SECONDS, LULL_AWAITED_SECONDS = 0.25, 4.0

waiting_loop: ContextVar[asyncio.AbstractEventLoop | None] = ContextVar("loop", default=None)
"""For work on a thread: the loop that asked for it."""


def in_db(work: Callable[Given, Answer]) -> Callable[Given, Coroutine[Any, Any, Answer]]:
    """Like `database_sync_to_async`, but a thread keeps its connection until one fails.

    To borrow and test one for every call would add a tenth to a move. The sweeper is on these
    threads every second, and so is usually the one to find that the database has restarted.
    """

    def run(*args: Given.args, **kwargs: Given.kwargs) -> Answer:
        try:
            return work(*args, **kwargs)
        except Error:
            connection.close()
            raise

    async def on_a_thread(*args: Given.args, **kwargs: Given.kwargs) -> Answer:
        loop, context = asyncio.get_running_loop(), copy_context()
        context.run(waiting_loop.set, loop)
        return await loop.run_in_executor(THREADS, context.run, partial(run, *args, **kwargs))

    return on_a_thread


class Lane:
    """A queue for the threads, of which only the first `width` are in the threads' own.

    So a crowd in one lane holds up neither the other lanes nor the sweeper, which needs none. Were
    the sweeper late, it would take the delay for an outage, and have every table drawn again.
    """

    def __init__(self, width: int) -> None:
        self._gates: dict[object, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(width))
        self._lookouts: dict[object, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._giving_way: set[asyncio.Event] = set()
        self._queued, self._crowded_at = 0, -math.inf

    async def run(
        self, work: Callable[Given, Answer], *args: Given.args, **kwargs: Given.kwargs
    ) -> Answer:
        self._queued += 1
        try:
            async with self._gates[asyncio.get_running_loop()]:
                return await in_db(work)(*args, **kwargs)
        finally:
            if self._queued >= CROWD:
                self._crowded_at = time.monotonic()
            self._queued -= 1
            while self._giving_way and not self._queued:
                self._giving_way.pop().set()

    async def let_pass(self) -> None:
        """Wait for a moment when it is empty, but not for long."""
        if self._queued:
            self._giving_way.add(emptied := asyncio.Event())
            with suppress(TimeoutError):
                async with asyncio.timeout(GIVE_WAY_SECONDS):
                    await emptied.wait()
            self._giving_way.discard(emptied)

    async def lull(self) -> None:
        """Wait until any crowd has gone through, but not for ever. One looks out for all."""
        give_up_at = time.monotonic() + LULL_AWAITED_SECONDS
        async with self._lookouts[asyncio.get_running_loop()]:
            while (now := time.monotonic()) < give_up_at:
                if self._queued < CROWD and now - self._crowded_at > LULL_SECONDS:
                    return
                await asyncio.sleep(LULL_SECONDS / 4)
