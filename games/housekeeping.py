"""The nightly clean-up, of what nobody played, and of old talk."""

import logging
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import PROTECT, Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts_anon import handover
from accounts_anon.models import Player
from games.gamelog.entries import Act
from games.lobby import codes
from games.models import Game, LogEntry, Remark, Room, Seat
from games.time_limits import TALK_KEPT

SEARCHES_KEPT = timedelta(days=1)
UNDEALT_GAMES_KEPT = timedelta(days=30)
IDLE_NEWCOMERS_KEPT = timedelta(days=180)
BATCH = 500

logger = logging.getLogger(__name__)


def clean_up() -> None:
    for batch in batches():
        batch()


def batches() -> Iterator[Callable[[], object]]:
    """Call each before asking for the next. None is long, so moves can be made between them."""
    yield handover.clear_expired
    for rows in _unwanted():
        left = rows.order_by("pk").values_list("pk", flat=True)
        keys = list(left[:BATCH])
        while keys:
            yield partial(_delete, rows.filter(pk__in=keys))
            keys = list(left.filter(pk__gt=keys[-1])[:BATCH])


def _delete(rows: QuerySet[Any]) -> None:
    try:
        with transaction.atomic():
            rows.delete()
    except IntegrityError:  # One was put to use at that very moment.
        logger.warning("Left some %s for tomorrow", rows.model._meta.verbose_name_plural)


def _unwanted() -> Iterator[QuerySet[Any]]:
    now = timezone.now()
    yield Remark.objects.filter(at__lt=now - TALK_KEPT)
    was_joined = Exists(Seat.objects.filter(game=OuterRef("pk"), index=1))
    yield _never_dealt().filter(~was_joined, public=True, ended_at__lt=now - SEARCHES_KEPT)
    # A room's games are a chain of rematches, which must keep its last link.
    is_a_rematch = Exists(Game.objects.filter(sequel=OuterRef("pk"), room__isnull=False))
    yield _never_dealt().filter(~is_a_rematch, ended_at__lt=now - UNDEALT_GAMES_KEPT)
    yield Room.objects.filter(games=None, closes_at__lt=now - codes.REST)
    yield _with_nothing_to_keep().filter(created_at__lt=now - IDLE_NEWCOMERS_KEPT)


def _with_nothing_to_keep() -> QuerySet[Player]:
    """No seat or recovery key, nor any row of another app's that protects its player."""
    keeping = (each.name for each in Player._meta.related_objects if each.on_delete is PROTECT)
    return Player.objects.filter(**dict.fromkeys(keeping), recovery_key=None)


def _never_dealt() -> QuerySet[Game]:
    """Those in which no seed was even opened, and that are on nobody's screen."""
    opened = Exists(LogEntry.objects.filter(game=OuterRef("pk"), act=Act.OPEN))
    return Game.objects.filter(~opened).exclude(seats__connections__isnull=False)
