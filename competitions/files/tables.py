"""Finding the tables on a sheet: where each begins, and which column is which."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import islice

from competitions.files import dates
from competitions.files.file_names import with_whole_names
from competitions.files.headings import DATE, MOST_ROWS_ABOVE, OF_GAMES, Header
from competitions.files.spreadsheet import Page, Row, number_in
from games.engine.draws import sha256

Columns = Mapping[str, Mapping[int, str]]  # what was chosen, by a table's `key` and then by column
_MOST_TABLES = 400  # on a sheet
_MOST_COLUMNS = 40  # in which dates are looked for


@dataclass(frozen=True, slots=True)
class Table:
    number: int  # of its first row
    headings: list[str]  # as they are written; blank if it has none
    header: Header
    records: dict[int, list[str]]

    @property
    def key(self) -> str:
        return key_for(self.headings)

    @property
    def rows(self) -> list[Row]:
        columns, rows = self.header.columns, []
        for number, record in self.records.items():
            cells = {name: "".join(record[n : n + 1]) for name, n in columns.items()}
            filled = tuple(filter(None, record))
            rows.append(Row(number, with_whole_names(cells), filled, record.index(filled[0])))
        return rows


def key_for(what: object) -> str:
    """A short name for it in a form, which stays the same if the file grows."""
    return sha256(ascii(what))[:10]


def tables_on(page: Page, chosen: Columns) -> list[Table]:
    """If it knows none of the headings, its best guess has a header with a `fault`."""
    first = _first_row(page)
    tables: list[Table] = []
    for number, record in page.rows.items() if first else ():
        if number == first:
            is_results = bool(Header.of(record).fault) and _has_a_number(record)
            headings = [""] * len(record) if is_results else record
            tables.append(Table(number, headings, Header.of(headings), {}))
            if is_results:
                tables[0].records[number] = record
        elif not tables or record == tables[-1].headings:
            continue
        elif len(tables) < _MOST_TABLES and _is_another_header(record):
            tables.append(Table(number, record, Header.of(record), {}))
        else:
            tables[-1].records[number] = record
    return [_as_chosen(_with_its_dates(each), chosen) for each in tables]


def _with_its_dates(table: Table) -> Table:
    """Dates beside games are theirs, under any heading. Beside a player they may be birthdays."""
    meanings, records = table.header.meanings, list(islice(table.records.values(), 20))
    for n, heading in enumerate(table.headings[:_MOST_COLUMNS] if DATE not in meanings else ()):
        if not meanings[n] and (not heading or table.header.kind == OF_GAMES):
            cells = [each[n][:40] for each in records if each[n:] and each[n]]
            if cells and records[0][n:] and records[0][n] and all(map(_is_a_date, cells)):
                return replace(table, header=Header((*meanings[:n], DATE, *meanings[n + 1 :])))
    return table


def _is_a_date(cell: str) -> bool:
    day = dates.day_in(cell)
    return bool(day and day.year and dates.begins_with_a_night(cell))


def _as_chosen(table: Table, chosen: Columns) -> Table:
    theirs = chosen.get(table.key, {})
    meanings = tuple(theirs.get(n, each) for n, each in enumerate(table.header.meanings))
    return replace(table, header=Header(meanings, is_chosen=bool(theirs)))


def _has_a_number(record: list[str]) -> bool:
    return any(number_in(cell) is not None for cell in record if cell)


def _is_another_header(record: list[str]) -> bool:
    return not any(map(str.isdigit, record)) and not Header.of(record).fault


def _first_row(page: Page) -> int | None:
    top = dict(islice(page.rows.items(), MOST_ROWS_ABOVE))
    near = None
    for number, record in top.items():
        if not (header := Header.of(record)).fault:
            return number
        if near is None and header.is_near and not _has_a_number(record):
            near = number
    # Failing those, it is the first row that is about as full as any, over some figures.
    widths = {number: sum(map(bool, record)) for number, record in top.items()}
    least = max(2, 0.7 * max(widths.values(), default=0))
    wide = [number for number in top if widths[number] >= least]
    return near or (wide[0] if any(_has_a_number(top[each]) for each in wide) else None)
