"""The Elo formula.

After a game, each rating moves by this much, with fractions kept:

    K × (result - 1 / (1 + 10 ** ((opponent - own) / 400)))

K is small because luck is large. With chess's 32, a rating would wander by more than players really
differ.
"""

__all__ = ["START", "change", "expected_score", "k_factor"]

START = 1500.0
PROVISIONAL_GAMES = 20


def k_factor(games_before: int) -> int:
    """
    >>> [k_factor(games) for games in (0, 19, 20, 99, 100)]
    [16, 16, 8, 8, 4]
    """
    if games_before < PROVISIONAL_GAMES:
        return 16
    return 8 if games_before < 100 else 4


def expected_score(rating: float, opponent: float) -> float:
    return 1 / (1 + 10 ** ((opponent - rating) / 400))


def change(rating: float, opponent: float, games_before: int, *, won: bool) -> float:
    """
    >>> change(1500, 1500, 0, won=True), round(change(1600, 1500, 50, won=False), 2)
    (8.0, -5.12)
    """
    return k_factor(games_before) * (won - expected_score(rating, opponent))
