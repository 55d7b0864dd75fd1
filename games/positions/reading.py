"""A typed position, which with something left unsaid stands for several real ones."""

from dataclasses import dataclass

from games.engine.draws import sha256
from games.positions.position import Position

Cases = tuple[tuple[Position, int], ...]  # each with its share of the chance


@dataclass(frozen=True, slots=True)
class Reading:
    position: Position  # with a stand-in for whatever was left out
    assumed: tuple[str, ...]  # sentences
    starters: Cases = ()  # if none was given
    with_a_rich_discard: Cases = ()  # if none was given, to find out whether it matters

    def drawn(self, seed: str) -> Position:
        """With a starter turned at random, if none was given."""
        if not self.starters:
            return self.position
        lots = [position for position, shares in self.starters for _ in range(shares)]
        return lots[int(sha256(f"{seed}:starter"), 16) % len(lots)]
