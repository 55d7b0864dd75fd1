"""Telling a workbook's results from what only repeats them, or is about something else."""

import re
from collections import Counter

from competitions.files import dates
from competitions.files.headings import DATE, NIGHT, OF_GAMES, OF_PEGS
from competitions.files.results import Results
from competitions.files.spreadsheet import Page
from competitions.files.tables import Table

NO_RESULTS, A_SUMMARY = "it holds no results", "it is a summary"
_SUMMING_UP = re.compile(
    r"\b(standings?|summary|season|totals?|league|overall|rankings?|leaders?|leaderboard|ytd"
    r"|stats|statistics|averages?|honou?rs|week by week)\b",
    re.I,
)


def sheets_to_skip(sheets: list[tuple[Page, list[Table]]]) -> dict[str, str]:
    """By name, with the reason. They are not read, so a fault in one does no harm."""
    skipped = {}
    for page, tables in sheets:
        if page.is_hidden:
            skipped[page.name] = "it is hidden"
        elif not page.rows:
            skipped[page.name] = "it is empty"
        elif not tables or not _looks_like_results(page, tables[0]):
            skipped[page.name] = A_SUMMARY if _SUMMING_UP.search(page.name) else NO_RESULTS
    left = [(page, tables[0]) for page, tables in sheets if page.name not in skipped]
    sums = [page.name for page, table in left if _may_sum_up(page, table)]
    if len(sums) == len(left):  # A list of names and totals still gives way to anything fuller.
        sums = [page.name for page, table in left if table.header.kind == OF_PEGS]
    return skipped | dict.fromkeys(sums if len(sums) < len(left) else (), A_SUMMARY)


def _looks_like_results(page: Page, table: Table) -> bool:
    header = table.header
    return not header.fault or header.is_near or dates.names_a_night(page.name)


def _may_sum_up(page: Page, table: Table) -> bool:
    header = table.header
    if dates.names_a_night(page.name) or (header.kind == OF_GAMES and not header.fault):
        return False
    if {DATE, NIGHT}.intersection(header.meanings):
        return not header.is_near and bool(header.fault)
    lines = (" ".join(row).strip()[:100] for row in table.records.values() if _is_a_line(row))
    if any(dates.begins_with_a_night(e) and not dates.is_only_two_numbers(e) for e in lines):
        return False
    if _SUMMING_UP.search(page.name):
        return True
    # Names and a Total, with no date, may as well be of raffle tickets.
    titles = (" ".join(row)[:100] for row in page.rows.values() if _is_a_line(row))
    return header.kind == OF_PEGS and not any(map(dates.names_a_night, titles))


def _is_a_line(row: list[str]) -> bool:
    """Of words, and not of results."""
    return sum(map(bool, row)) < 3 and not any(map(str.isdigit, row))


def repeats(night: Results, others: list[Results]) -> bool:
    """Whether it is only the totals of the other nights, or of its own date's games."""
    if night.games or not night.totals:
        return False
    for other in others:
        is_that_day = other.date == night.date and (night.date or other.sheet == night.sheet)
        shared = other.totals.keys() & night.totals.keys()
        if other.games and is_that_day and 2 * len(shared) > len(other.totals):
            return True
    could_be_a_night = len(others) == 1 and night.date
    return bool(others) and not could_be_a_night and _points(others) == _points([night])


def _points(nights: list[Results]) -> Counter[str]:
    points = Counter[str]()
    for night in nights:
        for side, its in night.totals.items():
            points[side] += (its.pegs or 0) if night.has_only_pegs else its.game_points
    return points
