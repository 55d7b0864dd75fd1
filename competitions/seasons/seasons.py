"""A club's seasons. Each runs from its first day until the next begins, which finishes it."""

from datetime import date, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from competitions.limits import NIGHTS_PER_SEASON
from competitions.models import Club, Entrant, Member, Night, Season
from competitions.nights.changes import changing_club
from games.gamelog.errors import NotAllowed


def season_on(club: Club, day: date) -> Season:
    """The one that a night of that date joins. A club's first takes every earlier date."""
    return club.seasons.filter(Q(starts=None) | Q(starts__lte=day))[0]


def season_with_room(club: Club, day: date) -> Season:
    """For a new night. Call it with the club locked."""
    season = season_on(club, day)
    if season.nights.count() >= NIGHTS_PER_SEASON:
        raise NotAllowed(f"A season holds {NIGHTS_PER_SEASON} nights. Start a new season first.")
    return season


def last_day(season: Season) -> date | None:
    following = Season.objects.filter(club=season.club_id, pk__gt=season.pk).last()
    return following.starts - timedelta(days=1) if following and following.starts else None


def start_season(
    club: Club,
    name: str,
    starts: date | None = None,
    *,
    today: date | None = None,
    seen: int | None = None,
) -> Season:
    """If the club is in one of that name, that is the season.

    Given a first day, it takes over the nights from that day on. Otherwise it starts empty, on
    the organiser's `today`, which in the evening is often not the server's.
    """
    with changing_club(club):
        present = club.seasons.all()[0]
        if present.name == name:
            return present
        if seen not in (None, present.pk):
            raise NotAllowed(f"{present} has just been started, so yours was not.")
        earliest = present.starts or date.min
        if starts and starts < earliest:
            raise NotAllowed(f"A new season can’t begin before {present} did.")
        first_day = starts or max(today or timezone.localdate(), earliest)
        season = club.seasons.create(name=name, starts=first_day)
        if starts:
            _move(present.nights.filter(date__gte=starts), season)
    return season


def change(season: Season, name: str, starts: date | None, seen: str | None = None) -> None:
    """A new first day moves the nights between the two dates, to or from the season before."""
    with changing_club(season.club):
        season.refresh_from_db()
        starts = (starts or season.starts) if season.starts else None
        if seen not in (None, season.as_seen) and (name, starts) != (season.name, season.starts):
            raise NotAllowed("This season has just been changed, so yours was not saved.")
        if starts and season.starts and starts != season.starts:
            before, last = season.club.seasons.filter(pk__lt=season.pk)[0], last_day(season)
            if not (before.starts or date.min) <= starts <= (last or date.max):
                raise NotAllowed(
                    "A season must begin after the one before it, and before the next."
                )
            _move(before.nights.filter(date__gte=starts, date__lt=season.starts), season)
            _move(season.nights.filter(date__gte=season.starts, date__lt=starts), before)
        season.name, season.starts = name, starts
        season.save()


def _move(nights: QuerySet[Night], season: Season) -> None:
    if season.nights.count() + nights.count() > NIGHTS_PER_SEASON:
        raise NotAllowed(
            f"A season holds {NIGHTS_PER_SEASON} nights, and {season} would pass that."
        )
    Entrant.objects.filter(night__in=nights).update(was_guest=None)
    nights.update(season=season)


def in_finished_seasons(member: Member) -> QuerySet[Entrant]:
    return member.entrants.exclude(night__season=member.club.seasons.all()[0])


def keep_finished_places(member: Member) -> None:
    """Call it, with the club locked, before they become a guest or stop being one."""
    theirs = in_finished_seasons(member)
    kept = theirs.exclude(was_guest=None).values("night__season")
    theirs.exclude(night__season__in=kept).update(was_guest=member.is_guest)
