"""The nightly clean-up."""

from datetime import timedelta

from django.db.models import Count
from django.utils import timezone

from accounts_anon import handover
from games.models import Game

SEARCHES_KEPT = timedelta(days=1)


def clean_up() -> None:
    """Forget spent handover links, and searches that never became a game."""
    handover.clear_expired()
    ended = Game.objects.filter(public=True, ended_at__lt=timezone.now() - SEARCHES_KEPT)
    unseen = ended.filter(winner=None).exclude(seats__connections__isnull=False)
    unseen.annotate(sitters=Count("seats")).filter(sitters=1).delete()
