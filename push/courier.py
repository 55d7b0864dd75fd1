"""The loop in each web process that has due messages sent: by a worker, or else from here."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from kombu.exceptions import OperationalError

from push import posting, tasks, tries
from push.models import Message
from web.db_thread import in_db

LOOK_EVERY_SECONDS = 1.0

# Their own, so that a service that is slow to answer holds up no other work.
_THREADS = ThreadPoolExecutor(tries.BATCH, thread_name_prefix="push")

logger = logging.getLogger(__name__)


async def send_forever() -> None:
    async with asyncio.TaskGroup() as under_way:
        while True:
            try:
                await send_due(under_way)
            except Exception:
                logger.exception("Could not look for notices")
            await asyncio.sleep(LOOK_EVERY_SECONDS)


async def send_due(under_way: asyncio.TaskGroup) -> None:
    """It waits for no push service. Each message is a turn of its own on a database thread."""
    for due in await in_db(tries.due)():
        if settings.REDIS_URL and not due.offered:
            if await in_db(tries.offer)(due):
                await asyncio.to_thread(_ask_a_worker, due)
        elif message := await in_db(tries.begin)(due.pk, due.tries):
            under_way.create_task(_send(message))


def _ask_a_worker(message: Message) -> None:
    try:
        tasks.send_message.apply_async((message.pk, message.tries), retry=False)
    except OperationalError as error:
        logger.warning("No worker could be asked to send %s: %r", message, error)


async def _send(message: Message) -> None:
    try:
        answer = await asyncio.wrap_future(_THREADS.submit(posting.post, message))
        await in_db(tries.settle)(message, answer)
    except Exception:  # Its next try is already dated.
        logger.exception("Could not send %s", message)
