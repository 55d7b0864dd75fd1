"""The loop in each web process that acts on deadlines as they come."""

import asyncio
import logging
from contextlib import suppress
from contextvars import Context
from datetime import datetime, timedelta
from functools import cache
from typing import Any

from channels.db import database_sync_to_async
from django.utils import timezone

from games.services import deadlines
from games.services.schedule import deadline_set

# Deadlines that another process sets, or leaves behind, are found by looking this often.
POLL = timedelta(seconds=1)

logger = logging.getLogger(__name__)


async def sweep() -> None:
    for game_id in await database_sync_to_async(deadlines.claim_due)():
        try:
            await database_sync_to_async(deadlines.attend)(game_id)
        except Exception:  # Its lease will bring it round again; the others needn't wait.
            logger.exception("Could not attend to game %s", game_id)


async def sweep_forever() -> None:
    loop = asyncio.get_running_loop()
    woken = asyncio.Event()

    def wake(at: datetime, **_: object) -> None:
        if at < timezone.now() + POLL:
            loop.call_soon_threadsafe(woken.set)

    deadline_set.connect(wake)
    while True:
        woken.clear()
        pause = POLL
        try:
            await sweep()
            if soonest := await database_sync_to_async(deadlines.next_due)():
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
