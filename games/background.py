"""Slow work that the sweeper finds: for a Celery worker, or failing that a child process."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from django.conf import settings

from games import tasks
from games.bots.cores import STUDY, TURNS
from games.services import reviews, thinking
from games.services.chores import Left
from games.services.db_thread import in_db
from games.services.thinking import Question

LOOK_FOR_REVIEWS_EVERY = 0.5  # seconds

logger = logging.getLogger(__name__)

under_way: set[asyncio.Task[None]] = set()
"""The loop itself keeps only a weak hold on a task."""


def begin(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(work)
    under_way.add(task)
    task.add_done_callback(under_way.discard)


def take_turn(game_id: str, slow: Question | Left) -> None:
    if isinstance(slow, Question):
        begin(_answer(slow))
    else:
        begin(asyncio.to_thread(tasks.ask_a_worker, tasks.take_turn, game_id))


async def review_forever() -> None:
    while True:
        try:
            if await review_one():
                continue
        except Exception:  # Its lease will bring it round again, if it has a try left.
            logger.exception("Could not review a game")
        await asyncio.sleep(LOOK_FOR_REVIEWS_EVERY)


async def review_one() -> bool:
    """False if none was due. Workers get the first try, and a web process any later one."""
    review = await in_db(reviews.claim)()
    if review and settings.REDIS_URL and not review.tries:
        await asyncio.to_thread(tasks.ask_a_worker, tasks.review_game, review.pk)
    elif review:
        for step in await in_db(reviews.steps_left)(review.pk):
            found = await asyncio.wrap_future(STUDY.submit(step.work))
            if not await in_db(reviews.store)(step, found):
                break
    return review is not None


async def _answer(question: Question) -> None:
    try:
        found = await asyncio.wrap_future(TURNS.submit(question.work))
        await in_db(thinking.answer)(question, found)
    except Exception:
        logger.exception("Could not take a turn in game %s", question.game_id)
