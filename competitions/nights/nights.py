"""Running a night: opening it, starting it, and bringing it to an end."""

from django.db.models import QuerySet

from accounts_anon.models import Player
from competitions.clubs import members
from competitions.limits import OPEN_NIGHTS_PER_CLUB
from competitions.models import Club, Night, Stage
from competitions.nights import playoffs, schedule
from competitions.nights.changes import changing_club, changing_night
from competitions.nights.sheet import Sheet
from competitions.seasons import seasons
from games.gamelog.errors import NotAllowed
from push import outbox


def open_night(club: Club, night: Night) -> Night:
    """If the club has one just like it open already, that is the night."""
    with changing_club(club):
        others = list(still_open(club))
        for other in others:
            if other.choices == night.choices:
                return other
            if (other.date, other.title) == (night.date, night.title):
                advice = "If yours is another event, give it a title."
                raise NotAllowed(f"{other} has been set up already, so yours was not. {advice}")
        if len(others) >= OPEN_NIGHTS_PER_CLUB:
            raise NotAllowed(f"A club can have {OPEN_NIGHTS_PER_CLUB} nights open at once.")
        night.club, night.season = club, seasons.season_with_room(club, night.date)
        night.save()
    return night


def still_open(*clubs: Club) -> QuerySet[Night]:
    """The soonest first."""
    return Night.objects.filter(club__in=clubs).exclude(stage=Stage.OVER).order_by("date", "pk")


def tonight(club: Club) -> Night | None:
    """The one night that people are arriving at or playing, if there is just one."""
    found = list(still_open(club).exclude(stage=Stage.SIGN_UP))
    return found[0] if len(found) == 1 else None


def with_open_nights(player: Player) -> list[tuple[Club, list[Night]]]:
    """The player's clubs."""
    clubs = [member.club for member in members.memberships(player).order_by("club__name")]
    found = list(still_open(*clubs))
    return [(club, [each for each in found if each.club_id == club.pk]) for club in clubs]


def open_check_in(night: Night) -> None:
    with changing_night(night.pk) as sheet:
        if sheet.night.stage == Stage.SIGN_UP:
            sheet.night.stage = Stage.CHECK_IN


def start(night: Night) -> None:
    with changing_night(night.pk) as sheet:
        if sheet.night.has_started:
            return
        _make_sure_it_can_start(sheet)
        sheet.entrants = sheet.present
        sheet.night.entrants.exclude(pk__in=[each.pk for each in sheet.everyone]).delete()
        if sheet.night.is_a_knockout:
            sheet.night.stage = Stage.PLAYOFFS
            playoffs.seed(sheet)
        else:
            sheet.night.stage = Stage.ROUNDS
            schedule.draw(sheet)
        _tell_the_club(sheet.night)


def _make_sure_it_can_start(sheet: Sheet) -> None:
    for entrant in sheet.entrants:
        if not entrant.is_in and (here := [each for each in entrant.people if each.can_sit]):
            advice = "Find them one under Pairs, or check them out."
            raise NotAllowed(f"{here[0].member} has no partner here. {advice}")
    if len(sheet.present) < 2:
        who = "pairs" if sheet.night.form.partners else "players"
        raise NotAllowed(f"A night needs at least two {who}. Check them in first.")


def hold(night: Night, *, on_hold: bool) -> None:
    with changing_night(night.pk) as sheet:
        sheet.night.on_hold = on_hold


def start_the_playoffs(night: Night) -> None:
    with changing_night(night.pk) as sheet:
        if playoffs.are_seeded(sheet):
            return
        if not is_ready_for_playoffs(sheet):
            raise NotAllowed("The playoffs begin once every round has been played.")
        if len(sheet.present) < 2:
            raise NotAllowed("The playoffs need two players who are still here.")
        sheet.drop([each for each in sheet.games if not each.settled])
        playoffs.seed(sheet)
        sheet.night.stage, sheet.night.on_hold = Stage.PLAYOFFS, False


def is_ready_for_playoffs(sheet: Sheet) -> bool:
    return sheet.night.stage == Stage.ROUNDS and bool(sheet.night.best_of) and not sheet.to_play


def cut_short(night: Night, last: int) -> None:
    """Make that round the last."""
    with changing_night(night.pk) as sheet:
        if sheet.night.stage != Stage.ROUNDS or not 1 <= last <= sheet.night.rounds:
            raise NotAllowed("Only rounds that are still to come can be dropped.")
        drop_the_rounds_after(sheet, last)


def drop_the_rounds_after(sheet: Sheet, last: int) -> None:
    later = [each for each in sheet.games if each.round > last]
    for each in later:
        if each.game_id or (each.has_a_result and each.winner is not None):
            raise NotAllowed(f"Round {each.round} has begun, so it can’t be dropped.")
    sheet.drop(later)
    sheet.night.rounds = last


def end(night: Night, seen: str | None = None) -> None:
    """At once, with the results that it has."""
    with changing_night(night.pk) as sheet:
        if sheet.night.stage == Stage.OVER:
            return
        _make_sure_of_its_stage(sheet.night, seen)
        if not sheet.night.has_started:
            raise NotAllowed("The night hasn’t started. To call it off, delete it.")
        sheet.drop([each for each in sheet.pairings if not each.settled])
        sheet.night.stage, sheet.night.on_hold = Stage.OVER, False
        sheet.night.earlier_draws = []


def delete(night: Night, seen: str | None = None) -> None:
    with changing_club(night.club):
        night.refresh_from_db()
        _make_sure_of_its_stage(night, seen)
        night.delete()


def _make_sure_of_its_stage(night: Night, seen: str | None) -> None:
    if seen not in (None, night.stage):
        now = night.get_stage_display().lower()
        raise NotAllowed(f"Nothing was changed, as the night has moved on. It now says: {now}.")


def _tell_the_club(night: Night) -> None:
    club = night.club
    words = "Your club night is starting", f"At {club}."
    notice = outbox.Notice(f"night-{night.pk}", *words, night.get_absolute_url())
    for member in club.members.filter(removed=False).select_related("player"):
        if member.player:
            outbox.post(member.player, notice)
