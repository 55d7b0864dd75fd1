"""The numbers that make one form of cribbage differ from another."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rules:
    name: str
    seats: int
    dealt: int
    discards: int
    target: int
    skunk_lines: tuple[int, ...]

    def after(self, seat: int) -> tuple[int, ...]:
        """Every seat in order of play, from the one after `seat` round to `seat` itself.

        >>> STANDARD.after(0)
        (1, 0)
        """
        return tuple((seat + step) % self.seats for step in range(1, self.seats + 1))

    def skunks(self, losing_score: int) -> int:
        """1 for a skunk, 2 for a double skunk, else 0."""
        return sum(losing_score <= line for line in self.skunk_lines)


STANDARD = Rules("standard", seats=2, dealt=6, discards=2, target=121, skunk_lines=(60, 90))

RULES = {STANDARD.name: STANDARD}
