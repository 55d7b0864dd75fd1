"""The loop in each web process that has due messages sent: by a worker, or else from here."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import cache
from threading import Thread
from typing import Any

from django.conf import settings
from kombu.exceptions import OperationalError

from push import posting, tasks, tries
from push.models import Message

LOOK_EVERY_SECONDS = 1.0

InDb = Callable[[Callable[..., Any]], Callable[..., Awaitable[Any]]]
"""Makes a function run on the thread that may use the database."""

logger = logging.getLogger(__name__)


async def send_forever(in_db: InDb) -> None:
    async with asyncio.TaskGroup() as under_way:
        while True:
            try:
                await send_due(in_db, under_way)
            except Exception:
                logger.exception("Could not look for notices")
            await asyncio.sleep(LOOK_EVERY_SECONDS)


async def send_due(in_db: InDb, under_way: asyncio.TaskGroup) -> None:
    """It waits for no push service. Each message is a turn of its own on a database thread."""
    for due in await in_db(tries.due)():
        if settings.REDIS_URL and not due.offered:
            if await in_db(tries.offer)(due):
                await asyncio.to_thread(_ask_a_worker, due)
        elif message := await in_db(tries.begin)(due.pk, due.tries):
            under_way.create_task(_send(in_db, message))


def _ask_a_worker(message: Message) -> None:
    try:
        tasks.send_message.apply_async((message.pk, message.tries), retry=False)
    except OperationalError as error:
        logger.warning("No worker could be asked to send %s: %r", message, error)


async def _send(in_db: InDb, message: Message) -> None:
    try:
        posted = asyncio.run_coroutine_threadsafe(posting.post(message), _loop_apart())
        await in_db(tries.settle)(message, await asyncio.wrap_future(posted))
    except Exception:  # Its next try is already dated.
        logger.exception("Could not send %s", message)


@cache
def _loop_apart() -> asyncio.AbstractEventLoop:
    """So that imports, handshakes and slow look-ups of names share nothing with the tables."""
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="push", daemon=True).start()
    return loop
