"""What an opponent keeps near the end, if they discard for the win and not for points."""

from functools import cache, lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from games.bots.bulk import rank_points
from games.bots.expert import board
from games.bots.expert.options import CHANCE_PER_POINT
from games.bots.expert.tables import DEALER, MOST_PEGGED, NEAR, tables
from games.bots.rank_sets import COUNTS, FULL_PACK, KEEPS, SETS, THROWN, THROWS, Array, ways

_TOTALS = 30
_TEMPERATURE = 0.1  # of the spread of all keeps' worths


def is_near_the_end(scores: tuple[int, int]) -> bool:
    return max(scores) >= board.TARGET - NEAR


@lru_cache(maxsize=32)
def leaning(role: int, scores: tuple[int, int]) -> Array:
    """By set of ranks: how many times likelier it is kept at these scores than for points."""
    worth = _worth(role, scores)
    appeal = np.exp((worth - worth.max()) / (_TEMPERATURE * worth.std()))
    six, dealt = _sixes()
    rivals = np.bincount(six.ravel(), appeal.repeat(len(THROWS)))
    kept = appeal * (dealt / rivals[six]).sum(axis=1)
    usual = tables().habits.keeps[role, KEEPS] * ways(KEEPS, FULL_PACK)
    found = np.ones(len(SETS))
    found[KEEPS] = kept / kept.sum() / (usual / usual.sum())
    return found


@lru_cache(maxsize=2)
def chances_by_total(role: int, scores: tuple[int, int]) -> Array:
    """By keep and what it counts: the chance of winning, against an average hand and crib."""
    any_four, reach = ways(KEEPS, FULL_PACK), _TOTALS + MOST_PEGGED
    crib, hand = _spread(any_four), _spread(any_four * tables().habits.keeps[1 - role, KEEPS])
    shown = board.after_the_show(tables(), scores, (reach, reach + _TOTALS - 1))
    shown = sliding_window_view(shown, _TOTALS, axis=1) @ crib
    shown = sliding_window_view(shown, _TOTALS, axis=1 - role) @ hand
    pone_wins = board.with_the_pegging(tables(), scores, role, KEEPS, shown).reshape(len(KEEPS), -1)
    return 1 - pone_wins if role == DEALER else pone_wins


def _worth(role: int, scores: tuple[int, int]) -> Array:
    points = rank_points()[KEEPS]
    chance = np.take_along_axis(chances_by_total(role, scores), points, axis=1).mean(axis=1)
    found: Array = chance + CHANCE_PER_POINT * points.mean(axis=1)
    return found


def _spread(weight: Array) -> Array:
    """The chance of each total, of keeps so weighted."""
    points = rank_points()[KEEPS]
    totals = np.bincount(points.ravel(), weight.repeat(points.shape[1]), _TOTALS)
    found: Array = totals / totals.sum()
    return found


@cache
def _sixes() -> tuple[Array, Array]:
    """By keep and throw: a number for the six ranks that they make, and the ways to deal those."""
    digits = COUNTS @ (FULL_PACK[0] + THROWN + 1) ** np.arange(len(FULL_PACK))
    _, first, six = np.unique(digits[KEEPS, None] + digits[THROWS], True, True)
    keep, throw = np.divmod(first, len(THROWS))
    counts = COUNTS[KEEPS[keep]] + COUNTS[THROWS[throw]]
    dealt = np.array([1, 4, 6, 4, 1, 0, 0])[counts].prod(axis=1)
    six = six.reshape(len(KEEPS), len(THROWS))
    return six, dealt[six]
