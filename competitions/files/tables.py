"""Finding the tables on a sheet: where each begins, and which column is which."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from competitions.files.headings import MOST_ROWS_ABOVE, Header
from competitions.files.spreadsheet import Page, Row, number_in
from games.engine.draws import sha256

Columns = Mapping[str, Mapping[int, str]]  # what was chosen, by a table's `key` and then by column
_MOST_TABLES = 400  # on a sheet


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
            rows.append(Row(number, cells, filled, record.index(filled[0])))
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
            tables.append(_table(number, headings, chosen))
            if is_results:
                tables[0].records[number] = record
        elif not tables or record == tables[-1].headings:
            continue
        elif len(tables) < _MOST_TABLES and _is_another_header(record):
            tables.append(_table(number, record, chosen))
        else:
            tables[-1].records[number] = record
    return tables


def _table(number: int, headings: list[str], chosen: Columns) -> Table:
    header, theirs = Header.of(headings), chosen.get(key_for(headings), {})
    meanings = tuple(theirs.get(n, each) for n, each in enumerate(header.meanings))
    return Table(number, headings, Header(meanings, is_chosen=bool(theirs)), {})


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
