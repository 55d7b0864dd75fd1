"""What would follow if someone left a night now."""

from dataclasses import dataclass

from competitions.display.rounds import Line, line
from competitions.models import Entrant, Member, Stage
from competitions.nights import playoffs, redrawing
from competitions.nights.sheet import Sheet


@dataclass(frozen=True, slots=True)
class Going:
    in_hand: list[Line]  # games that they may have played, whose results don't count yet
    forfeits: bool = False  # a tie of the playoffs
    misses_the_playoffs: bool = False
    ends_the_night: bool = False


def going(sheet: Sheet, me: Member, member: Member) -> Going:
    night, entrant = sheet.night, sheet.entrant_for(member)
    if not (entrant and entrant.is_in) or not night.has_started:
        return Going([])
    theirs = [each for each in sheet.to_play if entrant in each.players]
    if night.is_here:
        theirs = [each for each in theirs if each.game_id]
    else:
        now = redrawing.round_in_hand(sheet)
        against_someone = [each for each in theirs if len(each.players) == 2 or each.has_begun]
        theirs = [e for e in against_someone if e.is_playoff or e.has_begun or e.round <= now + 1]
        # A quick pair may be a round ahead of the room, but not of their own game.
        unplayed = next((each for each in theirs if not each.has_begun), None)
        theirs = [e for e in theirs if e.round <= now or e.has_begun or e is unplayed]
    losers = {tie.outcome.loser for tie in sheet.ties if tie.outcome}
    return Going(
        [line(sheet, me, each) for each in theirs],
        forfeits=bool(entrant.seed) and (entrant not in losers or bool(theirs)),
        misses_the_playoffs=night.stage == Stage.ROUNDS and bool(night.best_of),
        ends_the_night=_would_end_the_night(sheet, entrant),
    )


def _would_end_the_night(sheet: Sheet, entrant: Entrant) -> bool:
    if sheet.night.stage == Stage.ROUNDS and any(each.from_a_card for each in sheet.games):
        waiting = [each for each in sheet.to_play if len(each.players) == 2 or each.has_begun]
        all_are_theirs = all(entrant in each.players and not each.has_begun for each in waiting)
        if all_are_theirs and len(sheet.present) > 2:
            return not sheet.night.best_of
    if len(sheet.to_play) != 1:
        return False
    night, [last] = sheet.night, sheet.to_play
    if entrant not in last.players or last.winner is not None:
        return False
    if last.is_playoff:
        return last == playoffs.draw_of(sheet, last).final
    if night.is_here or night.best_of or last.round != night.rounds:
        return False
    beside = [each for each in sheet.games if each.round == last.round]
    # Their opponent would play whoever has the spare chair.
    has_a_spare = any(each.is_a_gift and each.players for each in beside)
    return any(each.has_a_result for each in beside) and not has_a_spare
