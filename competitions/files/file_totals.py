"""A night with a row for each player: their totals, their card in one cell, or their pegs."""

import re
from collections import Counter
from dataclasses import replace

from competitions import names
from competitions.files.file_names import Spellings
from competitions.files.headings import (
    CARD,
    FROM_GOOD_NIGHTS,
    GAME_POINTS,
    GAMES,
    NIGHTS,
    PEGS,
    PLACE,
    PLAYER,
    PLUS,
    SKUNKED,
    SPREAD,
    WINS,
    is_a_download,
)
from competitions.files.spreadsheet import Row, number_in
from competitions.limits import MOST_ROUNDS, NIGHTS_PER_SEASON
from competitions.ranking import SKUNK, WIN, Given, Totals
from games.engine.rules import Rules

_MOST_GAMES = MOST_ROUNDS * NIGHTS_PER_SEASON  # as the file may be a whole season's
_FIGURES = (GAME_POINTS, WINS, SPREAD, CARD, PEGS)
_NO_FIGURE = re.compile(r"[-–—.]*|x|a|abs\.?|absent|away|dnp|n/a", re.I)
_CARD = re.compile(
    r"(?P<points>\d+) ?[-/] ?(?P<wins>\d+)"
    r"(?:[ /,(]*(?P<sign>[-+ /]|plus|minus) ?(?P<spread>\d+)\)?|[ /,]+(?P<even>even))?"
)


def _has_figures(row: Row) -> bool:
    """Someone who was absent has none, though a formula may give them 0 pegs."""
    cells = [row.cells.get(each, "") for each in (GAME_POINTS, WINS, SPREAD, CARD)]
    return not all(map(_NO_FIGURE.fullmatch, [*cells, row.cells.get(PEGS, "").lstrip("0")]))


def _is_all_noughts(row: Row) -> bool:
    """They were absent too, as someone who lost every game has a spread below 0."""
    figures = [number_in(row.cells.get(each, "")) for each in (GAME_POINTS, WINS, SPREAD)]
    return figures == [0, 0, 0] and not is_a_download(row.cells)


def has_a_winner(rows: list[Row]) -> bool:
    """Formulas give everyone 0 on a night that is still to come."""
    cells = (row.cells.get(each, "") for row in rows for each in _FIGURES)
    return any(not _NO_FIGURE.fullmatch(each.lstrip("0")) for each in cells)


def totals_in(rows: list[Row], form: Rules, spellings: Spellings) -> dict[str, Given]:
    carded = (_with_its_card(row) for row in rows if _has_figures(row))
    rows = [row for row in carded if not _is_all_noughts(row)]
    theirs: dict[str, Row] = {}
    for row in rows:
        cell = row.cells[PLAYER]
        is_a_sum = not cell and row is rows[-1] and _adds_up(row, list(theirs.values()))
        if is_a_sum or names.is_the_spare_chair(cell):
            continue
        if (player := spellings.side(row, PLAYER)) in theirs:
            raise row.refused(
                f"{player} has a row already on this night, in row {theirs[player].number}"
            )
        theirs[player] = row
    most_wins = max((number_in(row.cells.get(WINS, "")) or 0 for row in theirs.values()), default=0)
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


def _with_its_card(row: Row) -> Row:
    if CARD not in row.cells:
        return row
    if not (card := _CARD.fullmatch(names.key_of(cell := row.cells[CARD][:30]))):
        raise row.refused(f"{CARD} is {cell!r}, and not points, wins and spread, as in 12/5 +94")
    spread = (
        "0" if card["even"] else "-" * (card["sign"] in ("-", "minus")) + (card["spread"] or "")
    )
    figures = {GAME_POINTS: card["points"], WINS: card["wins"], SPREAD: spread}
    return replace(row, cells=row.cells | figures)


def _if_given(row: Row, heading: str, *, signed: bool = False) -> int | None:
    is_blank = _NO_FIGURE.fullmatch(row.cells.get(heading, ""))
    return None if is_blank else row.whole_number(heading, signed=signed)


def _adds_up(row: Row, above: list[Row]) -> bool:
    """A row of sums needs no name."""
    return len(above) > 1 and all(
        number_in(row.cells[heading]) == sum(number_in(each.cells[heading]) or 0 for each in above)
        for heading in ((GAME_POINTS, WINS) if WINS in row.cells else (PEGS,))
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
    if WINS not in row.cells:
        return Totals(0, 0, None, None, None, None, row.whole_number(PEGS))
    points, wins = row.whole_number(GAME_POINTS), row.whole_number(WINS)
    spread = _if_given(row, SPREAD, signed=True)
    won = f"{wins} win{'s' * (wins != 1)}"
    if not WIN * wins <= points <= SKUNK * wins:
        raise row.refused(f"{won} can’t make {points} game points, as each makes 2 or 3")
    if wins > _MOST_GAMES:
        raise row.refused(f"{won} are more than a season holds")
    # A season's file may not say that it is one, but its leader has won a good share of the games.
    games = max(MOST_ROUNDS * (number_in(row.cells.get(NIGHTS, "")) or 1), 3 * most_wins)
    if not -min(games, _MOST_GAMES) * form.target <= (spread or 0) <= wins * form.target:
        raise row.refused(f"{won} can’t make a spread of {spread:+}")
    is_ours = is_a_download(row.cells)  # A volunteer's Games may be those that were won.
    played, skunked = (_if_given(row, each) if is_ours else None for each in (GAMES, SKUNKED))
    return Totals(points, wins, spread, None, played, skunked, _if_given(row, PEGS))


def _of_a_season(row: Row, totals: Totals) -> tuple[int | None, int | None]:
    if not (row.cells.get(NIGHTS) and row.cells.get(FROM_GOOD_NIGHTS)):
        return None, None
    nights, points = row.whole_number(NIGHTS), row.whole_number(FROM_GOOD_NIGHTS)
    if points > totals.game_points:
        raise row.refused(f"{FROM_GOOD_NIGHTS} is {points}, more than all their game points")
    return nights, points
