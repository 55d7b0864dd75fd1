"""Claiming the deadlines that have come."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Game
from games.store.compiled import Compiled

LEASE = timedelta(seconds=5)
BATCH = 50


def claim_due() -> list[str]:
    """The ids of games that are due, each put off by a lease in case this process dies."""
    now = timezone.now()
    return [
        game_id
        for (game_id,) in _due(now)
        # Conditional, so that of several sweepers only one gets it.
        if Game.objects.filter(pk=game_id, due_at__lte=now).update(due_at=now + LEASE)
    ]


def next_due() -> datetime | None:
    return next((due_at for (due_at,) in _soonest()), None)


@Compiled
def _due(now: datetime) -> QuerySet[Game, Any]:
    return Game.objects.filter(due_at__lte=now).order_by("due_at").values_list("id")[:BATCH]


@Compiled
def _soonest() -> QuerySet[Game, Any]:
    return Game.objects.filter(due_at__isnull=False).order_by("due_at").values_list("due_at")[:1]
