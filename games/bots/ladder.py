"""How the levels have done against each other. docs/expert.md gives the method."""

from typing import NamedTuple


class Rung(NamedTuple):
    first: str
    second: str
    games: int
    wins: float  # the first's, per cent
    margin: float


LADDER = (
    Rung("Expert", "cribbager’s ml", 10_000, 58.4, 0.6),
    Rung("Expert", "Hard", 10_000, 61.0, 0.7),
    Rung("cribbager’s ml", "Hard", 2_000, 53.2, 1.3),
    Rung("Hard", "Medium", 3_000, 58.0, 1.2),
    Rung("Hard", "Standard", 3_000, 57.3, 1.2),
    Rung("Standard", "Medium", 2_000, 49.5, 1.4),
    Rung("Gentle", "Medium", 2_000, 29.4, 1.7),
    Rung("Gentle", "Easy", 2_000, 94.4, 1.0),
    Rung("Medium", "Easy", 2_000, 98.9, 0.5),
)
