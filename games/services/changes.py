"""The one way that a stored game changes."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from games.services import broadcast, reseeding, schedule
from games.services.tables import Table, lock


@contextmanager
def changing(game_id: str) -> Iterator[Table]:
    """A transaction in which nobody else can change this game. A change is then published."""
    with transaction.atomic():
        table = lock(game_id)
        yield table
        if table.changed:
            reseeding.include_everyone_again(table)
            publish(table)


def publish(table: Table) -> None:
    game = table.game
    game.revision, game.revised_at = game.revision + 1, timezone.now()
    schedule.save_with_deadline(table)
    transaction.on_commit(lambda: broadcast.announce(game.id, game.revision), robust=True)
