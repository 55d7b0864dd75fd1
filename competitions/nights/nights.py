"""Running a night: opening it, who is there, starting it, and bringing it to an end."""

from accounts_anon.models import Player
from competitions.clubs import members
from competitions.limits import PLAYERS_PER_NIGHT
from competitions.models import Club, Entrant, Member, Night, Stage
from competitions.nights import playoffs, redrawing, schedule, seating
from competitions.nights.changes import changing_club, changing_night
from competitions.nights.sheet import Sheet, sheet_of
from competitions.seasons import seasons
from games.gamelog.errors import NotAllowed
from push import outbox

_CHOICES = ("date", "where", "rules", "rounds", "rated", "best_of")


def open_night(club: Club, night: Night) -> Night:
    """If the club has one just like it open already, that is the night."""
    with changing_club(club):
        if still_open := tonight(club):
            if any(getattr(night, name) != getattr(still_open, name) for name in _CHOICES):
                raise NotAllowed(f"{still_open} has just been set up, so yours was not.")
            return still_open
        night.season = seasons.season_with_room(club, night.date)
        night.save()
    return night


def tonight(club: Club) -> Night | None:
    return Night.objects.filter(season__club=club).exclude(stage=Stage.OVER).first()


def being_played_by(member: Member) -> Sheet | None:
    """Tonight, if it has started and they are in it."""
    if not (night := tonight(member.club)) or night.stage == Stage.CHECK_IN:
        return None
    sheet = sheet_of(night)
    return sheet if sheet.entrant_for(member) in sheet.present else None


def with_tonight(player: Player) -> list[tuple[Club, Night | None]]:
    """The player's clubs, each with the night that it has open."""
    clubs = [member.club for member in members.memberships(player).order_by("club__name")]
    if not clubs:
        return []
    still_open = Night.objects.filter(season__club__in=clubs).exclude(stage=Stage.OVER)
    by_club = {night.season.club_id: night for night in still_open.select_related("season")}
    return [(club, by_club.get(club.pk)) for club in clubs]


def check_in(night: Night, member: Member, *, may_reopen: bool = False) -> None:
    """On time, late, or back after leaving. `may_reopen` a night that their leaving ended."""
    with changing_night(night.pk) as sheet:
        member = members.as_they_are(member)
        if member.removed:
            raise NotAllowed(f"{member} has just been removed from the club.")
        entrant = sheet.entrant_for(member)
        if entrant and not entrant.has_left:
            return
        if may_reopen and entrant in ended_by(sheet):
            reopen(sheet.night, Stage.PLAYOFFS if sheet.ties else Stage.ROUNDS)
        stage = sheet.night.stage
        rounds_are_over = stage == Stage.PLAYOFFS or (
            is_ready_for_playoffs(sheet) and sheet.present
        )
        if stage == Stage.OVER or (rounds_are_over and not entrant):
            raise NotAllowed("The rounds are over, so it is too late to check in.")
        if sheet.night.is_here and not member.player_id:
            raise NotAllowed(f"To play here, {member} must first open the club’s link.")
        if not entrant:
            if len(sheet.entrants) >= PLAYERS_PER_NIGHT:
                raise NotAllowed(f"A night holds {PLAYERS_PER_NIGHT} players.")
            sheet.entrants.append(entrant := sheet.night.entrants.create(member=member))
        entrant.has_left = False
        entrant.save()
        if stage == Stage.PLAYOFFS:
            playoffs.take_back_walkovers(sheet, entrant)
        elif stage == Stage.ROUNDS and sheet.night.is_here:
            schedule.fit_in(sheet, entrant)


def check_in_by_name(night: Night, names: list[str], *, as_guests: bool) -> None:
    """All of them or none. Any that the club lacks are added to it."""
    with changing_club(night.club):
        for member in members.add_names(night.club, names, as_guests=as_guests):
            check_in(night, member)


def check_out(night: Night, member: Member) -> None:
    """A game that has been dealt goes on, with the house bot."""
    with changing_night(night.pk) as sheet:
        if not (entrant := sheet.entrant_for(member)) or sheet.night.stage == Stage.OVER:
            return
        if sheet.night.stage == Stage.CHECK_IN:
            entrant.delete()
            return
        begun = [each for each in sheet.to_play if each.game_id and entrant in each.sides]
        entrant.has_left = True
        entrant.save()
    seating.call_off_if_undealt(begun, member)


def see_out(member: Member) -> None:
    """For one who has just lost their name or their place, as they were before that."""
    night = tonight(member.club)
    if night and night.is_here:
        check_out(night, member)


def start(night: Night) -> None:
    with changing_night(night.pk) as sheet:
        if sheet.night.stage != Stage.CHECK_IN:
            return
        if len(sheet.present) < 2:
            raise NotAllowed("A night needs at least two players. Check them in first.")
        sheet.night.entrants.exclude(pk__in=[each.pk for each in sheet.present]).delete()
        sheet.entrants, sheet.night.stage = sheet.present, Stage.ROUNDS
        schedule.draw(sheet)
        _tell_the_club(sheet.night)


def hold(night: Night, *, on_hold: bool) -> None:
    with changing_night(night.pk) as sheet:
        sheet.night.on_hold = on_hold


def start_the_playoffs(night: Night) -> None:
    with changing_night(night.pk) as sheet:
        if playoffs.seeds_of(sheet):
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
        if sheet.night.stage == Stage.CHECK_IN:
            raise NotAllowed("The night hasn’t started. To call it off, delete it.")
        sheet.drop([each for each in sheet.pairings if not each.settled])
        sheet.night.stage, sheet.night.on_hold = Stage.OVER, False
        sheet.night.earlier_draws = []


def ended_by(sheet: Sheet) -> list[Entrant]:
    """Whoever brought the night to an end by leaving its last game."""
    if sheet.night.stage != Stage.OVER:
        return []
    if sheet.ties:
        last = sheet.ties[-1:] if playoffs.champion(sheet) else []
    else:
        last = redrawing.latest_walkovers(sheet)
    gone = [(each.first, each.second)[each.absent or 0] for each in last if each.is_a_gift]
    return [each for each in gone if each and each.has_left and not each.member.removed]


def reopen(night: Night, stage: Stage) -> None:
    """Call it with the night locked."""
    if night.stage == Stage.OVER and tonight(night.club):
        raise NotAllowed(
            "That would open this night again, so it must wait until tonight’s is over."
        )
    night.stage = stage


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
