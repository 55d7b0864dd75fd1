"""Numbers and lists, as they are spoken."""

from collections.abc import Sequence

_SMALL = (
    "nothing", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
    "nineteen", "twenty",
)  # fmt: skip


def spoken(number: int) -> str:
    """A number up to 29, the best hand there is.

    >>> spoken(12), spoken(24)
    ('twelve', 'twenty-four')
    """
    return _SMALL[number] if number <= 20 else f"twenty-{_SMALL[number - 20]}"


def listed(phrases: Sequence[str], *, last: str = " and ") -> str:
    """
    >>> listed(["this", "that", "the other"])
    'this, that and the other'
    """
    return last.join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def of_a_kind(cards: int) -> str:
    return "a pair" if cards == 2 else f"{spoken(cards)} of a kind"


def span(minutes: float) -> str:
    """
    >>> span(10), span(14 * 24 * 60)
    ('ten minutes', '14 days')
    """
    days = minutes // (24 * 60)
    number, unit = (int(days), "day") if days else (int(minutes), "minute")
    return f"{spoken(number) if number <= 10 else number} {unit}{'s' * (number != 1)}"
