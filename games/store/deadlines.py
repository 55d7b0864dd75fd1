"""Claiming the deadlines that have come."""

from datetime import datetime, timedelta

from django.utils import timezone

from games.models import Game

LEASE = timedelta(seconds=5)
BATCH = 50


def claim_due() -> list[str]:
    """The ids of games that are due, each put off by a lease in case this process dies."""
    now = timezone.now()
    due = Game.objects.filter(due_at__lte=now)
    return [
        game_id
        for game_id in due.order_by("due_at").values_list("id", flat=True)[:BATCH]
        # Conditional, so that of several sweepers only one gets it.
        if due.filter(pk=game_id).update(due_at=now + LEASE)
    ]


def next_due() -> datetime | None:
    waiting = Game.objects.filter(due_at__isnull=False).order_by("due_at")
    return waiting.values_list("due_at", flat=True).first()
