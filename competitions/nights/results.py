"""Results that people enter: a player's, which the other confirms, or an organiser's."""

from dataclasses import dataclass

from competitions.clubs import members
from competitions.models import Member, Pairing, Stage, Where
from competitions.nights import playoffs
from competitions.nights.changes import changing_night
from competitions.nights.sheet import Sheet
from games.gamelog.errors import NotAllowed


class Overtaken(NotAllowed):
    """Someone else changed the game after the form for it was drawn."""


@dataclass(frozen=True, slots=True)
class Score:
    winner: int | None  # a side; None if the game counts for nobody
    spread: int = 0
    skunk: bool = False


def score_of(pairing: Pairing) -> Score:
    return Score(pairing.winner, pairing.spread, pairing.skunk)


def may_enter(member: Member, pairing: Pairing) -> bool:
    if member.is_organiser:
        return True
    sides = [side for side in pairing.sides if side]
    is_open = pairing.night.where == Where.BOARDS and not pairing.settled
    return is_open and len(sides) == 2 and any(member in side.members for side in sides)


def is_their_own(pairing: Pairing, member: Member) -> bool:
    """Whether they or their partner entered its result."""
    ours = [
        each for side in pairing.sides if side and member in side.members for each in side.members
    ]
    return pairing.entered_by_id in [each.pk for each in (member, *ours)]


def why_not(pairing: Pairing) -> str:
    if pairing.settled:
        return "That result stands. Only an organiser can correct it."
    return "Only an organiser can enter that result."


def still_on(sheet: Sheet, pairing_id: int) -> Pairing:
    for pairing in sheet.pairings:
        if pairing.pk == pairing_id:
            return pairing
    raise NotAllowed("The pairings have changed, and that game is no longer among them.")


def enter(
    pairing: Pairing, member: Member, score: Score, *, confirms: bool = False, seen: str = ""
) -> Pairing:
    """To confirm a result is to enter the same again, so nobody confirms what they haven't seen.

    `seen` is the pairing's `as_seen` when their form was drawn. Raises `Overtaken`.
    """
    seen = seen or pairing.as_seen
    with changing_night(pairing.night_id) as sheet:
        pairing, member = still_on(sheet, pairing.pk), members.as_they_are(member)
        agrees = pairing.has_begun and score_of(pairing) == score
        if pairing.settled and agrees and not _puts_someone_back(pairing, member):
            return pairing
        if confirms and not agrees:
            raise NotAllowed("That result has just been changed. Please look at it again.")
        if not may_enter(member, pairing):
            raise NotAllowed(why_not(pairing))
        if not agrees:
            _make_sure_it_is_as_seen(pairing, member, seen)
        if score.winner is None and (pairing.is_playoff or not member.is_organiser):
            raise NotAllowed("Choose who won.")
        if _puts_someone_back(pairing, member):
            pairing.absent = None
        is_confirmed = agrees and not is_their_own(pairing, member)
        write(pairing, member, score, is_final=member.is_organiser or is_confirmed)
        if pairing.is_playoff and pairing != sheet.ties[-1]:
            sheet.night.stage = Stage.PLAYOFFS  # It may leave a new tie to play.
        elif not pairing.is_playoff and sheet.night.stage == Stage.PLAYOFFS:
            playoffs.seed_again(sheet)
    return pairing


def clear(pairing: Pairing, member: Member, seen: str = "") -> None:
    """For a result that was entered against the wrong game."""
    seen = seen or pairing.as_seen
    with changing_night(pairing.night_id) as sheet:
        pairing = still_on(sheet, pairing.pk)
        if member.is_organiser and not pairing.has_begun:
            return
        if not may_clear(sheet, member, pairing):
            raise NotAllowed("Only an organiser can take back a result, before any playoffs.")
        _make_sure_it_is_as_seen(pairing, member, seen)
        take_back(sheet, pairing)


def write(pairing: Pairing, by: Member, score: Score, *, is_final: bool) -> None:
    pairing.corrected, pairing.settled, pairing.entered_by = pairing.settled, is_final, by
    pairing.winner, pairing.spread, pairing.skunk = score.winner, score.spread, score.skunk
    pairing.save()


def take_back(sheet: Sheet, pairing: Pairing) -> None:
    for each in sheet.games:
        # A spare chair's win is given again, if it is due.
        if each == pairing or (each.round == pairing.round and each.is_a_gift):
            each.unplay()
    sheet.night.stage = Stage.ROUNDS


def may_clear(sheet: Sheet, member: Member, pairing: Pairing) -> bool:
    at_boards = sheet.night.where == Where.BOARDS and not sheet.ties
    return member.is_organiser and at_boards and pairing.has_a_result


def sides_to_choose_from(pairing: Pairing) -> tuple[str, str]:
    night = pairing.night
    if pairing.is_playoff or not night.is_here:
        return str(pairing.first), str(pairing.second or "Spare chair")
    first, second = (str(side or "Computer") for side in pairing.sides)
    return first, second


def _make_sure_it_is_as_seen(pairing: Pairing, member: Member, seen: str) -> None:
    if seen != pairing.as_seen:
        who = "You" if pairing.entered_by_id == member.pk else pairing.entered_by or "Someone"
        raise Overtaken(f"{who} changed this game after you opened it, so yours was not saved.")


def _puts_someone_back(pairing: Pairing, member: Member) -> bool:
    """They were taken to have left, but the organiser has a result for them."""
    could_have_played = pairing.is_playoff or not pairing.night.is_here
    return member.is_organiser and could_have_played and pairing.absent is not None
