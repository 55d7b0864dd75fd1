"""A night with a row for each player: their totals, their card in one cell, or their pegs."""

import re
from collections import Counter
from dataclasses import replace

from competitions import names
from competitions.files import dates
from competitions.files.file_names import Spellings
from competitions.files.headings import (
    CARD,
    FROM_GOOD_NIGHTS,
    GAME_POINTS,
    GAMES,
    MINUS,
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
_FIGURES = (GAME_POINTS, WINS, SPREAD, PEGS)
_NO_FIGURE = re.compile(r"[-–—.]*|x|a|abs\.?|absent|away|dnp|n/a", re.I)
_WON_AND_LOST = re.compile(r"'?(\d+) ?[-/:] ?\d+")
_CARD = re.compile(
    r"(?P<points>\d+) ?[-/] ?(?P<wins>\d+)"
    r"(?:[ /,(]*(?P<sign>[-+ /]|plus|minus) ?(?P<spread>\d+)\)?|[ /,]+(?P<even>even))?"
)


def _figures(row: Row) -> list[int | None]:
    """Someone who was away has none: their cells are blank, or hold a formula's noughts.

    Whoever lost every game has 0 wins too, but with a spread that is below 0 or left out.
    """
    found = {each: number_in(row.cells[each]) for each in _FIGURES if _is_given(row, each)}
    has_lost = WINS in found and (SPREAD not in found or is_a_download(row.cells))
    return list(found.values()) if has_lost or set(found.values()) != {0} else []


def has_a_winner(rows: list[Row]) -> bool:
    """Formulas give everyone 0 on a night that is still to come."""
    return any(each != 0 for row in rows for each in _figures(_spelled_out(row)))


def totals_in(rows: list[Row], form: Rules, spellings: Spellings) -> dict[str, Given]:
    rows = [row for row in map(_spelled_out, rows) if _figures(row)]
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


def _spelled_out(row: Row) -> Row:
    """With game points, wins and spread each in a cell of its own."""
    figures = _on_its_card(row) if CARD in row.cells else {}
    if record := _WON_AND_LOST.fullmatch(names.key_of(row.cells.get(WINS, "")[:30])):
        figures[WINS] = record[1]
    if SPREAD not in row.cells and row.cells.keys() >= {PLUS, MINUS}:
        plus, minus = _if_given(row, PLUS), _if_given(row, MINUS, signed=True)
        figures[SPREAD] = "" if plus is minus is None else str((plus or 0) - abs(minus or 0))
    return replace(row, cells=row.cells | figures)


def _on_its_card(row: Row) -> dict[str, str]:
    if not _is_given(row, CARD) or row.cells[CARD] == "0":
        return dict.fromkeys((GAME_POINTS, WINS, SPREAD), "")
    if not (card := _CARD.fullmatch(names.key_of(cell := row.cells[CARD][:30]))):
        raise row.refused(f"{CARD} is {cell!r}, and not points, wins and spread, as in 12/5 +94")
    spread = (
        "0" if card["even"] else "-" * (card["sign"] in ("-", "minus")) + (card["spread"] or "")
    )
    return {GAME_POINTS: card["points"], WINS: card["wins"], SPREAD: spread}


def _is_given(row: Row, heading: str) -> bool:
    return not _NO_FIGURE.fullmatch(row.cells.get(heading, ""))


def _if_given(row: Row, heading: str, *, signed: bool = False) -> int | None:
    return row.whole_number(heading, signed=signed) if _is_given(row, heading) else None


def _adds_up(row: Row, above: list[Row]) -> bool:
    """A row of sums needs no name."""
    return len(above) > 1 and all(
        number_in(row.cells[heading]) == sum(number_in(each.cells[heading]) or 0 for each in above)
        for heading in ((GAME_POINTS, WINS) if WINS in row.cells else (PEGS,))
    )


def _plus(row: Row) -> int | None:
    """Someone who won nothing may have a blank."""
    return number_in(row.cells[PLUS]) if _is_given(row, PLUS) else 0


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
    if number_in(cell := row.cells[WINS][:30]) is None and dates.day_in(cell):
        advice = "A spreadsheet makes 6-3 a date, so format the column as text and type it again"
        raise row.refused(f"{WINS} is the date {cell!r}. {advice}")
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
