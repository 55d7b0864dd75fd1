"""Reading a results file, of one night or many. Nothing here knows of a club.

`workbook` or `delimited` makes its pages, `tables` finds their columns, `blocks` gathers their rows
into nights, and `dating` gives those their dates.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date

from competitions.files import blocks, dating, delimited, summaries, workbook
from competitions.files.file_names import Spellings
from competitions.files.headings import OF_GAMES, OF_TOTALS
from competitions.files.results import Results, place_of
from competitions.files.spreadsheet import LARGEST, Page, Unreadable
from competitions.files.tables import Columns, Table, tables_on
from competitions.limits import NIGHTS_PER_FILE, ROWS_PER_FILE
from competitions.seasons.counting import ALL, BEST, TWELVE, Counting
from games.engine.rules import Rules
from web import decoding
from web.decoding import Decoded

RANKED_BY = "Ranked by "  # begins a line of a season's workbook


@dataclass(frozen=True, slots=True)
class Choices:
    """What its reader is told, which the file may not say."""

    form: Rules | None = None
    order: str | None = None  # one of `dating.ORDERS`
    year: int | None = None  # of the first night
    columns: Columns = field(default_factory=dict)
    left_out: Collection[str] = ()  # sheets


@dataclass(frozen=True, slots=True)
class File:
    pages: list[Page]
    decoded: Decoded | None  # if it is text

    def tables(self, choices: Choices) -> list[tuple[Page, list[Table]]]:
        kept = (page for page in self.pages if page.name not in choices.left_out)
        return [(page, tables_on(page, choices.columns)) for page in kept]


@dataclass(frozen=True, slots=True)
class Reading:
    nights: list[Results]  # by date, and then in the file's order
    skipped: list[str]  # a sentence for each sheet or table that wasn't read
    calendar: dating.Calendar
    counting: Counting | None  # if it is a season's own workbook


def opened(data: bytes, encoding: str | None = None) -> File:
    """Its contents say what kind it is. Raises `Unreadable`."""
    if len(data) > LARGEST:
        raise Unreadable("This file is over 1 MB, which is the limit.")
    if workbook.is_one(data):
        file = File(workbook.pages_in(data), None)
    else:
        try:
            decoded = decoding.decode(data, encoding)
        except decoding.Undecodable as why:
            raise Unreadable(str(why)) from None
        if "Ended (UTC)" in decoded.text.partition("\n")[0]:
            raise Unreadable("This is one player’s list of games, and not a night’s results.")
        file = File([delimited.page_of(decoded.text)], decoded)
    if sum(len(page.rows) for page in file.pages) > ROWS_PER_FILE:
        raise Unreadable(f"This file has over {ROWS_PER_FILE:,} rows, which is the limit.")
    return file


def read(file: File, choices: Choices) -> Reading:
    """Raises `Unreadable`."""
    sheets = file.tables(choices)
    skipped = summaries.sheets_to_skip(sheets)
    sheets = [(page, tables) for page, tables in sheets if page.name not in skipped]
    if not sheets:
        raise Unreadable(
            f"No header was found. Results need the columns {', '.join(OF_GAMES)}; "
            f"or {', '.join(OF_TOTALS)}."
        )
    found = [block for page, tables in sheets for block in blocks.blocks_on(page, tables)]
    written: dict[str, str] = {}
    for block in found:
        written.setdefault(block.called, place_of(block.sheet, block.rows[0].number))
    calendar = dating.settle(written, choices.order, choices.year)
    by_night = blocks.by_night(found, calendar)
    nights = _nights(by_night, calendar, choices.form)
    used = {block.sheet for its in by_night for block in its}
    skipped |= {page.name: summaries.NO_RESULTS for page, _ in sheets if page.name not in used}
    notes = [f"Sheet “{name}” was skipped, as {why}." for name, why in skipped.items()]
    for night, its in zip(list(nights), by_night, strict=True):
        others = [each for each in nights if each is not night]
        is_apart = all(each.sheet != night.sheet or each.games for each in others)
        if is_apart and not its[0].is_ours and summaries.repeats(night, others):
            nights = others
            notes.append(f"{night.where}: this table was skipped, as {summaries.A_SUMMARY}.")
    nights.sort(key=lambda each: each.date or date.max)
    return Reading(nights, notes, calendar, _counting_of(file))


def _nights(
    by_night: list[list[blocks.Block]], calendar: dating.Calendar, form: Rules | None
) -> list[Results]:
    if len(by_night) > NIGHTS_PER_FILE:
        raise Unreadable(f"This file has over {NIGHTS_PER_FILE} nights, which is the limit.")
    spellings = Spellings()
    nights = [blocks.results_of(each, form, spellings) for each in by_night]
    for night in nights:
        night.date = calendar.days.get(night.called)
    if empty := next((each for each in nights if not each.sides), None):
        raise Unreadable(f"{empty.where}: this night has no results.")
    if not nights:
        raise Unreadable("There are no results under the header.")
    return nights


def _counting_of(file: File) -> Counting | None:
    line = "".join(file.pages[0].rows.get(2, []))[:200]
    best = int(found[0]) if (found := re.search(r"[1-9][0-9]{0,2}", line)) else 1
    ways = [Counting(TWELVE)] + [
        Counting(way, n, pegs) for way, n in ((ALL, 0), (BEST, best)) for pegs in (False, True)
    ]
    return next((way for way in ways if line == RANKED_BY + way.in_words), None)
