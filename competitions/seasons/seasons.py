"""A club's seasons, and which of them each night is in."""

from datetime import date, timedelta

from django.db.models import Max, QuerySet
from django.utils import timezone

from competitions.limits import NIGHTS_PER_SEASON
from competitions.models import Club, Entrant, Member, Night, Season, Stage
from competitions.nights.changes import changing_club
from games.gamelog.errors import NotAllowed

_CHOICES = ("name", "starts", "ends", "counts", "by_pegs")


def present(seasons: list[Season]) -> Season | None:
    """Of a club's, the latest that has begun. Somewhere it may be tomorrow already."""
    begun = (each for each in seasons if each.span[0] <= timezone.localdate() + timedelta(days=1))
    return next(begun, seasons[-1] if seasons else None)


def season_on(club: Club, day: date) -> Season | None:
    """The one that a night of that date joins."""
    return next((each for each in club.seasons.all() if each.takes(day)), None)


def season_with_room(club: Club, day: date) -> Season | None:
    """For a new night. Call it with the club locked."""
    season = season_on(club, day)
    make_sure_of_room(club, season, 1)
    return season


def place(night: Night, season: Season | None, *, by_date: bool) -> None:
    """Call it with the club locked, and save the night."""
    if by_date:
        season = season_on(night.club, night.date)
    elif season and not night.club.seasons.filter(pk=season.pk).exists():
        raise NotAllowed(f"{season} has just been deleted, so nothing was changed.")
    night.season_was_chosen = not by_date
    if season != night.season:
        make_sure_of_room(night.club, season, 1)
        night.entrants.update(was_guest=None)
        night.season = season


def start(club: Club, season: Season, *, today: date | None = None) -> Season:
    """If the club has one just like it, that is the season.

    An earlier one that has no last day ends the day before, and is finished if that day is past.
    `today` is the organiser's, which in the evening is often not the server's.
    """
    today = today or timezone.localdate()
    with changing_club(club):
        if twin := club.seasons.filter(
            **{name: getattr(season, name) for name in _CHOICES}
        ).first():
            return twin
        first, last = season.span
        for earlier in club.seasons.filter(ends=None):
            if earlier.span[0] < first and last >= today:
                earlier.ends, earlier.is_finished = first - timedelta(days=1), first <= today
                earlier.save()
        season.club = club
        _save(season)
    return season


def change(season: Season, wanted: Season, seen: str | None = None) -> None:
    with changing_club(season.club):
        season = _as_it_is(season)
        if seen not in (None, season.as_seen) and wanted.as_seen != season.as_seen:
            raise NotAllowed("This season has just been changed, so yours was not saved.")
        if wanted.span != season.span:
            _make_way_for(wanted, season)
        for name in _CHOICES:
            setattr(season, name, getattr(wanted, name))
        _save(season)


def finish(season: Season, *, today: date | None = None) -> None:
    """It ends today, or with its last night, unless it has ended already."""
    with changing_club(season.club):
        season = _as_it_is(season)
        if night := season.nights.exclude(stage=Stage.OVER).first():
            raise NotAllowed(f"{night} is still open. End it, or move it to another season, first.")
        last = season.nights.aggregate(last=Max("date", default=season.span[0]))["last"]
        season.ends = min(season.span[1], max(last, today or timezone.localdate()))
        season.is_finished = True
        season.save()


def reopen(season: Season) -> None:
    with changing_club(season.club):
        Season.objects.filter(pk=season.pk).update(is_finished=False)
        Entrant.objects.filter(night__season=season).update(was_guest=None)


def delete(season: Season) -> None:
    """Its nights stay, and join whichever season comes to take their dates."""
    with changing_club(season.club):
        Entrant.objects.filter(night__season=season).update(was_guest=None)
        season.nights.update(season_was_chosen=False)
        Season.objects.filter(pk=season.pk).delete()
        _sort_the_nights(season.club)


def in_finished_seasons(member: Member) -> QuerySet[Entrant]:
    return member.entrants.filter(night__season__is_finished=True)


def keep_finished_places(member: Member) -> None:
    """Call it, with the club locked, before they become a guest or stop being one."""
    theirs = in_finished_seasons(member)
    kept = theirs.exclude(was_guest=None).values("night__season")
    theirs.exclude(night__season__in=kept).update(was_guest=member.is_guest)


def _as_it_is(season: Season) -> Season:
    if found := Season.objects.filter(pk=season.pk).first():
        return found
    raise NotAllowed(f"{season} has just been deleted, so nothing was changed.")


def _make_way_for(wanted: Season, season: Season) -> None:
    """A season that ended the day before it began still does, if that leaves it a day."""
    if season.starts and wanted.starts:
        before = season.club.seasons.filter(ends=season.starts - timedelta(days=1))
        for each in before.exclude(pk=season.pk):
            if each.span[0] < wanted.starts:
                each.ends = wanted.starts - timedelta(days=1)
                each.save()


def _save(season: Season) -> None:
    for other in season.club.seasons.exclude(pk=season.pk):
        firsts, lasts = zip(season.span, other.span, strict=True)
        if max(firsts) <= min(lasts):
            raise NotAllowed(f"That would overlap {other}. Change that season’s dates first.")
    season.save()
    _sort_the_nights(season.club)


def _sort_the_nights(club: Club) -> None:
    by_date = left = club.nights.filter(season_was_chosen=False)
    for season in club.seasons.all():
        _move(by_date.filter(date__range=season.span).exclude(season=season), season)
        left = left.exclude(date__range=season.span)
    _move(left.exclude(season=None), None)
    for season in club.seasons.all():
        make_sure_of_room(club, season, 0)


def _move(nights: QuerySet[Night], season: Season | None) -> None:
    Entrant.objects.filter(night__in=nights).update(was_guest=None)
    nights.update(season=season)


def make_sure_of_room(club: Club, season: Season | None, more: int) -> None:
    if club.nights.filter(season=season).count() + more > NIGHTS_PER_SEASON:
        advice = f"{season} would pass that" if season else "as many are in none"
        raise NotAllowed(
            f"A season holds {NIGHTS_PER_SEASON} nights, and {advice}. Start a new season first."
        )
