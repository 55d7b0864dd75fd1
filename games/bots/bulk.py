"""Scoring many hands at once, from a table that the engine's own scorer fills."""

from functools import cache

import numpy as np

from games.bots.rank_sets import COUNTS, KEEPS, KEPT, OF_SIZE, SETS, Array, sets_of
from games.engine.cards import JACK, PACK, RANKS, SUITS, Card
from games.engine.show import rank_total

CRIB_FLUSH = KEPT + 1


@cache
def rank_points() -> Array:
    """By set of three or four ranks and starter's rank: the fifteens, pairs and runs."""
    points = np.zeros((len(SETS), len(RANKS)), np.int8)
    cards = [Card(rank, 0) for rank in range(len(RANKS))]
    for kept in (*OF_SIZE[KEPT - 1], *KEEPS):
        hand = [cards[rank] for rank in SETS[kept]]
        for starter in cards:
            if COUNTS[kept, starter.rank] < len(SUITS):
                points[kept, starter.rank] = rank_total((*hand, starter))
    return points


def show_totals(hands: Array, *, crib: bool = False) -> Array:
    """By starter and hand: its total. Cards are places in the pack, a hand to a row of `hands`.

    The entry for a starter that is itself in the hand means nothing.
    """
    ranks, suits = np.divmod(hands.T, len(SUITS))
    of_suit = suits[:, None] == np.arange(len(SUITS), dtype=suits.dtype)[:, None]
    nob = (of_suit & (ranks == JACK)[:, None]).any(axis=0)
    matches_starter = of_suit.all(axis=0)
    flush = matches_starter if crib else matches_starter.any(axis=0)
    by_suit = flush * np.int8(hands.shape[1]) + matches_starter + nob
    by_rank = rank_points().T.take(sets_of(ranks.T), axis=1)
    totals: Array = (by_rank[:, None] + by_suit).reshape(len(PACK), len(hands))
    return totals
