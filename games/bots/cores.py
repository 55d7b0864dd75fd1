"""Pure work in other processes. It runs without Django, and its arguments must pickle."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context, parent_process
from threading import Lock, Thread
from typing import Any, TypeVar

Piece = TypeVar("Piece")
Answer = TypeVar("Answer")

CORES = os.cpu_count() or 1


def on_every_core(work: Callable[[Piece], Answer], pieces: Iterable[Piece]) -> Iterator[Answer]:
    """The answers, in order."""
    pool = _pool(CORES)
    try:
        yield from pool.map(work, pieces)
    finally:
        pool.shutdown(cancel_futures=True)


class Child:
    """One process, started when first needed, and again if it dies.

    A thread would not do: it would hold the interpreter's lock against every table.
    """

    def __init__(self, niceness: int = 0) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._lock = Lock()
        self._unanswered: set[Future[Any]] = set()

    @property
    def waiting(self) -> int:
        return len(self._unanswered)

    def submit(self, work: Callable[[], Answer]) -> Future[Answer]:
        self._unanswered.add(future := self._hand_over(work))
        future.add_done_callback(self._unanswered.discard)
        return future

    def _hand_over(self, work: Callable[[], Answer]) -> Future[Answer]:
        with self._lock:
            try:
                if self._pool:
                    return self._pool.submit(work)
            except BrokenProcessPool:
                pass
            self._pool = _pool(1, self._niceness)
            return self._pool.submit(work)


TURNS = Child()
"""For what a table is waiting on."""

STUDY = Child(niceness=10)
"""For reviews, checks and the counter, which must never hold up a turn."""

AUDITS = Child(niceness=19)
"""For the nightly audit, which gets only the time that all else leaves over."""


def _pool(size: int, niceness: int = 0) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(size, get_context("spawn"), _settle_in, (niceness,))


def _settle_in(niceness: int) -> None:
    # Ctrl-C reaches the children too; by default each would print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(os, "nice"):
        os.nice(niceness)
    Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    """A parent that is killed can't say so."""
    if parent := parent_process():
        parent.join()
        os._exit(0)
