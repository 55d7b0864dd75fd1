"""Making Expert's chances true near the end, where a point or two decides the game.

It finds the best answer to the opponents that it imagines, but a real one is looking for the best
answer to Expert. So it does less well than it reckons, by about the same factor at any odds. The
allowance keeps the choices in their order. `benchmarks/calibration.py --fit` gives the factors.
"""

from games.bots.observation import Observation

# The true odds over the reckoned odds, by decision: as a non-dealer, and as the dealer.
_WITH_SIX_CARDS = {"discard": (0.84, 0.84), "play": (0.71, 0.84)}
_WITH_FIVE_CARDS = 0.9


def allowed_for(chance: float, seen: Observation) -> float:
    has_six = seen.rules.has_standard_deal
    wins = chance * (_WITH_SIX_CARDS[seen.decision][seen.dealer] if has_six else _WITH_FIVE_CARDS)
    return wins / (wins + max(1 - chance, 0))
