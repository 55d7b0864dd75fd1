"""A match: the best of several games between two sides. Each game has its own seeds and log."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from games.engine.rules import Rules
from games.gamelog.state import Result

LENGTHS = (3, 5, 7)


class Played(NamedTuple):
    winner: int  # a side
    skunks: int
    first_dealer: int


@dataclass(frozen=True, slots=True)
class Match:
    best_of: int
    skunk_is_two: bool = False
    played: tuple[Played, ...] = ()

    @property
    def wins(self) -> tuple[int, ...]:
        """By side."""
        return tuple(
            sum(self._worth(game) for game in self.played if game.winner == side) for side in (0, 1)
        )

    @property
    def winner(self) -> int | None:
        most = max(self.wins)
        return self.wins.index(most) if 2 * most > self.best_of else None

    def after(self, result: Result | None, first_dealer: int) -> Self:
        """A game that nobody has won leaves it as it was."""
        if result is None or result.winner is None:
            return self
        game = Played(result.winner, result.skunks, first_dealer)
        return replace(self, played=(*self.played, game))

    def first_dealer(self, rules: Rules) -> int | None:
        """Of the next game: a seat of the side that lost the last. The first is cut for."""
        if not self.played:
            return None
        dealt = [game.first_dealer for game in self.played]
        latest = {seat: number for number, seat in enumerate(dealt)}
        losers = rules.seats_of(1 - self.played[-1].winner)
        return min(losers, key=lambda seat: latest.get(seat, -1))

    def _worth(self, game: Played) -> int:
        return 2 if game.skunks and self.skunk_is_two else 1
