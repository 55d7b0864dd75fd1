"""How the levels have done against each other. docs/contributing/expert.md gives the method."""

from typing import NamedTuple


class Rung(NamedTuple):
    first: str
    second: str
    games: int
    wins: float  # the first's, per cent
    margin: float
    form: str = ""  # in a player's words, unless it is the standard game


LADDER = (
    Rung("Expert", "cribbager’s ml", 3_000, 57.5, 1.2),
    Rung("Expert", "Hard", 2_000, 61.2, 1.4),
    Rung("Expert", "Medium", 2_000, 65.2, 1.6),
    Rung("Expert", "its version 1", 800, 52.0, 1.8),
    Rung("Expert", "its version 2", 1_000, 50.5, 1.2),
    Rung("Expert", "Hard", 3_000, 53.3, 1.2, "five-card"),
    Rung("Expert", "Hard", 1_000, 57.8, 2.0, "partners"),
    Rung("Expert", "Hard", 1_000, 56.3, 1.9, "three-handed"),
    Rung("cribbager’s ml", "Hard", 2_000, 53.2, 1.3),
    Rung("Hard", "Medium", 3_000, 58.0, 1.2),
    Rung("Hard", "Standard", 3_000, 57.3, 1.2),
    Rung("Standard", "Medium", 2_000, 49.5, 1.4),
    Rung("Gentle", "Hard", 2_000, 23.7, 1.6),
    Rung("Gentle", "Medium", 2_000, 29.4, 1.7),
    Rung("Gentle", "Easy", 2_000, 94.4, 1.0),
    Rung("Medium", "Easy", 2_000, 98.9, 0.5),
    Rung("Hard", "Medium", 2_000, 55.9, 1.5, "game to 61"),
    Rung("Medium", "Easy", 600, 94.8, 1.8, "game to 61"),
    Rung("Hard", "Medium", 800, 56.5, 2.4, "five-card"),
    Rung("Medium", "Easy", 400, 96.2, 2.0, "five-card"),
    Rung("Hard", "Medium", 5_000, 51.9, 0.9, "three-handed"),
    Rung("Medium", "Easy", 400, 94.5, 2.3, "three-handed"),
    Rung("Hard", "Medium", 800, 55.6, 2.2, "partners"),
    Rung("Medium", "Easy", 400, 96.2, 2.0, "partners"),
)


def wins(level: str, against: str) -> float:
    """Per cent, in the standard game. Both are labels."""
    [rung] = (r for r in LADDER if {r.first, r.second} == {level, against} and not r.form)
    return rung.wins if rung.first == level else 100 - rung.wins


def record(level: str, against: str) -> str:
    return f"Wins {wins(level, against):.0f}% of its games against {against}."


class Averages(NamedTuple):
    """Points in a hand of the standard game. His heels is part of the play."""

    games: int
    hand_as_dealer: float
    hand_as_non_dealer: float
    own_crib: float
    play_as_dealer: float
    play_as_non_dealer: float


EXPERTS_AVERAGES = Averages(500, 7.98, 7.97, 4.73, 3.34, 1.93)

GIVEN_AWAY = {
    "standard": {"easy": 4.70, "gentle": 2.11, "medium": 0.87, "hard": 0.54, "expert": 0.0},
    "short": {"easy": 4.55, "gentle": 2.09, "medium": 0.74, "hard": 0.48, "expert": 0.0},
    "five-card": {"easy": 3.08, "gentle": 1.16, "medium": 0.41, "hard": 0.17, "expert": 0.0},
    "three-handed": {"easy": 3.08, "gentle": 1.06, "medium": 0.25, "hard": 0.20, "expert": 0.0},
    "partners": {"easy": 3.02, "gentle": 1.58, "medium": 0.50, "hard": 0.29, "expert": 0.0},
}
"""Points in a hand, by form, for each step from the weakest. Standard shares Medium's step."""
