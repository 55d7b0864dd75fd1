"""What a sheet holds besides results: titles, round labels, notes and sums."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from competitions.files import dates
from competitions.files.file_names import is_the_sum
from competitions.files.headings import DATE, OPPONENT, PLAYER, ROUND
from competitions.files.spreadsheet import Row

_ROUND_LABEL = re.compile(r"(?:round|rd\.?) ?(\d{1,3}):?", re.I)
_OF_ANOTHER_DAY = re.compile(r"(?:next|printed|updated)\b", re.I)
_LONGEST = 100  # characters of an aside that are looked at
_MOST_TITLES = 10


class Asides:
    """Takes them out of a file's rows, and remembers the titles that name its night."""

    def __init__(self, above_the_header: list[str]) -> None:
        lines = [line.strip(',;\t\r\n" ')[:_LONGEST] for line in above_the_header]
        self._titles = [each for each in lines if _is_a_title(each)][-_MOST_TITLES:]

    @property
    def date(self) -> str:
        return next(filter(dates.day_in, reversed(self._titles)), "")

    def taken_from(self, rows: Iterable[Row]) -> Iterator[Row]:
        """A round's label becomes the Round of the next row, as if it were written there."""
        has_begun, another_night, label = False, None, ""
        for row in rows:
            alone = row.filled[0][:_LONGEST] if len(row.filled) == 1 else ""
            if found := _ROUND_LABEL.fullmatch(alone):
                label = found[1]
            elif dates.names_a_night(alone):
                if not has_begun and not _is_a_note(row, alone):
                    self._titles = [*self._titles, alone][-_MOST_TITLES:]
                elif self._is_of_another_night(row, alone):
                    why = f"{alone[:30]!r} begins another night"
                    another_night = row.refused(f"{why}. Save each night in a file of its own")
            elif any(row.cells.values()) and not _is_a_sum(row):
                if another_night:
                    raise another_night
                if alone and (row.cells[PLAYER] or row.cells.get(DATE, "").count(" ") > 1):
                    raise row.refused(f"it holds only {alone[:30]!r}. If that is a note, delete it")
                is_labelled = label and not row.cells.get(ROUND)
                yield replace(row, cells=row.cells | {ROUND: label}) if is_labelled else row
                has_begun, label = True, ""

    def _is_of_another_night(self, row: Row, words: str) -> bool:
        is_ours = any(dates.are_one_night(words, each) for each in self._titles)
        return not (is_ours or _is_a_note(row, words))


def _is_a_title(words: str) -> bool:
    return dates.names_a_night(words) and not _OF_ANOTHER_DAY.match(words)


def _is_a_note(row: Row, words: str) -> bool:
    """For words that name a night. In a column of remarks, they may only mention it."""
    is_in_the_margin = row.indent > 0 and not any(row.cells.values())
    return not _is_a_title(words) or (is_in_the_margin and not dates.begins_with_a_night(words))


def _is_a_sum(row: Row) -> bool:
    if row.cells.get(OPPONENT):
        return False
    return is_the_sum(row.cells[PLAYER] or row.filled[0])
