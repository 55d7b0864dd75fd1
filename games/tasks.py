"""Work for Celery. Any of it may be delivered twice, late, or never."""

from celery import shared_task

from games import housekeeping
from games.play import chores
from games.store import reviews


@shared_task(expires=60)
def take_turn(game_id: str) -> None:
    chores.do_next(game_id)


@shared_task(expires=reviews.LEASE.total_seconds())
def review_game(game_id: str) -> None:
    reviews.complete(game_id)


@shared_task
def clean_up() -> None:
    housekeeping.clean_up()
