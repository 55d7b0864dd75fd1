"""Sharing pure work between this machine's cores."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import TypeVar

Piece = TypeVar("Piece")
Answer = TypeVar("Answer")

CORES = os.cpu_count() or 1


def on_every_core(work: Callable[[Piece], Answer], pieces: Iterable[Piece]) -> Iterator[Answer]:
    """The answers, in order. `work` runs in new processes, so it must not need Django."""
    # Ctrl-C reaches the workers too; by default each would print a traceback.
    die_quietly = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    pool = ProcessPoolExecutor(CORES, get_context("spawn"), initializer=die_quietly)
    try:
        yield from pool.map(work, pieces)
    finally:
        pool.shutdown(cancel_futures=True)
