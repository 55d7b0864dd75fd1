"""The one way to do work that would hold up the tables: on a Celery worker, or in a child process.

Whoever orders it keeps a deadline in the database, so it may be done twice, late or never.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterable, Sequence
from concurrent.futures import Executor, Future
from contextvars import Context
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from celery.canvas import Signature
from kombu.exceptions import OperationalError

from web.db_thread import in_db

Found = TypeVar("Found")

logger = logging.getLogger(__name__)

under_way: set[asyncio.Task[None]] = set()
"""The loop itself keeps only a weak hold on a task."""


class Child(Protocol):
    """Another process, for work that would hold the interpreter's lock against every table."""

    @property
    def waiting(self) -> int: ...

    def submit(self, work: Callable[[], Found]) -> Future[Found]: ...


@dataclass
class WebProcess:
    """What the sweeper has noted of this process, if it is one."""

    loop: asyncio.AbstractEventLoop | None = None


web_process = WebProcess()


@dataclass(frozen=True, slots=True)
class Step(Generic[Found]):
    work: Callable[[], Found]  # pure, and so able to run in any process
    store: Callable[[Found], bool | None]  # False if someone else has the rest in hand
    fail: Callable[[Exception], None] = lambda _: None


Steps = Iterable[Step[Any]]
Tasks = Sequence["Signature[None]"]


def do_here(steps: Steps) -> None:
    """As a worker does."""
    for step in steps:
        try:
            if step.store(step.work()) is False:
                return
        except Exception as error:
            step.fail(error)
            raise


async def hand_over(
    steps: Steps, child: Child | Executor, tasks: Tasks, *, to_workers: bool
) -> None:
    """A worker does the same `steps` when it is sent the `tasks`."""
    try:
        if to_workers:
            await asyncio.to_thread(_ask_workers, tasks)
        else:
            await _do_in_a_child(child, steps)
    except OperationalError as error:
        logger.warning("No worker could be asked for %s: %r", tasks[0], error)
    except Exception:
        logger.exception("Could not finish %s", tasks[0])


def hand_over_from_a_thread(steps: Steps, child: Child, tasks: Tasks, *, to_workers: bool) -> None:
    """It raises if no worker can be asked. Only a web process has tables to keep the work from."""
    if to_workers:
        _ask_workers(tasks)
    elif loop := web_process.loop:
        loop.call_soon_threadsafe(begin, hand_over(steps, child, tasks, to_workers=False))
    else:
        do_here(steps)


def begin(work: Coroutine[Any, Any, None]) -> None:
    """On the running loop, and tied to no request."""
    task = asyncio.create_task(work, context=Context())
    under_way.add(task)
    task.add_done_callback(under_way.discard)


async def _do_in_a_child(child: Child | Executor, steps: Steps) -> None:
    """Each step is read and stored on a database thread."""
    left = iter(steps)
    while step := await in_db(lambda: next(left, None))():
        try:
            found = await asyncio.wrap_future(child.submit(step.work))
            if await in_db(step.store)(found) is False:
                return
        except Exception as error:
            await in_db(step.fail)(error)
            raise


def _ask_workers(tasks: Tasks) -> None:
    for task in tasks:
        task.apply_async(retry=False)
