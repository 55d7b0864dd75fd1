"""Names in a results file, written so that they are read back as the same people."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from typing import TypeVar

from accounts_anon.spelling import AT_THE_TABLE
from competitions import names
from competitions.files.headings import (
    GUEST,
    NAME_PARTS,
    OPPONENT,
    PARTNER,
    PLAYER,
    THEIR_PARTNER,
    is_a_download,
)
from competitions.files.spreadsheet import Row, Unreadable
from web.cells import as_a_cell, name_in

Who = TypeVar("Who", bound=Hashable)

EMPTY_SEAT = "Empty seat"  # like the computer, it takes no place and its scores count
_SUM = re.compile(r"(?:(?:club|grand|night|season|sub)[- ]?)?(?:total|sum|average|avg)s?[:.]?")
_ERROR = re.compile(r"#(?:N/A|NAME\?|[A-Z/0]{3,12}!)|Err:\d+")  # of a formula
_GUEST = re.compile(
    r"[(\[] ?(?:guest|visitor) ?[)\]]|[-–—,] (?:guest|visitor)$|^(?:guest|visitor)(?::| [-–—])",
    re.I,
)
_YES = ("yes", "y", "x", "true", "guest")
_PARTNERS = {PLAYER: PARTNER, OPPONENT: THEIR_PARTNER}
AND = " & "
_MOST_SPELLINGS = 5_000  # as checking a name is the slowest part of reading


def is_the_sum(name: str) -> bool:
    return len(name) <= names.LONGEST_NAME and bool(_SUM.fullmatch(names.key_of(name)))


def is_no_player(name: str) -> bool:
    return names.is_the_computer(name) or names.key_of(name) == names.key_of(EMPTY_SEAT)


def with_whole_names(cells: dict[str, str]) -> dict[str, str]:
    """A Name is whole beside both its parts. Beside one, it may be the other.

    >>> with_whole_names({"Last name": "Lee", "Player": "Ann"})["Player"]
    'Ann Lee'
    """
    for heading, parts in NAME_PARTS.items():
        if cells.keys() & parts:
            first, name, last = (cells.get(each, "") for each in (parts[0], heading, parts[1]))
            name = "" if name.isdigit() else name  # a player's number
            has_it = f" {first}{last} ".casefold() in f" {name} ".replace(",", " ").casefold()
            if name and (has_it or (first and last)):
                first = last = ""
            cells = cells | {heading: " ".join(filter(None, (first, name, last)))}
    return cells


def _means_something_else(name: str) -> bool:
    """Looking past apostrophes lets a name's own be told from ours."""
    bare = name.lstrip("'")
    is_no_name = is_the_sum(bare) or bool(_ERROR.fullmatch(bare))
    return is_no_name or names.is_the_spare_chair(bare) or names.key_of(bare) in AT_THE_TABLE


def cells_for(people: Iterable[Who]) -> dict[Who, str]:
    """Names stored under older rules may look like BYE, or like each other.

    >>> list(cells_for(["=1", "Bye", "Al", "AL"]).values())
    ["'=1", "'Bye", 'Al', 'AL (2)']
    """
    cells, seen = {}, Counter[str]()
    for person in people:
        name = str(person)
        seen[key := names.key_of(name)] += 1
        if seen[key] > 1:
            name = f"{name[: names.LONGEST_NAME - 6]} ({seen[key]})"
        cells[person] = f"'{name}" if _means_something_else(name) else as_a_cell(name)
    return cells


class Spellings:
    """Gives each player's name as the file first spelled it."""

    def __init__(self) -> None:
        self._by_key: dict[str, str] = {}
        self._by_cell: dict[str, str] = {}
        self.pairs: dict[str, tuple[str, str]] = {}

    def side(self, row: Row, heading: str) -> str:
        """A player, or in the site's own downloads a pair."""
        cell, other = row.cells[heading], row.cells.get(_PARTNERS[heading])
        if not is_a_download(row.cells):
            return self._player(row, heading, _GUEST.sub("", cell).strip() or cell)
        if not other:
            return self._player(row, heading, cell)
        first = self._player(row, heading, cell.removesuffix(AND + other))
        second = self._player(row, _PARTNERS[heading], other)
        self.pairs[first + AND + second] = first, second
        return first + AND + second

    def guests(self, row: Row) -> Iterator[str]:
        """Those whom a volunteer marked so, beside the name or in a column."""
        is_ticked = OPPONENT not in row.cells and row.cells.get(GUEST, "").casefold() in _YES
        for heading in (PLAYER, OPPONENT):
            if (cell := row.cells.get(heading)) and (is_ticked or _GUEST.search(cell)):
                yield self.side(row, heading)

    def _player(self, row: Row, heading: str, cell: str) -> str:
        if not cell:
            raise row.refused(f"{heading} is empty")
        if cell not in self._by_cell:
            if len(self._by_cell) >= _MOST_SPELLINGS:
                raise row.refused(f"the file has over {_MOST_SPELLINGS:,} names")
            if _ERROR.fullmatch(cell):
                raise row.refused(f"{heading} is {cell}, which is a formula’s error")
            try:
                name = _name_in(names.tidied(cell))
            except names.BadName as why:
                raise Unreadable(f"Row {row.number}, under {heading}: {why}") from None
            self._by_cell[cell] = self._by_key.setdefault(names.key_of(name), name)
        return self._by_cell[cell]


def _name_in(cell: str) -> str:
    if len(cell) > 2 * names.LONGEST_NAME:  # too long even with every part of it guarded
        return names.member_name(cell)
    if cell.startswith("'") and _means_something_else(cell):
        names.member_name(cell[: names.LONGEST_NAME])
        return cell[1:]
    return names.member_name(name_in(cell))
