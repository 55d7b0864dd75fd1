"""A volunteer's spreadsheet, as rows of named cells."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass

from ftfy import guess_bytes

from competitions.names import key_of

LARGEST = 1_000_000  # bytes

ROUND, PLAYER, SCORE, OPPONENT = "Round", "Player", "Score", "Opponent"
THEIR_SCORE, GAME_POINTS, WINS, SPREAD = "Opponent score", "Game points", "Wins", "Spread"
OF_GAMES = (PLAYER, SCORE, OPPONENT, THEIR_SCORE)
OF_TOTALS = (PLAYER, GAME_POINTS, WINS, SPREAD)
_ALSO_CALLED = {
    ROUND: "rd|round no|round number",
    PLAYER: "name|player name|players",
    SCORE: "player score|players score",
    OPPONENT: "opp|opponent name",
    THEIR_SCORE: "opponents score|opp score",
    GAME_POINTS: "gp|game pts",
    WINS: "won|games won",
    SPREAD: "net spread|spread points",
}
_WHOLE_NUMBER = re.compile(r"'?([-+]?) ?([0-9]{1,6})(?:[.,]0{1,2})?|\(([0-9]{1,6})\)")


class Unreadable(Exception):
    """It says why, in a sentence."""


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # as a spreadsheet shows it
    cells: dict[str, str]  # by heading

    def refused(self, why: str) -> Unreadable:
        return Unreadable(f"Row {self.number}: {why}.")

    def whole_number(self, heading: str, *, signed: bool = False) -> int:
        cell = self.cells[heading]
        if not cell:
            raise self.refused(f"{heading} is empty")
        found = _WHOLE_NUMBER.fullmatch(re.sub("[–\N{MINUS SIGN}]", "-", key_of(cell)))
        if not found:
            raise self.refused(f"{heading} is {cell[:30]!r}, which is not a whole number")
        value = -int(found[3]) if found[3] else int(found[1] + found[2])
        if value < 0 and not signed:
            raise self.refused(f"{heading} is {value}, and can’t be less than 0")
        return value


def rows_in(data: bytes) -> list[Row]:
    """Those under the header that aren't empty. Each has a cell for OF_GAMES, or for OF_TOTALS."""
    if len(data) > LARGEST:
        raise Unreadable("This file is over 1 MB, which is the limit.")
    try:
        text, _ = guess_bytes(data)
    except UnicodeDecodeError:
        raise Unreadable("This file is cut short, or is not text. Save it again as CSV.") from None
    lines = list(io.StringIO(text, newline=""))
    start = _header_among(lines)
    (_, header), *records = _records(lines, start)
    columns = _columns(header)
    rows = (
        Row(number, {name: "".join(record[n : n + 1]).strip() for name, n in columns.items()})
        for number, record in records
        if record != header
    )
    return [row for row in rows if any(row.cells.values())]


def _records(lines: list[str], start: int) -> Iterator[tuple[int, list[str]]]:
    """From the header on, each with the number of its row."""
    number = start
    try:
        delimiter = csv.Sniffer().sniff(lines[start][:2000], delimiters=",;\t").delimiter
        records = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True, strict=True)
        for number, record in enumerate(records, start=start + 1):
            if any(record):
                yield number, record
    except csv.Error as error:
        why = f"it can’t be split into cells ({error}). Check its commas and quotation marks"
        raise Row(number + 1, {}).refused(why) from None


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


_HEADINGS = {
    _letters(name): heading
    for heading, others in _ALSO_CALLED.items()
    for name in (heading, *others.split("|"))
}


def _heading(cell: str) -> str | None:
    return _HEADINGS.get(_letters(cell))


def _header_among(lines: list[str]) -> int:
    for number, line in enumerate(lines):
        cells = re.findall("[^,;\t\r\n]{2,}", line)
        if len(cells) >= 3 and len(set(filter(None, map(_heading, cells)))) >= 3:
            return number
    raise Unreadable(
        f"No header was found. Save it as CSV, with the columns {', '.join(OF_GAMES)}; "
        f"or {', '.join(OF_TOTALS)}."
    )


def _columns(header: list[str]) -> dict[str, int]:
    found = list(_headings(header))
    names = [name for name, _ in found]
    nearest = min(OF_GAMES, OF_TOTALS, key=lambda kind: len(set(kind) - set(names)))
    for name in nearest:
        if (times := names.count(name)) != 1:
            raise Unreadable(f"The header has {'more than one' if times else 'no'} {name} column.")
    return {name: n for name, n in found if name in nearest or (name, nearest) == (ROUND, OF_GAMES)}


def _headings(header: list[str]) -> Iterator[tuple[str, int]]:
    names = [_heading(cell) for cell in header]
    for n, name in enumerate(names):
        if name == SCORE and names.count(SCORE) == 2 and names[n - 1 : n] == [OPPONENT]:
            yield THEIR_SCORE, n
        elif name:
            yield name, n
