"""The chance of each total for a hand or crib that Expert can't see. Totals are the last axis."""

from math import comb

import numpy as np

from games.bots.bulk import CRIB_FLUSH, rank_points
from games.bots.expert.belief import Belief
from games.bots.expert.tables import Tables
from games.bots.rank_sets import (
    COUNTS,
    KEPT,
    SETS,
    THROWN,
    THROWS,
    WITH,
    Array,
    ways,
)
from games.engine.cards import JACK, SUITS

TOTALS = np.arange(30)
_FIRST, _SECOND = np.array([SETS[thrown] for thrown in THROWS]).T


def their_hand(belief: Belief, unseen: Array, starters: Array) -> Array:
    """By starter, which `belief` and `unseen` take to be still in the pack."""
    chance = _given_starter(belief.chance, belief.kept, unseen)
    points = rank_points()[belief.kept].T
    totals = _spread(
        np.hstack([points, np.minimum(points + KEPT, TOTALS[-1])]),
        np.hstack([chance * (1 - belief.flush), chance * belief.flush]),
    )
    nob = _nob(chance, belief.kept, unseen, starters)
    return _maybe_add(totals[starters // len(SUITS)], 1, nob)


def crib(learned: Tables, their_role: int, mine: Array, unseen: Array, starters: Array) -> Array:
    """By my throw, each a row of two cards, and by starter, which is among the `unseen`."""
    weight = learned.habits.throws[their_role, THROWS] * ways(THROWS, unseen.sum(axis=1))
    chance = _given_starter(weight, THROWS, unseen)
    ranks, suits = np.divmod(mine, len(SUITS))
    cribs = WITH[WITH[WITH[WITH[0, ranks[:, :1]], ranks[:, 1:]], _FIRST], _SECOND]
    points = rank_points()[cribs].transpose(0, 2, 1)
    totals = _spread(points, np.broadcast_to(chance, points.shape))[:, starters // len(SUITS)]

    matches = suits[:, :, None] == starters % len(SUITS)
    my_nob = (matches & (ranks == JACK)[:, :, None]).any(axis=1)
    totals = _maybe_add(totals, 1, my_nob + _nob(chance, THROWS, unseen, starters))
    of_suit = unseen.sum(axis=0)[starters % len(SUITS)] - 1
    their_two = of_suit * (of_suit - 1) / 2 / comb(unseen.sum() - 1, THROWN)
    return _maybe_add(totals, CRIB_FLUSH, matches.all(axis=1) * their_two)


def _given_starter(weight: Array, sets: Array, unseen: Array) -> Array:
    """By starter's rank: the chance of each set, once that starter is out of the pack."""
    left = np.maximum(unseen.sum(axis=1, keepdims=True), 1)
    chance: Array = weight * (1 - COUNTS[sets].T / left)
    chance /= chance.sum(axis=1, keepdims=True)
    return chance


def _nob(chance: Array, sets: Array, unseen: Array, starters: Array) -> Array:
    """By starter: the chance that they hold the jack of its suit."""
    ranks, suits = np.divmod(starters, len(SUITS))
    jacks_held = (chance * COUNTS[sets, JACK]).sum(axis=1)[ranks]
    found: Array = unseen[JACK, suits] * (ranks != JACK) * jacks_held / max(unseen[JACK].sum(), 1)
    return found


def _spread(points: Array, chance: Array) -> Array:
    """Gather the chances along the last axis by their points."""
    rows = points.size // points.shape[-1]
    cells = points.reshape(rows, -1) + len(TOTALS) * np.arange(rows)[:, None]
    totals = np.bincount(cells.ravel(), chance.ravel(), minlength=rows * len(TOTALS))
    return totals.reshape(*points.shape[:-1], len(TOTALS))


def _maybe_add(totals: Array, points: int, chance: Array) -> Array:
    """What would pass the best possible total stays where it is."""
    moved = totals[..., :-points] * chance[..., None]
    totals = totals.copy()
    totals[..., :-points] -= moved
    totals[..., points:] += moved
    return totals
