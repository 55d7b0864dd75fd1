"""Work for Celery. Any of it may be delivered twice, late, or never."""

import logging

from celery import Task, shared_task

from games.services import chores, housekeeping, reviews

logger = logging.getLogger(__name__)


@shared_task(expires=60)
def take_turn(game_id: str) -> None:
    chores.attend(game_id)


@shared_task(expires=reviews.LEASE.total_seconds())
def review_game(game_id: str) -> None:
    reviews.complete(game_id)


@shared_task
def clean_up() -> None:
    housekeeping.clean_up()


def ask_a_worker(task: "Task[[str], None]", game_id: str) -> None:
    """If none hears, a deadline brings the work back to a web process."""
    try:
        task.apply_async((game_id,), retry=False)
    except Exception as error:  # It runs in a thread that nobody waits for.
        logger.warning("No worker could be asked about game %s: %r", game_id, error)
