"""A results file with a row of totals for each player."""

from collections import Counter
from dataclasses import replace

from competitions import names
from competitions.files.file_names import Spellings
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
        is_a_sum = not cell and row is rows[-1] and _adds_up(row, list(theirs.values()))
        if is_a_sum or names.is_the_spare_chair(cell):
            continue
        if (player := spellings.player(row, PLAYER)) in theirs:
            raise row.refused(f"{player} has a row already, and a file holds one night")
        theirs[player] = row
    most_wins = max((number_in(row.cells[WINS]) or 0 for row in theirs.values()), default=0)
    totals = {player: _totals(row, form, most_wins) for player, row in theirs.items()}
    if _has_plus_points(theirs, totals, form):
        totals = {player: replace(totals[player], plus=_plus(theirs[player])) for player in totals}
    level = Counter(totals.values())
    given = {}
    for player, row in theirs.items():
        # Only games together part two who are level on all four, and the places show how they went.
        is_one_of_two = level[totals[player]] == 2 and totals[player].plus is not None
        place = number_in(row.cells.get(PLACE, "")) if is_one_of_two else None
        given[player] = Given(totals[player], place, *_of_a_season(row, totals[player]))
    return given


def _adds_up(row: Row, above: list[Row]) -> bool:
    """A row of sums needs no name."""
    return len(above) > 1 and all(
        number_in(row.cells[heading]) == sum(number_in(each.cells[heading]) or 0 for each in above)
        for heading in (GAME_POINTS, WINS)
    )


def _plus(row: Row) -> int | None:
    """Someone who won nothing may have a blank."""
    return number_in(row.cells.get(PLUS) or "0")


def _has_plus_points(rows: dict[str, Row], totals: dict[str, Totals], form: Rules) -> bool:
    """A volunteer's Plus may mean something else, so it counts only if all of it could be."""
    return any(row.cells.get(PLUS) for row in rows.values()) and all(
        (plus := _plus(rows[player])) is not None
        and max(each.wins, each.spread or 0) <= plus <= each.wins * form.target
        for player, each in totals.items()
    )


def _totals(row: Row, form: Rules, most_wins: int) -> Totals:
    points, wins = row.whole_number(GAME_POINTS), row.whole_number(WINS)
    spread = row.whole_number(SPREAD, signed=True)
    won = f"{wins} win{'s' * (wins != 1)}"
    if not WIN * wins <= points <= SKUNK * wins:
        raise row.refused(f"{won} can’t make {points} game points, as each makes 2 or 3")
    if wins > _MOST_GAMES:
        raise row.refused(f"{won} are more than a season holds")
    # A season's file may not say that it is one, but its leader has won a good share of the games.
    games = max(MOST_ROUNDS * (number_in(row.cells.get(NIGHTS, "")) or 1), 3 * most_wins)
    if not -min(games, _MOST_GAMES) * form.target <= spread <= wins * form.target:
        raise row.refused(f"{won} can’t make a spread of {spread:+}")
    return Totals(points, wins, spread, plus=None, games=None, skunked=None, pegs=None)


def _of_a_season(row: Row, totals: Totals) -> tuple[int | None, int | None]:
    if not (row.cells.get(NIGHTS) and row.cells.get(FROM_GOOD_NIGHTS)):
        return None, None
    nights, points = row.whole_number(NIGHTS), row.whole_number(FROM_GOOD_NIGHTS)
    if points > totals.game_points:
        raise row.refused(f"{FROM_GOOD_NIGHTS} is {points}, more than all their game points")
    return nights, points
