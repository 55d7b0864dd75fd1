"""The dates of a file's nights, worked out together, since one can settle another."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta

from competitions.files import dates
from competitions.files.dates import Day
from competitions.files.spreadsheet import Unreadable
from competitions.limits import EARLIEST_YEAR

DAY_FIRST, MONTH_FIRST = ORDERS = "day-first", "month-first"
_EXCELS_DAY_0 = date(1899, 12, 30)
_A_LEAP_YEAR = 2000


@dataclass(frozen=True, slots=True)
class Calendar:
    """While a question is open, its dates serve only to tell one night from another."""

    days: dict[str, date]  # by how the file writes them
    either_way: str  # a date whose order the file doesn't settle
    yearless: str  # the first date, if none has a year


def settle(written: Mapping[str, str], order: str | None, year: int | None) -> Calendar:
    """`written` has each way that a night is named, and where. Raises `Unreadable`."""
    days = {text: day for text in written if (day := _day_in(text))}
    latest = datetime.now(UTC).year + 1
    for text, day in days.items():
        if day.year is not None and not EARLIEST_YEAR <= day.year <= latest:
            why = f"its date is in the year {day.year}. Please check it"
            raise Unreadable(f"{written[text]}: {why}.")
    orders = _possible_orders(days, written)
    in_doubt = (text for text, day in days.items() if day.either_way and day.day != day.month)
    either_way = next(in_doubt, "") if len(orders) > 1 else ""
    taken = order if order in orders else orders[0]
    days = {text: _in_order(day, taken) for text, day in days.items()}
    yearless = "" if any(day.year for day in days.values()) else next(iter(days), "")
    return Calendar(_with_years(days, written, year or _A_LEAP_YEAR), either_way, yearless)


def _day_in(text: str) -> Day | None:
    """A date whose cell has lost its format is a count of days."""
    if len(text) == 5 and text.isdecimal():
        counted = _EXCELS_DAY_0 + timedelta(days=int(text))
        return Day(counted.day, counted.month, counted.year)
    return dates.day_in(text)


def _in_order(day: Day, order: str | None) -> Day:
    if day.either_way and order == MONTH_FIRST:
        return Day(day.month, day.day, day.year)
    return replace(day, either_way=False)


def _date(day: Day, year: int = _A_LEAP_YEAR) -> date | None:
    with suppress(ValueError):
        return date(day.year or year, day.month, day.day)
    return None


def _possible_orders(days: dict[str, Day], written: Mapping[str, str]) -> list[str]:
    orders, settled_by = list(ORDERS), ""
    for text, day in days.items():
        fit = [each for each in ORDERS if _date(_in_order(day, each))]
        if not fit:
            raise Unreadable(f"{written[text]}: there is no such date as {text[:40]!r}.")
        if not set(fit) & set(orders):
            why = f"{text[:40]!r} is {fit[0]}, but {settled_by[:40]!r} is {orders[0]}"
            raise Unreadable(f"{written[text]}: {why}. Write every date the same way.")
        if len(fit) < len(orders):
            orders, settled_by = fit, text
    return [each for each in orders if _suits_the_weekdays(days, each)] or orders


def _suits_the_weekdays(days: dict[str, Day], order: str) -> bool:
    return all(
        dates.weekday_in(text) in (None, when.weekday())
        for text, day in days.items()
        if day.year and day.either_way and (when := _date(_in_order(day, order)))
    )


def _with_years(days: dict[str, Day], written: Mapping[str, str], year: int) -> dict[str, date]:
    """A date with no year is the one nearest to the night before it, so 5 Jan follows 29 Dec."""
    last = next((_date(day) for day in days.values() if day.year), None)
    found = {}
    for text, day in days.items():
        years = [last.year + step for step in (0, 1, -1)] if last else [year]
        possible = [when for each in years if (when := _date(day, each))]
        if not possible:
            raise Unreadable(f"{written[text]}: there is no such date as {text[:40]!r} that year.")
        near = last or possible[0]
        last = found[text] = min((abs(when - near), when) for when in possible)[1]
    return found
