"""What Expert makes of each choice, and how it picks one."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from games.engine.cards import Cards

# The chance goes flat in a decided game, and points then break the tie.
CHANCE_PER_POINT = 1e-5
# Machines may differ in a sum's last digits, and a move must replay on all of them.
_NOISE = 1e-11


@dataclass(frozen=True, slots=True)
class Option:
    cards: Cards
    chance: float  # of winning the game
    # To come in this hand, of those that the choice can change: my side's less the others' mean.
    points: float

    @property
    def worth(self) -> float:
        return self.chance + CHANCE_PER_POINT * self.points


@dataclass(frozen=True, slots=True)
class Throw(Option):
    """Means, among players who discard and peg with care."""

    hand: float
    crib: float
    pegging: float  # net


@dataclass(frozen=True, slots=True)
class Lay(Option):
    risk: float  # the most that an opponent's reply could score, on average
    reply_wins: float = 0  # the chance that it could peg them out


AnyOption = TypeVar("AnyOption", bound=Option)


def best_first(options: Iterable[AnyOption]) -> list[AnyOption]:
    """Equals stay in the order given."""
    left, ranked = list(options), []
    while left:
        most = max(option.worth for option in left)
        ranked.append(left.pop(next(n for n, o in enumerate(left) if o.worth > most - _NOISE)))
    return ranked
