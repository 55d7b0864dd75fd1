"""What the cards dealt are worth in points, whatever the score, for many deals at once.

It is how the players discard in self-play, and how a review measures the luck of a deal.
"""

from itertools import combinations

import numpy as np

from games.bots.bulk import show_totals
from games.bots.expert.tables import LEARNED_FOR
from games.bots.rank_sets import Array, sets_of
from games.engine.cards import JACK, PACK, RANKS, SUITS
from games.engine.rules import Rules

_SUITED_THROW = 0.04  # the mean of a crib's flush, when my two cards allow one


def share_of(rules: Rules, role: int, other: int) -> float:
    """What a point for the `other` role is worth. Of three sides, each rival is half the field.

    >>> from games.engine.rules import PARTNERS, THREE_HANDED
    >>> share_of(PARTNERS, 0, 2), share_of(PARTNERS, 0, 3), share_of(THREE_HANDED, 0, 2)
    (1, -1.0, -0.5)
    """
    return 1 if rules.side_of(role) == rules.side_of(other) else -1 / (rules.sides - 1)


def ways_to_throw(rules: Rules) -> tuple[Array, Array]:
    """By throw: the places in the hand of the cards thrown, and of those kept."""
    dealt = range(rules.dealt)
    thrown = list(combinations(dealt, rules.discards))
    return np.array(thrown), np.array([[n for n in dealt if n not in some] for some in thrown])


def discard_points(
    deals: Array, role: int, crib: Array, net_pegging: Array, rules: Rules = LEARNED_FOR
) -> Array:
    """By deal and throw: the hand's mean, give or take the crib's, and the keep's net pegging."""
    kept, totals, unseen = kept_totals(deals, rules)
    hands = (totals * unseen[..., None]).sum(axis=0, dtype=np.int16) / (len(PACK) - rules.dealt)
    pegging = net_pegging[role, sets_of(kept // len(SUITS))]
    points: Array = hands + crib_points(deals, role, crib, unseen, rules) + pegging
    return points


def kept_totals(deals: Array, rules: Rules) -> tuple[Array, Array, Array]:
    """The cards kept, by deal and throw; their totals, by starter too; and which may be starter."""
    unseen = np.ones((len(PACK), len(deals)), np.int8)
    unseen[deals.T, np.arange(len(deals))] = 0
    kept = deals[:, ways_to_throw(rules)[1]]
    totals = show_totals(kept.reshape(-1, rules.kept)).reshape(len(PACK), *kept.shape[:2])
    return kept, totals, unseen


def crib_points(deals: Array, role: int, crib: Array, unseen: Array, rules: Rules) -> Array:
    """By deal and throw: the crib's mean, for this role or against it."""
    grid = unseen.reshape(len(RANKS), len(SUITS), len(deals))
    ranks, suits = np.divmod(deals[:, ways_to_throw(rules)[0]], len(SUITS))
    by_rank = np.einsum("dtr,rd->dt", crib[role][sets_of(ranks)], grid.sum(axis=1))
    of_suit = grid.sum(axis=0)[suits, np.arange(len(deals))[:, None, None]]
    nobs = (of_suit * (ranks == JACK)).sum(axis=2)
    is_suited = (suits[..., 1:] == suits[..., :1]).any(axis=2)
    cribs = (by_rank + nobs) / (len(PACK) - rules.dealt) + _SUITED_THROW * is_suited
    found: Array = share_of(rules, role, rules.seats - 1) * cribs
    return found
