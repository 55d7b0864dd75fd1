"""The threads on which a process's sockets and its sweeper use the database."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar, copy_context
from functools import partial
from typing import Any, ParamSpec, TypeVar

from django.conf import settings
from django.db import Error, connection

Given = ParamSpec("Given")
Answer = TypeVar("Answer")

THREADS = ThreadPoolExecutor(settings.DATABASE_THREADS, thread_name_prefix="database")
LOOK_EVERY_SECONDS, MOST_LOOKS = 0.004, 50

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
        self._queued = 0

    async def run(
        self, work: Callable[Given, Answer], *args: Given.args, **kwargs: Given.kwargs
    ) -> Answer:
        self._queued += 1
        try:
            async with self._gates[asyncio.get_running_loop()]:
                return await in_db(work)(*args, **kwargs)
        finally:
            self._queued -= 1

    async def let_pass(self) -> None:
        """Wait for a moment when it is empty, but not for long."""
        for _ in range(MOST_LOOKS):
            if not self._queued:
                return
            await asyncio.sleep(LOOK_EVERY_SECONDS)
