"""The loop in each web process that acts on deadlines as they come."""

import asyncio
import gc
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from typing import Any

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games import housekeeping, tasks
from games.bots.cores import STUDY, TURNS
from games.play import chores, outages
from games.play.computer import Question
from games.signals import deadline_set, each_minute
from games.store import deadlines, reviews
from push.courier import send_forever
from table.sockets.seat import open_connections
from web import slow_work
from web.db_thread import in_db

# Deadlines that another process sets, or leaves behind, are found by looking this often.
POLL = timedelta(seconds=1)
LOOK_FOR_REVIEWS_EVERY = timedelta(seconds=0.5)

logger = logging.getLogger(__name__)


@dataclass
class Progress:
    swept_at: datetime | None = None


progress = Progress()


async def sweep() -> None:
    do_if_quick = in_db(chores.do_next_if_quick)
    for game_id in await in_db(deadlines.claim_due)():
        try:
            if slow := await do_if_quick(game_id, with_workers=bool(settings.REDIS_URL)):
                steps = [slow.step] if isinstance(slow, Question) else []
                task = tasks.take_turn.s(game_id)
                slow_work.begin(slow_work.hand_over(steps, TURNS, [task], to_workers=not steps))
        except Exception:  # Its lease will bring it round again; the others needn't wait.
            logger.exception("Could not do what was due in game %s", game_id)


async def review_forever() -> None:
    """One at a time. Workers get the first try, and this process's child any later one."""
    while True:
        try:
            while review := await in_db(reviews.claim)():
                steps, task = reviews.as_slow_work(review.pk), tasks.review_game.s(review.pk)
                to_workers = bool(settings.REDIS_URL) and not review.tries
                await slow_work.hand_over(steps, STUDY, [task], to_workers=to_workers)
        except Exception:
            logger.exception("Could not look for reviews")
        await asyncio.sleep(LOOK_FOR_REVIEWS_EVERY.total_seconds())


async def renew_sockets() -> None:
    """This process's. Any that has missed a broadcast, or been given up for dead, catches up."""
    sockets = dict(open_connections)
    revisions = await in_db(outages.renew)(list(sockets))
    for connection_id, socket in sockets.items():
        if connection_id in revisions:
            socket.catch_up(revisions[connection_id])
        else:
            socket.remind({"type": "connection.lapsed", "connection_id": connection_id})


async def collect_garbage() -> None:
    """Daphne's closed sockets are cycles. At full load this takes half a second."""
    gc.collect()


async def clean_up() -> None:
    batches = housekeeping.batches()
    while batch := await in_db(lambda: next(batches, None))():
        await in_db(batch)()


@dataclass
class Routine:
    """Something to do every so often by the wall clock, which runs on while a machine sleeps.

    If it fails it is logged, and comes round again at its usual time.
    """

    every: timedelta
    work: Callable[[], Awaitable[object]]
    passes_on: tuple[type[Exception], ...] = ()  # After one of these it is still due.
    done_at: datetime | None = None

    async def do_if_due(self) -> None:
        now = timezone.now()
        if self.done_at and abs(now - self.done_at) < self.every:
            return
        try:
            await self.work()
        except self.passes_on:
            raise
        except Exception:
            logger.exception("A routine failed, and will be tried again in %s", self.every)
        self.done_at = now


async def keep_up(routine: Routine) -> None:
    while True:
        await routine.do_if_due()
        await asyncio.sleep(POLL.total_seconds())


async def sweep_forever() -> None:
    # Losing the database is an outage, and no timer is acted on until that has been made up for.
    renewal = Routine(outages.EVERY, renew_sockets, passes_on=(InterfaceError, OperationalError))
    routines = [
        Routine(timedelta(minutes=1), in_db(lambda: each_minute.send_robust(None))),
        Routine(timedelta(minutes=10), collect_garbage),
    ]
    if not settings.REDIS_URL:  # Otherwise beat sees to it.
        routines.append(Routine(timedelta(days=1), clean_up))
    for routine in routines:  # Each by itself, so that no deadline waits for one.
        slow_work.begin(keep_up(routine))
    slow_work.begin(review_forever())
    slow_work.begin(send_forever())
    loop = slow_work.web_process.loop = asyncio.get_running_loop()
    woken = asyncio.Event()

    def wake(at: datetime, **_: object) -> None:
        if at < timezone.now() + POLL:
            loop.call_soon_threadsafe(woken.set)

    deadline_set.connect(wake)
    while True:
        woken.clear()
        pause = POLL
        try:
            await renewal.do_if_due()
            await sweep()
            progress.swept_at = timezone.now()
            if soonest := await in_db(deadlines.next_due)():
                pause = min(POLL, soonest - timezone.now())
        except Exception:
            logger.exception("Could not read the deadlines")
        with suppress(TimeoutError):
            await asyncio.wait_for(woken.wait(), pause.total_seconds())


@cache
def start(loop: asyncio.AbstractEventLoop) -> asyncio.Task[None]:
    """Start the sweeper once. Its own context keeps it off any one request's thread."""
    return loop.create_task(sweep_forever(), context=Context())


def with_sweeper(application: Any) -> Any:
    """Daphne has no lifespan events, so the first connection starts the sweeper."""

    async def started(scope: Any, receive: Any, send: Any) -> None:
        start(asyncio.get_running_loop())
        await application(scope, receive, send)

    return started
