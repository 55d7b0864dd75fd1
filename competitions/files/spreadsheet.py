"""A volunteer's spreadsheet: its sheets, its rows and the numbers in them."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from competitions.names import key_of

LARGEST = 1_000_000  # bytes

_WHOLE_NUMBER = re.compile(
    r"'?(?P<sign>[-+]?) ?(?P<digits>[0-9]{1,3}[,. '][0-9]{3}|[0-9]{1,6})(?:[.,]0{1,2})?"
)
_SCIENTIFIC = re.compile(r"[-+]?[0-9](?:\.[0-9]+)?e\+?0?[0-5]")


class Unreadable(Exception):
    """It says why, in a sentence."""


@contextmanager
def on_sheet(name: str) -> Iterator[None]:
    """Has any refusal name the sheet. A CSV file's has no name."""
    try:
        yield
    except Unreadable as why:
        if not name:
            raise
        said = str(why)
        raise Unreadable(f"Sheet “{name}”, {said[0].lower()}{said[1:]}") from None


@dataclass(frozen=True, slots=True)
class Page:
    """A sheet of a workbook, or all of a CSV file. In this app a `Sheet` is a night's."""

    name: str
    rows: dict[int, list[str]]  # those that aren't empty, by their numbers
    is_hidden: bool

    @classmethod
    def of(
        cls, rows: Iterable[tuple[int, list[str]]], name: str = "", *, is_hidden: bool = False
    ) -> "Page":
        kept = {}
        for number, row in rows:
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                kept[number] = cells
        return cls(name, kept, is_hidden)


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
    elif plain.endswith(("-", "+")):
        plain = plain[-1] + plain[:-1]
    if _SCIENTIFIC.fullmatch(plain):
        plain = f"{float(plain):.2f}"
    found = _WHOLE_NUMBER.fullmatch(plain)
    # 6.000 may as well be six, with three decimals.
    if not found or re.search("[.,]000$", plain):
        return None
    return int(found["sign"] + re.sub(r"\D", "", found["digits"]))
