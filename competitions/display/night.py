"""The part of a night's page that follows it as it goes."""

from dataclasses import dataclass

from competitions.display.rounds import Line, Round, line, opponent_of, rounds
from competitions.models import Entrant, Member, Night, Stage, Where
from competitions.nights import knockout, nights, playoffs
from competitions.nights.sheet import Sheet
from games.calls.forms import kind_of_game


@dataclass(frozen=True, slots=True)
class MyNight:
    entrant: Entrant | None
    to_confirm: list[Line]
    next: Line | None = None
    opponent: str = ""
    their_game: str | None = None  # that the next opponent has yet to finish


def about(night: Night) -> str:
    facts = [Where(night.where).label, kind_of_game(night.rules, muggins=False)]
    if night.rounds:
        facts.append(f"{night.rounds} round{'s' * (night.rounds > 1)}")
    if night.best_of:
        facts.append("Playoffs" + f", best of {night.best_of}" * (night.best_of > 1))
    if night.is_here:
        facts.append("Rated" if night.rated else "Unrated")
    return " · ".join(filter(None, facts))


def progress(sheet: Sheet) -> str:
    night = sheet.night
    if night.stage == Stage.CHECK_IN:
        return f"{len(sheet.present)} checked in"
    if night.stage == Stage.ROUNDS:
        now = sheet.current_round
        return f"Round {now} of {night.rounds}" if now else "No game is left to play"
    return "Playoffs" if night.stage == Stage.PLAYOFFS else "Final standings"


def context(sheet: Sheet, me: Member) -> dict[str, object]:
    return {
        "night": sheet.night,
        "about": about(sheet.night),
        "sheet": sheet,
        "progress": progress(sheet),
        "mine": _my_night(sheet, me),
        "standings": sheet.standings,
        "now_playing": _now_playing(sheet, me),
        "ties": rounds(sheet, me, sheet.ties),
        "champion": playoffs.champion(sheet) if sheet.ties else None,
        "playoffs_are_next": nights.is_ready_for_playoffs(sheet),
        "qualifiers": knockout.qualifiers(len(sheet.totals)),
        "corrected": sum(each.corrected for each in sheet.pairings),
    }


def _now_playing(sheet: Sheet, me: Member) -> list[Round]:
    """The present round, and any game that has run ahead of it."""
    now = sheet.current_round
    ahead = [each for each in sheet.to_play if each.has_begun]
    return rounds(sheet, me, [each for each in sheet.games if each.round == now or each in ahead])


def _my_night(sheet: Sheet, me: Member) -> MyNight:
    if (entrant := sheet.entrant_for(me)) is None:
        return MyNight(None, [])
    unsettled = [each for each in sheet.to_play if entrant in each.players]
    entered = [line(sheet, me, each) for each in unsettled if each.winner is not None]
    to_play = [each for each in unsettled if each.winner is None]
    if not to_play:
        return MyNight(entrant, entered)
    coming = next((each for each in to_play if each.game_id), to_play[0])
    theirs = (each.game_id for each in sheet.to_play if {*each.players} & {*coming.players})
    their_game = None if coming.game_id else next(filter(None, theirs), None)
    opponent = opponent_of(entrant, coming)
    return MyNight(entrant, entered, line(sheet, me, coming), opponent, their_game)
