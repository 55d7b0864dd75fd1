"""A sheet's rows, gathered into the nights that they are of, and each night's results."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from competitions import names, ranking
from competitions.files import dates, file_games, file_honours, file_totals
from competitions.files.asides import Asides
from competitions.files.dating import Calendar
from competitions.files.file_names import Spellings
from competitions.files.headings import (
    DATE,
    EVENT,
    FORM,
    NIGHT,
    OF_GAMES,
    OF_PEGS,
    OPPONENT,
    PLAYER,
    SCORE,
    THEIR_SCORE,
    is_a_download,
)
from competitions.files.results import Person, Results
from competitions.files.spreadsheet import Page, Row, on_sheet
from competitions.files.tables import Table
from competitions.ranking import Given, Totals
from games.engine.rules import RULES, STANDARD, Rules
from web.cells import name_in

_MOST_COLUMNS = 40  # in which nights are looked for
_A_COLUMN_A_NIGHT = "it has a column for each night. Give each night its own rows or its own sheet"


@dataclass(frozen=True, slots=True)
class Block:
    """Rows that follow one another in a table, and name their night in the same words."""

    sheet: str
    kind: tuple[str, ...]
    called: str
    rows: list[Row]

    @property
    def is_ours(self) -> bool:
        return is_a_download(self.rows[0].cells)


class _Night(NamedTuple):
    when: object
    among: object  # what tells it from another of that date


def blocks_on(page: Page, tables: list[Table]) -> list[Block]:
    asides = Asides(page.name, [row for n, row in page.rows.items() if n < tables[0].number])
    blocks = []
    with on_sheet(page.name):
        for table in tables:
            if fault := _is_week_by_week(table) * _A_COLUMN_A_NIGHT or table.header.fault:
                raise Row(table.number, {}).refused(fault)
            rows = asides.taken_from(table.rows)
            blocks += [
                Block(page.name, table.header.kind, called, [row for _, row in its])
                for (called, _), its in groupby(rows, lambda each: (each[0], _number(each[1])))
            ]
    return blocks


def _is_week_by_week(table: Table) -> bool:
    """Its Total would otherwise pass for one night's pegs."""
    nights = sum(dates.names_a_night(each[:40]) for each in table.headings[:_MOST_COLUMNS])
    return nights > 1 and table.header.kind == OF_PEGS and not table.header.is_chosen


def _number(row: Row) -> str:
    """A season's workbook numbers its nights, as a date may have two."""
    return row.cells.get(NIGHT, "") if is_a_download(row.cells) and DATE in row.cells else ""


def by_night(blocks: list[Block], calendar: Calendar) -> list[list[Block]]:
    """A night keeps to one sheet and one kind of table, but for a season's own workbook."""
    nights: dict[_Night, dict[tuple[str, ...], Block]] = {}
    for block in blocks:
        when = calendar.days.get(block.called) or dates.words_of(block.called)
        among = _number(block.rows[0]) or (block.sheet, block.kind)
        its = nights.setdefault(_Night(when, among), {})
        whole = its.setdefault(block.kind, Block(block.sheet, block.kind, block.called, []))
        whole.rows.extend(block.rows)
    return [list(each.values()) for each in nights.values() if any(map(_was_played, each.values()))]


def _was_played(block: Block) -> bool:
    """A sheet may be made ready, with names or pairings, weeks ahead."""
    if block.is_ours:
        return True
    if block.kind != OF_GAMES:
        with on_sheet(block.sheet):
            return file_totals.has_a_winner(block.rows)
    cells = [row.cells for row in block.rows]
    is_all_byes = all(
        any(names.is_the_spare_chair(e[s]) for s in (PLAYER, OPPONENT)) for e in cells
    )
    return is_all_byes or any(each[SCORE] or each[THEIR_SCORE] for each in cells)


def results_of(blocks: list[Block], form: Rules | None, spellings: Spellings) -> Results:
    """Where it has both games and totals, the figures come from the games."""
    first = blocks[0]
    cells = first.rows[0].cells if first.is_ours else {}
    night = Results(
        RULES.get(cells.get(FORM, "").lower()) or form or STANDARD,
        has_only_pegs=first.kind == OF_PEGS,
        title=names.tidied(name_in(cells.get(EVENT, "")[:200]))[: names.LONGEST_NAME],
        called=first.called,
        sheet=first.sheet,
        row=first.rows[0].number,
    )
    for block in sorted(blocks, key=lambda each: each.kind != OF_GAMES):
        with on_sheet(block.sheet):
            (_add_games if block.kind == OF_GAMES else _add_totals)(night, block, spellings)
    night.totals |= {side: each.totals for side, each in night.given.items()}
    night.sides |= {side: _people(side, spellings) for side in night.totals}
    typed = (row for block in blocks if not block.is_ours for row in block.rows)
    with on_sheet(first.sheet):
        guests = {name for row in typed for name in spellings.guests(row)}
    for people in night.sides.values():
        night.people |= {name: night.people.get(name, Person(name in guests)) for name in people}
    return night


def _people(side: str, spellings: Spellings) -> tuple[str, ...]:
    return spellings.pairs.get(side, (side,))


def _add_games(night: Results, block: Block, spellings: Spellings) -> None:
    listed, waiting = file_games.games_in(block.rows, night.form, spellings)
    night.games = [(each.round, each.outcome) for each in listed]
    night.totals = ranking.add_up((each.outcome for each in listed), night.form.target)
    night.given = {side: Given(Totals()) for side in waiting if side not in night.totals}


def _add_totals(night: Results, block: Block, spellings: Spellings) -> None:
    if not night.games:
        night.given = file_totals.totals_in(block.rows, night.form, spellings)
    for row in block.rows if block.is_ours else ():
        side = spellings.side(row, PLAYER)
        night.sides[side] = _people(side, spellings)
        night.people.update(zip(night.sides[side], file_honours.people_in(row), strict=False))
