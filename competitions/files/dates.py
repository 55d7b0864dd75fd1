"""Dates and week numbers as people write them, to tell one night from another."""

import re
from dataclasses import dataclass

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?:[-/, ]+(?P<year>\d{3,}|\d\d$))?"
_IN_FIGURES = (
    re.compile(
        r"(?<!\d)(?P<day>\d\d?)(?:[-/_]|\. ?)(?P<month>\d\d?)(?:[-/_]|\. ?)(?P<year>\d{2,})"
    ),
    re.compile(r"^(?P<day>\d\d?)[-/. ](?P<month>\d\d?)(?:\.| (?P<year>\d{4}))?$"),
)
_WAYS = (
    re.compile(r"(?<!\d)(?P<year>\d{3,})[-/._](?P<month>\d\d?)[-/._](?P<day>\d\d?)(?!\d)"),
    re.compile(r"^(?P<year>(?:19|20)\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)$"),
    *_IN_FIGURES,
    re.compile(rf"\b{_DAY}(?:[-/ ]?|\. | of ){_MONTH}{_YEAR}", re.I | re.A),
    re.compile(rf"\b{_MONTH}[- ]{_DAY}\b{_YEAR}", re.I | re.A),
)
_WEEK = re.compile(r"\b(?:week|wk|night) ?(\d+)", re.I)
_WEEKDAY = re.compile(
    r"\b(mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|nes|ur)?(?:day)?\b\.?", re.I | re.A
)
_TIME_OF_DAY = re.compile(r"[ T,]+\d\d?[:.]\d\d.*")


@dataclass(frozen=True, slots=True)
class Day:
    day: int
    month: int
    year: int | None
    either_way: bool = False  # 6/1 may be the first of June

    def may_be(self, other: "Day") -> bool:
        if self.year and other.year and self.year != other.year:
            return False
        if self.either_way != other.either_way:
            return {self.day, self.month} == {other.day, other.month}
        # One writer keeps to one order, so 6/1 and 1/6 are two days.
        return (self.day, self.month) == (other.day, other.month)


def day_in(text: str) -> Day | None:
    """
    >>> day_in("Tuesday 6th Jan 26")
    Day(day=6, month=1, year=2026, either_way=False)
    """
    if not (found := _date_in(text)):
        return None
    month, year = found["month"].casefold(), found["year"]
    if year and len(year) == 2:
        year = ("20" if int(year) < 50 else "19") + year
    number = int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1
    return Day(int(found["day"]), number, int(year) if year else None, found.re in _IN_FIGURES)


def weekday_in(text: str) -> int | None:
    """
    >>> weekday_in("Tues 6/1/26")
    1
    """
    found = _WEEKDAY.search(text)
    return _WEEKDAYS.index(found[1].lower()) if found else None


def names_a_night(text: str) -> bool:
    return bool(_date_in(text) or _WEEK.search(text))


def is_only_two_numbers(text: str) -> bool:
    """As 4.5 is, which may as well be an average as a date."""
    return bool(_IN_FIGURES[1].match(text))


def begins_with_a_night(text: str) -> bool:
    text = _WEEKDAY.sub("", text).lstrip(", ")
    return any(way.match(text) for way in (*_WAYS, _WEEK))


def are_one_night(one: str, other: str) -> bool:
    """
    >>> are_one_night("Week 12, 16 Jan", "16/01/2026"), are_one_night("Week 12", "Week 1")
    (True, False)
    """
    agree = []
    if (day := day_in(one)) and (other_day := day_in(other)):
        agree.append(day.may_be(other_day))
    if (week := _WEEK.search(one)) and (other_week := _WEEK.search(other)):
        agree.append(int(week[1]) == int(other_week[1]))
    return all(agree) if agree else words_of(one) == words_of(other)


def _date_in(text: str) -> re.Match[str] | None:
    return next(filter(None, (way.search(text) for way in _WAYS)), None)


def words_of(text: str) -> tuple[str, ...]:
    """What is the same however a night with no date is written."""
    plain = _WEEKDAY.sub(r"\1", _TIME_OF_DAY.sub("", text)).casefold()
    return tuple(word.lstrip("0") for word in re.findall(r"\w+", plain))
