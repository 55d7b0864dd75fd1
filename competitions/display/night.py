"""The part of a night's page that follows it as it goes."""

from dataclasses import dataclass
from typing import NamedTuple

from competitions.display.bracket import brackets
from competitions.display.honours import skunks
from competitions.display.rounds import Line, Round, line, opponent_of, rounds
from competitions.models import Entrant, Member, Night, Stage, Where
from competitions.nights import attendance, nights, playoffs
from competitions.nights.sheet import Sheet
from games.calls.forms import kind_of_game


@dataclass(frozen=True, slots=True)
class MyNight:
    entrant: Entrant | None  # or their pair's
    is_expected: bool
    to_confirm: list[Line]
    next: Line | None = None
    opponent: str = ""
    their_game: str | None = None  # that the next opponent has yet to finish


class Called(NamedTuple):
    """A name in the roll call."""

    member: Member
    is_in: bool = False
    is_expected: bool = False


def roll_call(sheet: Sheet, roll: list[Member]) -> list[Called]:
    people = {e.member_id: e for each in sheet.entrants if not each.has_left for e in each.people}
    if sheet.night.stage == Stage.SIGN_UP:
        return [Called(each, each.pk in people) for each in roll]
    return [
        Called(each, person.can_sit, person.is_expected)
        if (person := people.get(each.pk))
        else Called(each)
        for each in roll
    ]


def about(night: Night) -> str:
    facts = [Where(night.where).label, kind_of_game(night.rules, muggins=False)]
    if night.rounds:
        facts.append(f"{night.rounds} round{'s' * (night.rounds > 1)}")
    if night.best_of:
        ties = "Knockout" if night.is_a_knockout else "Playoffs"
        facts.append(ties + f", best of {night.best_of}" * (night.best_of > 1))
    if night.consolation:
        facts.append("With a consolation")
    if night.is_here:
        facts.append("Rated" if night.rated else "Unrated")
    return " · ".join(filter(None, facts))


def progress(sheet: Sheet) -> str:
    night = sheet.night
    if night.stage == Stage.SIGN_UP:
        return f"{len(sheet.everyone)} signed up"
    if night.stage == Stage.CHECK_IN:
        return f"{sum(each.can_sit for each in sheet.everyone)} checked in"
    if night.stage == Stage.ROUNDS:
        now = sheet.current_round
        return f"Round {now} of {night.rounds}" if now else "No game is left to play"
    if night.stage == Stage.PLAYOFFS:
        return "Knockout" if night.is_a_knockout else "Playoffs"
    return "Final standings"


def context(sheet: Sheet, me: Member) -> dict[str, object]:
    standings = sheet.standings
    return {
        "night": sheet.night,
        "about": about(sheet.night),
        "sheet": sheet,
        "progress": progress(sheet),
        "mine": _my_night(sheet, me),
        "standings": standings,
        "skunks": skunks(standings),
        "now_playing": _now_playing(sheet, me),
        "by_pegs": sheet.by_pegs and all(each.totals.pegs is not None for each in standings),
        "brackets": brackets(sheet),
        "is_closed": attendance.is_closed(sheet),
        "unpaired": attendance.unpaired(sheet),
        "champion": playoffs.champion(sheet),
        "playoffs_are_next": nights.is_ready_for_playoffs(sheet),
        "qualifiers": min(playoffs.size(sheet), len(sheet.present)),
        "corrected": sum(each.corrected for each in sheet.pairings),
    }


def at_the_boards(sheet: Sheet, me: Member) -> list[Line]:
    """Each game that is the next for all its players, so that a quick pair can go on."""
    lines, busy = [], set[Entrant]()
    for each in sheet.to_play:
        if each.winner is None:
            lines += [line(sheet, me, each)] if busy.isdisjoint(each.players) else []
            busy.update(each.players)
    return lines


def _now_playing(sheet: Sheet, me: Member) -> list[Round]:
    """The present round, and any game that has run ahead of it; or the ties that can be played."""
    if sheet.ties:
        return rounds(sheet, me, sheet.to_play)
    now = sheet.current_round
    ahead = [each for each in sheet.to_play if each.has_begun]
    return rounds(sheet, me, [each for each in sheet.games if each.round == now or each in ahead])


def _my_night(sheet: Sheet, me: Member) -> MyNight:
    entrant, person = sheet.entrant_for(me), sheet.person(me)
    if not (entrant and person):
        return MyNight(None, False, [])
    unsettled = [each for each in sheet.to_play if entrant in each.players]
    entered = [line(sheet, me, each) for each in unsettled if each.winner is not None]
    to_play = [each for each in unsettled if each.winner is None]
    if not to_play:
        return MyNight(entrant, person.is_expected, entered)
    coming = next((each for each in to_play if each.game_id), to_play[0])
    theirs = (each.game_id for each in sheet.to_play if {*each.players} & {*coming.players})
    their_game = None if coming.game_id else next(filter(None, theirs), None)
    opponent = opponent_of(entrant, coming)
    return MyNight(entrant, False, entered, line(sheet, me, coming), opponent, their_game)
