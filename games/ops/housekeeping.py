"""The nightly clean-up, of what nobody played, and of old talk."""

from datetime import timedelta

from django.db.models import PROTECT, Count, Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts_anon import handover
from accounts_anon.models import Player
from games.gamelog.entries import Act
from games.lobby import codes
from games.models import Game, LogEntry, Remark, Room
from games.time_limits import TALK_KEPT

SEARCHES_KEPT = timedelta(days=1)
UNDEALT_GAMES_KEPT = timedelta(days=30)
IDLE_NEWCOMERS_KEPT = timedelta(days=180)


def clean_up() -> None:
    now = timezone.now()
    handover.clear_expired()
    Remark.objects.filter(at__lt=now - TALK_KEPT).delete()
    searches = _never_dealt().filter(public=True, ended_at__lt=now - SEARCHES_KEPT)
    searches.annotate(sitters=Count("seats")).filter(sitters=1).delete()
    # A room's games are a chain of rematches, which must keep its last link.
    is_a_rematch = Exists(Game.objects.filter(sequel=OuterRef("pk"), room__isnull=False))
    _never_dealt().filter(~is_a_rematch, ended_at__lt=now - UNDEALT_GAMES_KEPT).delete()
    Room.objects.filter(games=None, closes_at__lt=now - codes.REST).delete()
    _with_nothing_to_keep().filter(created_at__lt=now - IDLE_NEWCOMERS_KEPT).delete()


def _with_nothing_to_keep() -> QuerySet[Player]:
    """No seat, nor any row of another app's that protects its player."""
    keeping = (each.name for each in Player._meta.related_objects if each.on_delete is PROTECT)
    return Player.objects.filter(**dict.fromkeys(keeping))


def _never_dealt() -> QuerySet[Game]:
    """Those in which no seed was even opened, and that are on nobody's screen."""
    opened = Exists(LogEntry.objects.filter(game=OuterRef("pk"), act=Act.OPEN))
    return Game.objects.filter(~opened).exclude(seats__connections__isnull=False)
