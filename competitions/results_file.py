"""A night from a file: a row for each game, or a row of totals for each player."""

import re
from dataclasses import dataclass, field, replace

from competitions import names, ranking, spreadsheet
from competitions.ranking import SPARE_CHAIR_SPREAD, Outcome, Standing, Totals
from competitions.spreadsheet import (
    GAME_POINTS,
    OPPONENT,
    PLAYER,
    ROUND,
    SCORE,
    SPREAD,
    THEIR_SCORE,
    WINS,
    Row,
    Unreadable,
)
from games.engine.rules import STANDARD

FORM = STANDARD
NO_ROUND = 0


@dataclass(slots=True)
class Results:
    """Each player is named as the file first spelled them."""

    totals: dict[str, Totals] = field(default_factory=dict)
    games: list[tuple[int, Outcome[str]]] = field(default_factory=list)  # each with its round

    @property
    def standings(self) -> list[Standing[str]]:
        by_name = {name: self.totals[name] for name in sorted(self.totals, key=names.alphabetical)}
        return ranking.rank(by_name, [outcome for _, outcome in self.games])


def read(data: bytes) -> Results:
    """Raises `Unreadable`."""
    rows = spreadsheet.rows_in(data)
    results = _games(rows) if rows and OPPONENT in rows[0].cells else _totals(rows)
    if not results.totals:
        raise Unreadable("There are no results under the header.")
    return results


def _games(rows: list[Row]) -> Results:
    spelled: dict[str, str] = {}
    sat: dict[tuple[int, str], int] = {}  # the row, by round and player
    games = []
    for row in rows:
        if not any(row.cells[heading] for heading in spreadsheet.OF_GAMES):
            continue  # It only announces a round.
        one, other = (_player(row, heading, spelled) for heading in (PLAYER, OPPONENT))
        if one == other:
            raise row.refused(f"{one or names.BYE} plays against themself")
        number = _round(row)
        for player in filter(None, (one, other) if number else ()):
            if (first := sat.setdefault((number, player), row.number)) != row.number:
                raise row.refused(
                    f"{player} plays twice in round {number}, here and in row {first}"
                )
        games.append((number, _outcome(row, one, other)))
    return Results(ranking.add_up(outcome for _, outcome in games), games)


def _outcome(row: Row, one: str | None, other: str | None) -> Outcome[str]:
    if not (one and other):
        return Outcome(one or other, None, SPARE_CHAIR_SPREAD)
    mine, theirs = (row.whole_number(heading) for heading in (SCORE, THEIR_SCORE))
    low, target = min(mine, theirs), FORM.target
    if max(mine, theirs) < target:
        raise row.refused(f"the game has no winner, as neither {mine} nor {theirs} is {target}")
    if low >= target:
        raise row.refused(f"the game has two winners, as both reached {target}")
    winner, loser = (one, other) if mine > theirs else (other, one)
    return Outcome(winner, loser, target - low, skunk=bool(FORM.skunks(low)))


def _round(row: Row) -> int:
    if not (cell := row.cells.get(ROUND, "")):
        return NO_ROUND
    number = re.sub(r"(?i)^(round|rd|r|#)\.?\s*|(st|nd|rd|th|\.)$", "", cell) or cell
    return replace(row, cells={ROUND: number}).whole_number(ROUND)


def _totals(rows: list[Row]) -> Results:
    results = Results()
    spelled: dict[str, str] = {}
    for row in rows:
        player = _player(row, PLAYER, spelled)
        if player is None or names.key_of(player).rstrip(":") in ("total", "totals"):
            continue
        if player in results.totals:
            raise row.refused(f"{player} has a row already, and a file holds one night")
        points, wins = row.whole_number(GAME_POINTS), row.whole_number(WINS)
        results.totals[player] = Totals(points, wins, row.whole_number(SPREAD, signed=True), None)
    return results


def _player(row: Row, heading: str, spelled: dict[str, str]) -> str | None:
    """None is the spare chair."""
    name = names.from_a_cell(row.cells[heading])
    if not name:
        raise row.refused(f"{heading} is empty")
    if names.is_the_spare_chair(name):
        return None
    try:
        return spelled.setdefault(names.key_of(name), names.member_name(name))
    except names.BadName as why:
        raise Unreadable(f"Row {row.number}, under {heading}: {why}") from None
