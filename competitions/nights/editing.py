"""Changing what was chosen for a night, as far as what has been played allows."""

from collections.abc import Mapping

from competitions.models import Night, Season, Stage
from competitions.nights import nights, playoffs, schedule
from competitions.nights.changes import changing_night
from competitions.nights.sheet import Sheet
from competitions.seasons import seasons
from games.engine.rules import RULES
from games.gamelog.errors import NotAllowed

_ALWAYS = {"title", "date"}
_WITH_TIES_TO_PLAY = _ALWAYS | {"rated", "best_of", "playoff_size", "consolation"}


def may_change(night: Night) -> set[str]:
    """Which of its `choices`."""
    if not night.has_started:
        return set(night.choices)
    if night.stage == Stage.ROUNDS:
        return _WITH_TIES_TO_PLAY | {"rounds"}
    return _WITH_TIES_TO_PLAY if night.stage == Stage.PLAYOFFS else _ALWAYS


def change(
    night: Night,
    choices: Mapping[str, object],
    season: Season | None = None,
    *,
    by_date: bool = True,
    seen: str | None = None,
) -> None:
    """Unless it goes `by_date`, it joins that `season`, or with none is kept out of all."""
    with changing_night(night.pk) as sheet:
        night, was = sheet.night, Night(**sheet.night.choices)
        changed = {name: value for name, value in choices.items() if value != night.choices[name]}
        is_moved = night.season_was_chosen == by_date or not (by_date or night.season == season)
        if seen not in (None, night.as_seen) and (changed or is_moved):
            raise NotAllowed("This night has just been changed, so your changes were not saved.")
        if changed.keys() - may_change(night):
            raise NotAllowed("The night has moved on, so that can no longer be changed.")
        for name, value in changed.items():
            setattr(night, name, value)
        seasons.place(night, season, by_date=by_date)
        if was.form.partners and not RULES[night.rules].partners:
            night.entrants.update(partner=None)
        if night.stage == Stage.ROUNDS:
            _change_the_rounds(sheet, was.rounds)
        elif night.stage == Stage.PLAYOFFS:
            _change_the_playoffs(sheet, was)


def _change_the_rounds(sheet: Sheet, had: int) -> None:
    night = sheet.night
    if not night.rounds:
        raise NotAllowed("The rounds have started, so it can’t become a knockout.")
    if night.rounds != had and sheet.has_only_totals:
        raise NotAllowed("Its totals have been entered, so its rounds can’t change.")
    if night.rounds < had:
        nights.drop_the_rounds_after(sheet, night.rounds)
    elif night.rounds > had:
        if len(sheet.present) < 2:
            raise NotAllowed("More rounds need two players who are still here.")
        schedule.replan(sheet, after=had)
        night.earlier_draws = []  # They have none of the new rounds.


def _change_the_playoffs(sheet: Sheet, was: Night) -> None:
    night = sheet.night
    if not night.best_of and not night.rounds:
        raise NotAllowed("The knockout has started, so it can’t become a night of rounds.")
    if not night.best_of or night.playoff_size != was.playoff_size:
        if playoffs.have_begun(sheet):
            raise NotAllowed("The playoffs have begun, so who is in them can’t change.")
        playoffs.unseed(sheet)
        if night.best_of and len(sheet.present) > 1:
            playoffs.seed(sheet)
        else:
            night.stage = Stage.ROUNDS
    under_way = [tie for tie in sheet.ties if not tie.settled and (tie.game_id or tie.played)]
    if night.best_of != was.best_of and under_way:
        raise NotAllowed("A tie is being played, so the length of ties can’t change now.")
    if not night.consolation and any(tie.has_a_result for tie in sheet.ties if tie.is_consolation):
        raise NotAllowed("The consolation has begun, so it can’t be dropped.")
