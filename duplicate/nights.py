"""A club's duplicate night: setting it up, ranking it, and handing it to the season."""

import logging
from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from accounts_anon.models import Player
from competitions.models import Member, Night, Where
from competitions.nights import totalled
from competitions.nights.changes import changing_club, lock
from duplicate import attempts, matchpoints
from duplicate.limits import OPEN_NIGHTS_PER_CLUB
from duplicate.models import Attempt, Challenge, DuplicateNight
from games.bots.levels import Level
from games.engine.errors import Refusal
from games.engine.rules import Rules
from games.gamelog.errors import NotAllowed
from games.signals import each_minute
from push import outbox

REVIEWS_AWAITED_FOR = timedelta(hours=3)  # by when one has had all its tries
_A_DOUBLE_PRESS = timedelta(seconds=30)

logger = logging.getLogger(__name__)


def set_up(night: DuplicateNight, games: int, rules: Rules, level: Level) -> DuplicateNight:
    """If the club has only just set up one like it, that is the night."""
    with changing_club(night.club):
        others = list(still_open().filter(club=night.club))
        for other in others:
            is_as_new = abs(night.closes_at - other.closes_at) < _A_DOUBLE_PRESS
            if is_as_new and other.title == night.title:
                return other
        if len(others) >= OPEN_NIGHTS_PER_CLUB:
            raise NotAllowed(f"A club can have {OPEN_NIGHTS_PER_CLUB} duplicate nights open.")
        night.save()
        Challenge.objects.bulk_create(
            Challenge.of(attempts.fresh_cards(rules, level), night=night, number=number)
            for number in range(1, games + 1)
        )
        words = "A duplicate night has begun", f"Everyone at {night.club} gets the same cards."
        notice = outbox.Notice(f"duplicate-{night.pk}", *words, night.get_absolute_url())
        for member in Player.objects.filter(
            memberships__club=night.club, memberships__removed=False
        ):
            outbox.post(member, notice)
    return night


def still_open() -> QuerySet[DuplicateNight]:
    return DuplicateNight.objects.filter(closes_at__gt=timezone.now())


def close(night: DuplicateNight) -> None:
    still_open().filter(pk=night.pk).update(closes_at=timezone.now())
    settle(night)


def delete(night: DuplicateNight) -> None:
    """With its night in the season. Its games stay in their players' own records."""
    with changing_club(night.club):
        for stored in DuplicateNight.objects.filter(pk=night.pk):
            Night.objects.filter(pk=stored.in_the_season_id or 0).delete()
            stored.delete()


def in_time(night: DuplicateNight) -> QuerySet[Attempt]:
    """Those that were played out before it closed."""
    played_out = Attempt.objects.filter(challenge__night=night, margin__isnull=False)
    return played_out.filter(ended_at__lte=night.closes_at)


def standings(night: DuplicateNight) -> list[matchpoints.Standing[Member | Player]]:
    """Someone whose name the club no longer has is there as a `Player`."""
    games: list[dict[Member | Player, float]] = [{} for _ in range(night.challenges.count())]
    attempts = in_time(night).select_related("member", "player").order_by("member", "player")
    for each in attempts.annotate(number=F("challenge__number")):
        if each.given_away is not None:
            games[each.number - 1][each.member or each.player] = each.given_away
    return matchpoints.standings(games)


@receiver(each_minute)
def settle_those_that_have_closed(**_: object) -> None:
    for night in DuplicateNight.objects.filter(is_settled=False, closes_at__lte=timezone.now()):
        settle(night)


@transaction.atomic
def settle(night: DuplicateNight) -> None:
    """Once it has closed, and its last games have been reviewed. Twice is harmless."""
    lock(night.club)
    unsettled = DuplicateNight.objects.filter(pk=night.pk, is_settled=False)
    for closed in unsettled.filter(closes_at__lte=timezone.now()):
        may_wait = timezone.now() < closed.closes_at + REVIEWS_AWAITED_FOR
        if not (may_wait and in_time(closed).filter(given_away=None).exists()):
            kept = _hand_to_the_season(closed) if closed.counts_in_season else None
            unsettled.update(is_settled=True, in_the_season=kept)


def _hand_to_the_season(night: DuplicateNight) -> Night | None:
    """Not if there was nobody to beat."""
    ranked = standings(night)
    if len(ranked) < 2 or not any(isinstance(each.player, Member) for each in ranked):
        return None
    totals = {each.player: each.totals for each in ranked if isinstance(each.player, Member)}
    rules = night.challenges.values_list("rules", flat=True)[0]
    kept = Night(
        club=night.club, title=str(night), date=night.date, where=Where.DUPLICATE, rules=rules
    )
    try:
        totalled.store(kept, totals)
    except Refusal as why:
        logger.warning("Duplicate night %s is in no season: %s", night.pk, why)
        return None
    return kept
