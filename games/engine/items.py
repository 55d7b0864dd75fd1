"""An item is one reason for points: what, which cards, how many."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from games.engine.cards import Cards

__all__ = ["Item", "Items", "Kind", "points_of"]


class Kind(StrEnum):
    FIFTEEN = "fifteen"
    PAIR = "pair"
    RUN = "run"
    FLUSH = "flush"
    NOB = "nob"
    THIRTY_ONE = "thirty_one"
    GO = "go"
    LAST_CARD = "last_card"
    HEELS = "heels"
    FOR_LAST = "for_last"


class Item(NamedTuple):
    kind: Kind
    cards: Cards
    points: int


Items = tuple[Item, ...]


def points_of(items: Iterable[Item]) -> int:
    return sum(item.points for item in items)
