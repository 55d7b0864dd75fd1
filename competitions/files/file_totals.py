"""A results file with a row of totals for each player."""

from collections import Counter
from dataclasses import replace

from competitions import names
from competitions.files.file_names import Spellings, is_the_sum
from competitions.files.headings import (
    FROM_GOOD_NIGHTS,
    GAME_POINTS,
    NIGHTS,
    PLACE,
    PLAYER,
    PLUS,
    SPREAD,
    WINS,
)
from competitions.files.spreadsheet import Row, number_in
from competitions.limits import MOST_ROUNDS, NIGHTS_PER_SEASON
from competitions.ranking import SKUNK, WIN, Given, Totals
from games.engine.rules import Rules

_MOST_GAMES = MOST_ROUNDS * NIGHTS_PER_SEASON  # as the file may be a whole season's


def totals_in(rows: list[Row], form: Rules) -> dict[str, Given]:
    spellings = Spellings()
    theirs: dict[str, Row] = {}
    for row in rows:
        cell = row.cells[PLAYER]
        if names.is_the_spare_chair(cell) or is_the_sum(cell):
            continue
        if (player := spellings.player(row, PLAYER)) in theirs:
            raise row.refused(f"{player} has a row already, and a file holds one night")
        theirs[player] = row
    totals = {player: _totals(row, form) for player, row in theirs.items()}
    if not _has_plus_points(theirs, totals):
        totals = {player: replace(each, plus=None) for player, each in totals.items()}
    level = Counter(totals.values())
    given = {}
    for player, row in theirs.items():
        # Only games together part two who are level on all four, and the places show how they went.
        is_one_of_two = level[totals[player]] == 2 and totals[player].plus is not None
        place = number_in(row.cells.get(PLACE, "")) if is_one_of_two else None
        given[player] = Given(totals[player], place, *_of_a_season(row, totals[player]))
    return given


def _has_plus_points(rows: dict[str, Row], totals: dict[str, Totals]) -> bool:
    """Someone who won nothing may have a blank."""
    winners = [row for player, row in rows.items() if totals[player].wins]
    any_given = any(row.cells.get(PLUS) for row in rows.values())
    return any_given and all(row.cells[PLUS] for row in winners)


def _totals(row: Row, form: Rules) -> Totals:
    points, wins = row.whole_number(GAME_POINTS), row.whole_number(WINS)
    spread = row.whole_number(SPREAD, signed=True)
    won = f"{wins} win{'s' * (wins != 1)}"
    if not WIN * wins <= points <= SKUNK * wins:
        raise row.refused(f"{won} can’t make {points} game points, as each makes 2 or 3")
    if wins > _MOST_GAMES:
        raise row.refused(f"{won} are more than a season holds")
    if not -_MOST_GAMES * form.target <= spread <= wins * form.target:
        raise row.refused(f"{won} can’t make a spread of {spread:+}")
    if not row.cells.get(PLUS):
        return Totals(points, wins, spread)
    plus = row.whole_number(PLUS)
    if not max(wins, spread) <= plus <= wins * form.target:
        raise row.refused(f"{won} and a spread of {spread:+} can’t go with {plus} plus points")
    return Totals(points, wins, spread, plus)


def _of_a_season(row: Row, totals: Totals) -> tuple[int | None, int | None]:
    if not (row.cells.get(NIGHTS) and row.cells.get(FROM_GOOD_NIGHTS)):
        return None, None
    nights, points = row.whole_number(NIGHTS), row.whole_number(FROM_GOOD_NIGHTS)
    if points > totals.game_points:
        raise row.refused(f"{FROM_GOOD_NIGHTS} is {points}, more than all their game points")
    return nights, points
