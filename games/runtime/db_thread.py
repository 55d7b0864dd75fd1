"""The one thread on which a process's sockets and its sweeper use the database."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar, copy_context
from functools import partial
from typing import Any, ParamSpec, TypeVar

from django.db import Error, connection

Given = ParamSpec("Given")
Answer = TypeVar("Answer")

THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="database")

waiting_loop: ContextVar[asyncio.AbstractEventLoop | None] = ContextVar("loop", default=None)
"""For work on the thread: the loop that asked for it."""


def in_db(work: Callable[Given, Answer]) -> Callable[Given, Coroutine[Any, Any, Answer]]:
    """Like `database_sync_to_async`, but the thread keeps its connection until one fails.

    To borrow and test one for every call would add a tenth to a move. The sweeper is on this
    thread every second, and so is usually the one to find that the database has restarted.
    """

    def run(*args: Given.args, **kwargs: Given.kwargs) -> Answer:
        try:
            return work(*args, **kwargs)
        except Error:
            connection.close()
            raise

    async def on_the_thread(*args: Given.args, **kwargs: Given.kwargs) -> Answer:
        loop, context = asyncio.get_running_loop(), copy_context()
        context.run(waiting_loop.set, loop)
        return await loop.run_in_executor(THREAD, context.run, partial(run, *args, **kwargs))

    return on_the_thread


class Lane:
    """A queue for the thread, of which only the first `width` are in the thread's own.

    So a crowd in one lane holds up neither the other lanes nor the sweeper, which needs none. Were
    the sweeper late, it would take the delay for an outage, and have every table drawn again.
    """

    def __init__(self, width: int) -> None:
        self._gates: dict[object, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(width))

    async def run(
        self, work: Callable[Given, Answer], *args: Given.args, **kwargs: Given.kwargs
    ) -> Answer:
        async with self._gates[asyncio.get_running_loop()]:
            return await in_db(work)(*args, **kwargs)
