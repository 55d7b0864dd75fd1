"""A CSV file as a sheet, whether commas, semicolons or tabs part its cells."""

import csv
import io
from collections.abc import Iterator
from itertools import chain, islice

from competitions.files.headings import MOST_ROWS_ABOVE, Header
from competitions.files.spreadsheet import Page, Row

_DELIMITERS = ",;\t"
_MOST_COLUMNS = 16_384  # as in Excel
_MOST_LINES_IN_THE_HEADER = 16


def page_of(text: str) -> Page:
    lines = list(io.StringIO(text, newline=""))
    start, delimiter = _header_among(lines)
    # A title may have any quotation marks, and its commas part nothing.
    titles = ([line.strip(',;\t\r\n" ')] for line in lines[:start])
    return Page.of(chain(enumerate(titles, start=1), _records(lines, start, delimiter)))


def _split(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)


def _records(lines: list[str], start: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """From the header on, each with the number of its row."""
    number = start
    try:
        for number, record in enumerate(_split(lines[start:], delimiter), start=start + 1):
            yield number, record
    except csv.Error as error:
        advice = "Check its quotation marks, and that no cell is pages long"
        why = f"it can’t be split into cells ({error}). {advice}"
        raise Row(number + 1, {}).refused(why) from None


def _header_among(lines: list[str]) -> tuple[int, str]:
    """Its first line, and the delimiter: whichever splits it into the headings that we need."""
    worded = (n for n, line in enumerate(lines) if line.strip(',;\t\r\n" '))
    for start in islice(worded, MOST_ROWS_ABOVE):
        for delimiter in _DELIMITERS:
            try:
                cells = next(_split(lines[start : start + _MOST_LINES_IN_THE_HEADER], delimiter))
            except csv.Error:
                continue
            if len(cells) > _MOST_COLUMNS:
                why = f"it has {len(cells):,} cells, more than a spreadsheet holds"
                raise Row(start + 1, {}).refused(why)
            if not Header.of(cells).fault:
                return start, delimiter
    return 0, max(_DELIMITERS, key="".join(lines[:MOST_ROWS_ABOVE]).count)
