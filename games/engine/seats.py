"""Whatever each seat has one of is a tuple, indexed by seat."""

from typing import TypeVar

T = TypeVar("T")


def with_seat(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """
    >>> with_seat((10, 5), 1, 7)
    (10, 7)
    """
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
