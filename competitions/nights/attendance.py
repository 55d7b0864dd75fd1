"""Who is at a night: signing up, checking in and out, and pairing off."""

from random import Random

from competitions.clubs import members
from competitions.limits import PLAYERS_PER_NIGHT
from competitions.models import UNSTARTED, Entrant, Member, Night, Stage, Where
from competitions.nights import nights, playoffs, redrawing, schedule, seating
from competitions.nights.changes import changing_club, changing_night
from competitions.nights.sheet import Sheet, sheet_of
from games.gamelog.errors import NotAllowed


def being_played_by(member: Member) -> Sheet | None:
    """A night that has started, and that they are in."""
    theirs = nights.still_open(member.club).filter(entrants__member=member)
    sheets = map(sheet_of, theirs.exclude(stage__in=UNSTARTED))
    return next((each for each in sheets if each.entrant_for(member) in each.present), None)


def check_in(night: Night, member: Member, *, may_reopen: bool = False) -> None:
    """On time, late, or back after leaving. Before check-in opens, this signs them up.

    `may_reopen` a night that their leaving ended.
    """
    with changing_night(night.pk) as sheet:
        member = members.as_they_are(member)
        if member.removed:
            raise NotAllowed(f"{member} has just been removed from the club.")
        entrant, person = sheet.entrant_for(member), sheet.person(member)
        if entrant and person and not (entrant.has_left or person.is_expected):
            return
        if may_reopen and entrant in ended_by(sheet):
            sheet.night.stage = Stage.PLAYOFFS if sheet.ties else Stage.ROUNDS
        if sheet.night.stage == Stage.OVER or (is_closed(sheet) and not entrant):
            what = "knockout has begun" if sheet.night.is_a_knockout else "rounds are over"
            raise NotAllowed(f"The {what}, so it is too late to check in.")
        is_ahead = sheet.night.stage == Stage.SIGN_UP
        if sheet.night.is_here and not (member.player_id or is_ahead):
            raise NotAllowed(f"To play here, {member} must first open the club’s link.")
        if not (entrant and person):
            if len(sheet.everyone) >= PLAYERS_PER_NIGHT:
                raise NotAllowed(f"A night holds {PLAYERS_PER_NIGHT} players.")
            sheet.entrants.append(entrant := sheet.night.entrants.create(member=member))
            person = entrant
        entrant.has_left, person.is_expected = False, is_ahead
        for each in {entrant, person}:
            each.save()
        _find_them_games(sheet, entrant)


def check_in_by_name(night: Night, names: list[str], *, as_guests: bool) -> None:
    """All of them or none. Any that the club lacks are added to it."""
    with changing_club(night.club):
        for member in members.add_names(night.club, names, as_guests=as_guests):
            check_in(night, member)


def check_in_the_expected(night: Night) -> None:
    """All who signed up, but for any who couldn't play."""
    with changing_night(night.pk) as sheet:
        for person in sheet.everyone if sheet.night.stage == Stage.CHECK_IN else ():
            if person.is_expected and (person.member.player_id or not sheet.night.is_here):
                person.is_expected = False
                person.save()


def check_out(night: Night, member: Member) -> None:
    """Once it has started, a partner goes with them. A game that has been dealt goes on."""
    with changing_night(night.pk) as sheet:
        entrant, person = sheet.entrant_for(member), sheet.person(member)
        if not (entrant and person) or sheet.night.stage == Stage.OVER:
            return
        if not sheet.night.has_started or entrant.lacks_a_partner:
            sheet.entrants.remove(entrant)
            person.delete()
            return
        begun = [each for each in sheet.to_play if each.game_id and entrant in each.sides]
        entrant.has_left = True
        entrant.save()
    seating.call_off_if_undealt(begun, member)


def see_out(member: Member) -> None:
    """For one who has just lost their name or their place, as they were before that."""
    for night in nights.still_open(member.club).filter(where=Where.HERE):
        if night.stage != Stage.SIGN_UP:
            check_out(night, member)


def ended_by(sheet: Sheet) -> list[Entrant]:
    """Whoever brought the night to an end by leaving its last game."""
    if sheet.night.stage != Stage.OVER:
        return []
    if sheet.ties:
        last = [draw.final for draw in playoffs.draws(sheet) if draw.final and draw.winner]
    else:
        last = redrawing.latest_walkovers(sheet)
    gone = [(each.first, each.second)[each.absent or 0] for each in last if each.is_a_gift]
    return [each for each in gone if each and each.has_left and not each.member.removed]


def unpaired(sheet: Sheet) -> list[Entrant]:
    return [each for each in sheet.entrants if each.lacks_a_partner and not each.member.removed]


def pair(night: Night, one: int, other: int, *, by: Member) -> None:
    """Two entrants, by id. Only an organiser pairs two other people."""
    with changing_night(night.pk) as sheet:
        if any({one, other} == {each.pk, each.partner_id} for each in sheet.entrants):
            return
        if one == other:
            raise NotAllowed("Choose two different people.")
        two = [each for each in unpaired(sheet) if each.pk in (one, other)]
        if len(two) != 2:
            raise NotAllowed("One of those two has just found a partner, or has left.")
        if not (by.is_organiser or by in [each.member for each in two]):
            raise NotAllowed("Only an organiser can choose someone else’s partner.")
        _pair(sheet, *two)


def pair_by_lot(night: Night) -> None:
    """Once check-in is open, only those who have come."""
    with changing_night(night.pk) as sheet:
        is_ahead = sheet.night.stage == Stage.SIGN_UP
        free = [each for each in unpaired(sheet) if is_ahead or each.can_sit]
        Random(f"{night.pk}.{sheet.night.revision}").shuffle(free)  # noqa: S311 - nothing is at stake
        for one, other in zip(free[::2], free[1::2], strict=False):
            _pair(sheet, one, other)


def split(night: Night, first: int, *, by: Member) -> None:
    with changing_night(night.pk) as sheet:
        if sheet.night.has_started:
            raise NotAllowed("The night has started, so the pairs are fixed.")
        for entrant in [each for each in sheet.entrants if each.pk == first]:
            if not (by.is_organiser or by in entrant.members):
                raise NotAllowed("Only an organiser can split another pair.")
            entrant.partner = None
            entrant.save()


def _pair(sheet: Sheet, first: Entrant, second: Entrant) -> None:
    if sheet.night.stage == Stage.OVER or is_closed(sheet):
        raise NotAllowed("It is too late for another pair to play.")
    first.partner = second
    first.save()
    sheet.entrants.remove(second)
    _find_them_games(sheet, first)


def is_closed(sheet: Sheet) -> bool:
    """To anyone new."""
    if sheet.night.is_a_knockout:
        return playoffs.have_begun(sheet)
    is_between = nights.is_ready_for_playoffs(sheet) and bool(sheet.present)
    return sheet.night.stage == Stage.PLAYOFFS or is_between


def _find_them_games(sheet: Sheet, entrant: Entrant) -> None:
    """At real boards, the rounds follow the field by themselves."""
    night = sheet.night
    if not entrant.is_in:
        return
    if night.stage == Stage.PLAYOFFS:
        playoffs.take_back_walkovers(sheet, entrant)
        if night.is_a_knockout and not entrant.seed:
            playoffs.seed_again(sheet)
    elif night.stage == Stage.ROUNDS and night.is_here:
        schedule.fit_in(sheet, entrant)
