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
    points: float  # to come in this hand: mine less theirs, of those that the choice can change

    @property
    def worth(self) -> float:
        return self.chance + CHANCE_PER_POINT * self.points


AnyOption = TypeVar("AnyOption", bound=Option)


def best_first(options: Iterable[AnyOption]) -> list[AnyOption]:
    """Equals stay in the order given."""
    left, ranked = list(options), []
    while left:
        most = max(option.worth for option in left)
        ranked.append(left.pop(next(n for n, o in enumerate(left) if o.worth > most - _NOISE)))
    return ranked
