"""The daily hand: which dates have one, what everyone threw, and streaks.

It is played against Hard, on the player's own date. Its master is drawn at random when the date is
first asked for, which can't be before that date has begun somewhere on Earth.
"""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from accounts_anon.models import Player
from games.bots.levels import LEVELS
from games.engine.cards import Cards, parse_cards
from games.gamelog.entries import Act
from games.models import Attempt, DailyHand
from games.store.seeds import new_master
from study.single_hands.solo import Solo

LEVEL = LEVELS["hard"]
FURTHEST_EAST, FURTHEST_WEST = 14 * 60, -12 * 60  # minutes from UTC
# A hand opened just before midnight may get its first move just after.
GRACE = timedelta(hours=1)
_COUNTS = Q(daily__isnull=False, first=True) & ~Q(discard="")


@dataclass(frozen=True, slots=True)
class Standing:
    """How a player did on a day, and what everyone else threw."""

    day: date
    first_discard: Cards  # the one that they made unaided, whatever they undid afterwards
    first_scores: list[int]  # if this was a replay
    assisted: bool
    everyones_discards: Counter[str]
    streak: int


def today_at(utc_offset: int, ago: timedelta = timedelta(0)) -> date:
    return (timezone.now() + timedelta(minutes=utc_offset) - ago).date()


def is_today_somewhere(day: date) -> bool:
    return today_at(FURTHEST_WEST) <= day <= today_at(FURTHEST_EAST)


def hand_of(day: date) -> Solo | None:
    """None for a date that has begun nowhere, or a past one that nobody played."""
    hand = DailyHand.objects.filter(date=day).first()
    if hand is None and is_today_somewhere(day):
        hand, _ = DailyHand.objects.get_or_create(date=day, defaults={"master": new_master()})
    return Solo(LEVEL, daily=hand) if hand else None


def is_on_the_day(day: date, utc_offset: int) -> bool:
    return today_at(utc_offset, ago=GRACE) <= day <= today_at(utc_offset)


def discards(day: date) -> Counter[str]:
    """How many unassisted first attempts threw each pair."""
    played = Attempt.objects.filter(_COUNTS, daily=day, game__assisted=False)
    return Counter(dict(played.values_list("discard").annotate(Count("pk"))))


def history(player: Player) -> QuerySet[Attempt]:
    return Attempt.objects.of(player).filter(_COUNTS).order_by("-daily")


def standing(attempt: Attempt, day: date) -> Standing:
    """Of the player's first attempt, even at the end of a replay: that is the one that counts."""
    first = history(attempt.player).filter(daily=day).first() or attempt
    return Standing(
        day=day,
        first_discard=parse_cards(first.game.log.filter(act=Act.DISCARD, seat=0)[0].value),
        first_scores=[] if first == attempt else [seat.score for seat in first.game.seats.all()],
        assisted=first.game.assisted,
        everyones_discards=discards(day),
        streak=streak(attempt.player),
    )


def days_played(player: Player) -> set[date]:
    """On the day itself."""
    return set(history(player).filter(on_the_day=True).values_list("daily", flat=True))


def streak(player: Player, days: set[date] | None = None) -> int:
    """Days in a row, up to today; or up to yesterday, as today's may be still to come."""
    days = days_played(player) if days is None else days
    day = max(days, default=None)
    if day is None or day < today_at(player.utc_offset) - timedelta(days=1):
        return 0
    return next(back for back in range(len(days) + 1) if day - timedelta(days=back) not in days)
