"""The threads on which a process's sockets and its sweeper use the database."""

import asyncio
import threading
from collections import defaultdict
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from typing import Any, ParamSpec, TypeVar

from asgiref.sync import sync_to_async
from django.db import Error, connection

Given = ParamSpec("Given")
Answer = TypeVar("Answer")

waiting_loop: ContextVar[asyncio.AbstractEventLoop | None] = ContextVar("loop", default=None)
"""For work on one of these threads: the loop that asked for it."""


class _Health(threading.local):
    failures = 0  # on any thread
    failures_known = 0  # to this one


_health = _Health()


def in_db(
    work: Callable[Given, Answer], threads: ThreadPoolExecutor | None = None
) -> Callable[Given, Coroutine[Any, Any, Answer]]:
    """Like `database_sync_to_async`, but a thread keeps its connection until any thread's fails.

    Borrowing and testing one for every call cost a tenth of a move. The sweeper queries every
    second, and so is usually the one to find that the database has restarted.
    """

    def run(*args: Given.args, **kwargs: Given.kwargs) -> Answer:
        if _health.failures_known != _Health.failures:
            _health.failures_known = _Health.failures
            connection.close()
        try:
            return work(*args, **kwargs)
        except Error:
            _Health.failures += 1
            raise

    async def on_a_thread(*args: Given.args, **kwargs: Given.kwargs) -> Answer:
        before = waiting_loop.set(asyncio.get_running_loop())
        try:
            call = sync_to_async(run, thread_sensitive=threads is None, executor=threads)
            return await call(*args, **kwargs)
        finally:
            waiting_loop.reset(before)

    return on_a_thread


class Lane:
    """A queue, of which only the first `width` may wait for a thread: its own, or the sweeper's.

    So a crowd in one lane holds up neither the other lanes nor the sweeper. Were the sweeper late,
    it would take the delay for an outage, and have every table drawn again.
    """

    def __init__(self, width: int, own_threads: int = 0) -> None:
        self._gates: dict[object, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(width))
        self._threads = ThreadPoolExecutor(own_threads) if own_threads else None

    async def run(
        self, work: Callable[Given, Answer], *args: Given.args, **kwargs: Given.kwargs
    ) -> Answer:
        async with self._gates[asyncio.get_running_loop()]:
            return await in_db(work, self._threads)(*args, **kwargs)
