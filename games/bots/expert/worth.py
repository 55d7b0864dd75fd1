"""What six cards are worth in points, whatever the score: quickly, and for many deals at once.

It is how the players discard in self-play, and how a review measures the luck of a deal.
"""

from itertools import combinations

import numpy as np

from games.bots.bulk import show_totals
from games.bots.expert.tables import DEALER, LEARNED_FOR
from games.bots.rank_sets import KEPT, THROWN, Array, sets_of
from games.engine.cards import JACK, PACK, RANKS, SUITS

_SIX = range(LEARNED_FOR.dealt)
THROWN_PLACES = np.array(list(combinations(_SIX, THROWN)))
KEPT_PLACES = np.array([[place for place in _SIX if place not in two] for two in THROWN_PLACES])
_STARTERS = len(PACK) - LEARNED_FOR.dealt
_SUITED_THROW = 0.04  # the mean of a crib's flush, when my two cards allow one


def discard_points(deals: Array, role: int, crib: Array, net_pegging: Array) -> Array:
    """By deal and throw: the hand's mean, give or take the crib's, and the keep's net pegging."""
    unseen = np.ones((len(PACK), len(deals)), np.int8)
    unseen[deals.T, np.arange(len(deals))] = 0
    grid = unseen.reshape(len(RANKS), len(SUITS), len(deals))

    kept = deals[:, KEPT_PLACES]
    totals = show_totals(kept.reshape(-1, KEPT)).reshape(len(PACK), *kept.shape[:2])
    hands = (totals * unseen[..., None]).sum(axis=0, dtype=np.int16) / _STARTERS

    ranks, suits = np.divmod(deals[:, THROWN_PLACES], len(SUITS))
    by_rank = np.einsum("dtr,rd->dt", crib[role][sets_of(ranks)], grid.sum(axis=1))
    of_suit = grid.sum(axis=0)[suits, np.arange(len(deals))[:, None, None]]
    nobs = (of_suit * (ranks == JACK)).sum(axis=2)
    cribs = (by_rank + nobs) / _STARTERS + _SUITED_THROW * (suits[..., 0] == suits[..., 1])

    pegging = net_pegging[role, sets_of(kept // len(SUITS))]
    points: Array = hands + (cribs if role == DEALER else -cribs) + pegging
    return points
