"""A volunteer's spreadsheet, as rows of named cells."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from competitions.files.headings import OF_GAMES, OF_TOTALS, Header
from competitions.names import key_of

LARGEST = 1_000_000  # bytes
_MOST_COLUMNS = 16_384  # as in Excel
_MOST_LINES_ABOVE_THE_HEADER = 200
_MOST_LINES_IN_THE_HEADER = 16

_WHOLE_NUMBER = re.compile(
    r"'?(?P<sign>[-+]?) ?(?P<digits>[0-9]{1,3}[,. '][0-9]{3}|[0-9]{1,6})(?:[.,]0{1,2})?"
)
_SCIENTIFIC = re.compile(r"[-+]?[0-9](?:\.[0-9]+)?e\+?0?[0-5]")


class Unreadable(Exception):
    """It says why, in a sentence."""


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # as a spreadsheet shows it
    cells: dict[str, str]  # by heading
    filled: tuple[str, ...] = ()  # every cell that has something in it, under any heading
    indent: int = 0  # how many empty cells come before those

    def refused(self, why: str) -> Unreadable:
        return Unreadable(f"Row {self.number}: {why}.")

    def whole_number(self, heading: str, *, signed: bool = False) -> int:
        cell = self.cells[heading]
        if not cell:
            raise self.refused(f"{heading} is empty")
        if (value := number_in(cell)) is None:
            raise self.refused(f"{heading} is {cell[:30]!r}, which is not a whole number")
        if value < 0 and not signed:
            raise self.refused(f"{heading} is {value}, and can’t be less than 0")
        return value


def number_in(cell: str) -> int | None:
    """No figure in cribbage has a fraction, so three digits after a mark are thousands.

    >>> number_in("+1,204"), number_in("(55)"), number_in("121,00"), number_in("90.5")
    (1204, -55, 121, None)
    """
    if len(cell) > 30:
        return None
    plain = key_of(cell)
    if plain.startswith("(") and plain.endswith(")"):
        plain = f"-{plain[1:-1]}"
    if _SCIENTIFIC.fullmatch(plain):
        plain = f"{float(plain):.2f}"
    found = _WHOLE_NUMBER.fullmatch(plain)
    # 6.000 may as well be six, with three decimals.
    if not found or re.search("[.,]000$", plain):
        return None
    return int(found["sign"] + re.sub(r"\D", "", found["digits"]))


def rows_in(text: str) -> tuple[list[str], Iterator[Row]]:
    """The lines above the header, and the rows under it that aren't empty.

    Each row has a cell for OF_GAMES, or for OF_TOTALS.
    """
    lines = list(io.StringIO(text, newline=""))
    start, delimiter = _header_among(lines)
    return lines[:start], _rows(_records(lines, start, delimiter))


def _rows(records: Iterator[tuple[int, list[str]]]) -> Iterator[Row]:
    _, header = next(records)
    columns = Header(header).columns
    for number, record in records:
        tidy = [cell.strip() for cell in record]
        if record != header and (filled := tuple(filter(None, tidy))):
            cells = {name: "".join(tidy[n : n + 1]) for name, n in columns.items()}
            yield Row(number, cells, filled, tidy.index(filled[0]))


def _split(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)


def _records(lines: list[str], start: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """From the header on, each with the number of its row."""
    number = start
    try:
        for number, record in enumerate(_split(lines[start:], delimiter), start=start + 1):
            if any(record):
                yield number, record
    except csv.Error as error:
        advice = "Check its quotation marks, and that no cell is pages long"
        why = f"it can’t be split into cells ({error}). {advice}"
        raise Row(number + 1, {}).refused(why) from None


def _header_among(lines: list[str]) -> tuple[int, str]:
    """Its first line, and the delimiter: whichever splits it into the headings that we need."""
    nearest = None
    worded = (n for n, line in enumerate(lines) if line.strip(',;\t\r\n" '))
    for start in islice(worded, _MOST_LINES_ABOVE_THE_HEADER):
        row = Row(start + 1, {})
        for delimiter in ",;\t":
            try:
                cells = next(_split(lines[start : start + _MOST_LINES_IN_THE_HEADER], delimiter))
            except csv.Error:
                continue  # A title may have any quotation marks.
            if len(cells) > _MOST_COLUMNS:
                raise row.refused(f"it has {len(cells):,} cells, more than a spreadsheet holds")
            if not (header := Header(cells)).fault:
                return start, delimiter
            if header.is_near:
                nearest = nearest or row.refused(header.fault)
    if lines and "Ended (UTC)" in lines[0]:
        raise Unreadable("This is one player’s list of games, and not a night’s results.")
    raise nearest or Unreadable(
        f"No header was found. Save it as CSV, with the columns {', '.join(OF_GAMES)}; "
        f"or {', '.join(OF_TOTALS)}."
    )
