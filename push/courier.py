"""The loop in each web process that has due messages sent: by a worker, or else from here."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from django.conf import settings

from push import posting, tasks, tries
from web.db_thread import in_db
from web.slow_work import Step, hand_over

LOOK_EVERY_SECONDS = 1.0

# Enough for every try that can be waiting for an answer, so that a silent service holds up no
# other. Each is started only when it is needed.
_MOST_WAITING = int(tries.BATCH * posting.PATIENCE_SECONDS / LOOK_EVERY_SECONDS)
_THREADS = ThreadPoolExecutor(_MOST_WAITING, thread_name_prefix="push")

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
        task = tasks.send_message.s(due.pk, due.tries)
        if settings.REDIS_URL and not due.offered:
            if await in_db(tries.offer)(due):
                await hand_over([], _THREADS, [task], to_workers=True)
        elif message := await in_db(tries.begin)(due.pk, due.tries):
            step = Step(partial(posting.post, message), partial(tries.settle, message))
            under_way.create_task(hand_over([step], _THREADS, [task], to_workers=False))
