"""One object for equal values. A server holds thousands of hands, made of much the same events."""

from collections.abc import Hashable
from functools import lru_cache
from typing import TypeVar, cast

Value = TypeVar("Value", bound=Hashable)


def shared(value: Value) -> Value:
    """
    >>> shared(frozenset("ab")) is shared(frozenset("ba"))
    True
    """
    return cast(Value, _first_seen(value))


@lru_cache(maxsize=8192)
def _first_seen(value: Hashable) -> Hashable:
    return value
