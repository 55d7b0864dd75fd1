"""Which card Expert expects an opponent of a given style to lay."""

from typing import NamedTuple

import numpy as np

from games.bots.expert.distilled import CERTAIN, OTHERS, OWN, distilled
from games.bots.expert.sampling import pegging as sampling
from games.bots.expert.sampling.learned import learned
from games.bots.expert.sampling.pegging import Standing
from games.bots.expert.sampling.plays import Spot
from games.bots.expert.styles import STEADY, Style
from games.bots.expert.tables import ALONE, COUNT_POINTS, LEARNED_FOR, OVER, POINT, PONE, Pegging
from games.bots.rank_sets import ALL_RANKS, DISTINCT, SIZE, VALUES, VARIETY, WITHOUT, Array

_WINS = 100 * POINT
_LIKELY_WIN = 6 * POINT  # what pegging enough later on is worth, to one who plays for the win


class Choices(NamedTuple):
    """By choice and holding. A spare place repeats the first."""

    ranks: Array
    fits: Array
    points: Array
    cells: Array  # places in `Pegging.future`, flattened

    @property
    def legal(self) -> Array:
        """Each rank that fits, once."""
        legal: Array = self.fits & (self.ranks != self.ranks[0])
        legal[0] = self.fits[0]
        return legal


def choices(
    pegging: Pegging, held: Array, *, tail: Array, count: Array, alone: Array, left: Array
) -> Choices:
    """The other player has `left` cards."""
    ranks = DISTINCT.T[: VARIETY[held].max()].take(held, axis=1)
    after = np.minimum(count + VALUES[ranks], OVER)
    laid = tail * len(ALL_RANKS) + ranks
    context = np.where(alone, ALONE, pegging.context.take(laid))
    kept = WITHOUT.take(held * len(ALL_RANKS) + ranks)
    cells = np.ravel_multi_index((left, context, after, ranks, kept), pegging.future.shape)
    points = pegging.tail_points.take(laid) + COUNT_POINTS[after]
    return Choices(ranks, after < OVER, points, np.asarray(cells))


def merits(
    pegging: Pegging,
    held: Array,
    *,
    tail: Array,
    count: Array,
    alone: Array,
    left: Array,
    need: Array | None = None,
    style: Style = STEADY,
    standing: Standing | None = None,
    role: int = PONE,
) -> tuple[Array, Array]:
    """By choice and holding: each `DISTINCT` rank, and its merit, which is least if it won't fit.

    A card that pegs the `need` comes before all others. All but the plainest styles go by the
    `standing` and `role` of the one who is to lay.
    """
    if style.watches == "the stakes":
        assert standing
        spot = Spot(np.array(role), tail, count, alone * (1 << 1 - role), left + SIZE[held])
        found = sampling.choices(LEARNED_FOR, spot, held)
        return found.ranks, found.merits(learned(LEARNED_FOR), standing, is_near=True).astype(int)
    ranks, fits, points, cells = choices(
        pegging, held, tail=tail, count=count, alone=alone, left=left
    )
    merit = pegging.future.take(cells) // style.discount + POINT * points
    if style.watches == "the race":
        assert standing
        merit += _by_looking_ahead(cells, standing, role, points)
    if need is not None:
        merit += _WINS * (points >= need)
    return ranks, np.where(fits, merit, -_WINS)


def _by_looking_ahead(cells: Array, standing: Standing, role: int, points: Array) -> Array:
    """A non-dealer counts first, and so need only peg what their hand leaves wanting."""
    (need, show, others), searched = standing, distilled()
    own = np.where((role == PONE) & (need > show), need - show, need) - points
    rows = searched.rows_of(cells)
    odds = searched.chance(rows, OWN, own) - searched.chance(rows, OTHERS, others)
    found: Array = searched.gain[rows] + _LIKELY_WIN // CERTAIN * odds
    return found
