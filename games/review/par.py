"""Par holes: where a side should be as a hand is dealt, read from Expert's table of chances."""

from functools import cache

import numpy as np

from games.bots.expert.board import TARGET
from games.bots.expert.sampling.learned import learned
from games.engine.rules import STANDARD, Rules

_WITHIN = 10  # holes; a round of two deals is about 26
_PEGGING_DECIDES_FROM = 115


def dealers_chance_when_level() -> list[float]:
    """By the score that both are on."""
    return [float(chance) for chance in learned(STANDARD).race.diagonal()]


@cache
def par_holes(rules: Rules, *, dealer: bool) -> tuple[int, ...]:
    """The holes at which, with the scores level, a step on does most for that side of the deal.

    >>> from games.engine.rules import SHORT
    >>> par_holes(SHORT, dealer=True)
    (9, 36)
    """
    level = np.array(dealers_chance_when_level()[:_PEGGING_DECIDES_FROM])
    gains = np.gradient(level if dealer else -level)
    holes = (
        hole - (TARGET - rules.target)
        for hole, gain in enumerate(gains)
        if gain == gains[max(hole - _WITHIN, 0) : hole + _WITHIN].max()
    )
    return tuple(hole for hole in holes if hole > 0)


def nearest_par(score: int, rules: Rules, *, dealer: bool) -> int:
    return min(par_holes(rules, dealer=dealer), key=lambda hole: abs(hole - score))
