"""What happens in a hand. Every event is public: none holds a card that is still hidden."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from games.engine.cards import Card, Cards
from games.engine.items import Items
from games.engine.show import show_items

__all__ = [
    "Accepted",
    "CalledMuggins",
    "Caught",
    "Claimed",
    "CountEnded",
    "Discarded",
    "Event",
    "ForLast",
    "Laid",
    "Pegged",
    "SaidGo",
    "Shown",
    "Turned",
]

_lately_shown = lru_cache(maxsize=256)(show_items)


@dataclass(frozen=True, slots=True)
class ForLast:
    """The first non-dealer's start, in a form that gives one."""

    seat: int
    items: Items


@dataclass(frozen=True, slots=True)
class Discarded:
    seat: int


@dataclass(frozen=True, slots=True)
class Turned:
    """The dealer turns the starter. The items are his heels, or nothing."""

    seat: int
    card: Card
    items: Items


@dataclass(frozen=True, slots=True)
class Laid:
    seat: int
    card: Card
    count: int
    items: Items


@dataclass(frozen=True, slots=True)
class SaidGo:
    seat: int


@dataclass(frozen=True, slots=True)
class CountEnded:
    """`seat` laid last. The items are the go or the last card, and nothing after 31."""

    seat: int
    items: Items


@dataclass(frozen=True, slots=True)
class Claimed:
    seat: int
    total: int
    crib: bool


@dataclass(frozen=True, slots=True)
class Accepted:
    seat: int


@dataclass(frozen=True, slots=True)
class CalledMuggins:
    seat: int
    total: int


class Slip(StrEnum):
    OVERCLAIM = "overclaim"
    MISSED_POINTS = "missed points"
    FALSE_CALL = "false call"


@dataclass(frozen=True, slots=True)
class Caught:
    """`seat` is owed points for the other's slip."""

    seat: int
    slip: Slip
    points: int


@dataclass(frozen=True, slots=True)
class Shown:
    """A hand or the crib, with its true count. Under muggins it comes once that is settled.

    It is not `counted` if the game was won before its turn.
    """

    seat: int
    cards: Cards
    starter: Card
    crib: bool
    counted: bool

    @property
    def items(self) -> Items:
        """Kept only a while: they would be much of what a game takes in memory."""
        return _lately_shown(self.cards, self.starter, crib=self.crib)


@dataclass(frozen=True, slots=True)
class Pegged:
    """The seat's side pegs to `score`, for the event before, or to the game hole."""

    seat: int
    points: int
    score: int


Moved = Discarded | Laid | SaidGo | Claimed | Accepted | CalledMuggins
"""Each move makes exactly one of these."""

Event = Moved | ForLast | Turned | CountEnded | Caught | Shown | Pegged


def pegged_in(events: tuple[Event, ...]) -> tuple[Pegged, ...]:
    return tuple([event for event in events if type(event) is Pegged])
