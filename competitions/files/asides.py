"""What a sheet holds besides results: titles, dates, round labels, notes and sums."""

import re
from collections.abc import Iterator
from dataclasses import replace

from competitions import names
from competitions.files import dates
from competitions.files.file_names import is_the_sum
from competitions.files.headings import CARD, DATE, NIGHT, OPPONENT, PLAYER, ROUND, is_a_download
from competitions.files.spreadsheet import Row, number_in

_ROUND_LABEL = re.compile(r"(?:round|rd\.?) ?(\d{1,3}):?", re.I)
_OF_ANOTHER_DAY = re.compile(r"(?:next|printed|(?:last )?updated|exported|generated)\b", re.I)
_DITTO = re.compile(r"""["'“”’〃,-]*|do\.?|ditto|same""", re.I)
_YEAR = re.compile(r"(?:19|20)\d\d")
_LONGEST = 100  # characters of an aside that are looked at
_MOST_TITLES = 10


class Asides:
    """Takes them out of a sheet's rows, and follows which night each row is of."""

    def __init__(self, sheet: str, above_the_header: list[list[str]]) -> None:
        lines = [", ".join(filter(None, each))[:_LONGEST] for each in above_the_header]
        self._sheet = sheet
        self._titles = list(filter(_is_a_title, lines))  # since the last row of results
        self._night: str | None = None
        self._week = ""

    def taken_from(self, rows: list[Row]) -> Iterator[tuple[str, Row]]:
        """Each row, with what the sheet calls its night, if anything.

        A round's label becomes the Round of the next row, as if it were written there.
        """
        label = ""
        for row in rows:
            words = "" if is_a_download(row.cells) else _as_a_line(row)
            if found := _ROUND_LABEL.fullmatch(words):
                label = found[1]
            elif dates.names_a_night(words):
                if not _is_a_note(row, words):
                    self._titles.append(words)
            elif any(row.cells.values()) and not _is_a_sum(row):
                if OPPONENT in row.cells and _is_a_stray(row):
                    alone = row.filled[0][:30]
                    raise row.refused(f"it holds only {alone!r}. If that is a note, delete it")
                is_labelled = label and not row.cells.get(ROUND)
                night = self._night_of(row)
                yield night, replace(row, cells=row.cells | {ROUND: label}) if is_labelled else row
                label = ""

    def _night_of(self, row: Row) -> str:
        titles, self._titles = self._titles[-_MOST_TITLES:], []
        if self._night is None:
            self._night = _first_night(self._sheet, titles)
        elif titles:
            title = _most_exact(titles)
            if dates.day_in(title) or not dates.are_one_night(title, self._night):
                self._night = title
        cell = names.tidied(row.cells.get(DATE, row.cells.get(NIGHT, ""))[:40])
        if _DITTO.fullmatch(cell):
            return self._night
        if not dates.day_in(cell) and DATE not in row.cells:
            # A week's number adds nothing to a title's date, until the number changes.
            is_new = self._week and dates.words_of(cell) != dates.words_of(self._week)
            self._week = cell
            if dates.day_in(self._night) and (titles or not is_new):
                return self._night
            cell = f"{NIGHT} {cell}" if cell.isdigit() else cell
        self._night = cell
        return cell


def _first_night(sheet: str, titles: list[str]) -> str:
    """A sheet that is copied for a new week gets a new name, and may keep its old title."""
    if named := dates.day_in(sheet):
        titles = [e for e in titles if (day := dates.day_in(e)) and day.may_be(named) and day.year]
    return _most_exact([sheet] * dates.names_a_night(sheet) + titles)


def _most_exact(titles: list[str]) -> str:
    return next(filter(dates.day_in, reversed(titles)), "".join(titles[-1:]))


def _as_a_line(row: Row) -> str:
    """Its words, if they are too few to be a result. A comma may have split a date."""
    if len(row.filled) > 3:
        return ""
    figures = [e for e in row.filled if number_in(e) is not None and not _YEAR.fullmatch(e)]
    is_of_a_player = row.cells[PLAYER] and any(map(row.cells.get, (DATE, NIGHT, CARD)))
    is_a_bye = any(names.is_the_spare_chair(each) for each in row.filled if len(each) < 20)
    if len(row.filled) > 1 and (figures or is_of_a_player or is_a_bye):
        return ""
    return ", ".join(row.filled)[:_LONGEST]


def _is_a_title(words: str) -> bool:
    return dates.names_a_night(words) and not _OF_ANOTHER_DAY.match(words)


def _is_a_note(row: Row, words: str) -> bool:
    """For words that name a night. In a column of remarks, they may only mention it."""
    if dates.is_only_two_numbers(words):
        return not (row.cells[PLAYER] or row.cells.get(DATE))
    is_in_the_margin = row.indent > 0 and not any(row.cells.values())
    return not _is_a_title(words) or (is_in_the_margin and not dates.begins_with_a_night(words))


def _is_a_stray(row: Row) -> bool:
    is_worded = row.cells[PLAYER] or row.cells.get(DATE, "").count(" ") > 1
    return len(row.filled) == 1 and bool(is_worded)


def _is_a_sum(row: Row) -> bool:
    if row.cells.get(OPPONENT):
        return False
    return is_the_sum(row.cells[PLAYER] or row.filled[0])
