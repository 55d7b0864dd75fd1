"""How Expert expects its opponent to peg: for the most points, now and, by the table, to come."""

import numpy as np

from games.bots.expert.tables import ALONE, OVER, POINT, Pegging
from games.bots.rank_sets import ALL_RANKS, DISTINCT, VALUES, VARIETY, WITHOUT, Array
from games.engine.pegging import COUNT_LIMIT

COUNT_POINTS = 2 * np.isin(np.arange(OVER + 1), (15, COUNT_LIMIT))
# Real opponents are greedier than the table, and take points to come at about half their worth.
_DISCOUNT = 2
_WINS = 100 * POINT


def merits(
    pegging: Pegging,
    held: Array,
    *,
    tail: Array,
    count: Array,
    alone: Array,
    left: Array,
    need: Array | None = None,
) -> tuple[Array, Array]:
    """By choice and holding: each `DISTINCT` rank, and its merit, which is least if it won't fit.

    The other player has `left` cards. A card that pegs the `need` comes before all others.
    """
    ranks = DISTINCT.T[: VARIETY[held].max()].take(held, axis=1)
    after = np.minimum(count + VALUES[ranks], OVER)
    laid = tail * len(ALL_RANKS) + ranks
    points = pegging.tail_points.take(laid) + COUNT_POINTS[after]
    context = np.where(alone, ALONE, pegging.context.take(laid))
    kept = WITHOUT.take(held * len(ALL_RANKS) + ranks)
    merit = pegging.future[left, context, after, ranks, kept] // _DISCOUNT + POINT * points
    if need is not None:
        merit += _WINS * (points >= need)
    return ranks, np.where(after == OVER, -_WINS, merit)
