"""What a game comes to for its players, as plain values. `games.players` works them out."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Tally:
    wins: int
    skunks: int
    double_skunks: int


@dataclass(frozen=True, slots=True)
class RatingChange:
    change: float
    after: float
    may_gain: bool
    void: bool
    by_house_bot: bool = True  # why it may not gain; otherwise it is one walkover too many
