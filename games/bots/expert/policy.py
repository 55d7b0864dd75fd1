"""Which card Expert expects an opponent of a given style to lay."""

from typing import NamedTuple

import numpy as np

from games.bots.expert.distilled import CERTAIN, OTHERS, OWN, distilled
from games.bots.expert.styles import STEADY, Style
from games.bots.expert.tables import ALONE, OVER, POINT, Pegging
from games.bots.rank_sets import ALL_RANKS, DISTINCT, VALUES, VARIETY, WITHOUT, Array
from games.engine.pegging import COUNT_LIMIT

COUNT_POINTS = 2 * np.isin(np.arange(OVER + 1), (15, COUNT_LIMIT))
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


class Race(NamedTuple):
    """What each player must peg to win, as the one who is to lay sees it."""

    own: Array
    others: Array

    @classmethod
    def of(cls, need: Array, counted_first: Array, others_need: Array) -> "Race":
        """A non-dealer counts first, and so need only peg what their hand leaves wanting."""
        return cls(np.where(need > counted_first, need - counted_first, need), others_need)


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
    race: Race | None = None,
) -> tuple[Array, Array]:
    """By choice and holding: each `DISTINCT` rank, and its merit, which is least if it won't fit.

    A card that pegs the `need` comes before all others. A style that looks ahead needs the `race`.
    """
    ranks, fits, points, cells = choices(
        pegging, held, tail=tail, count=count, alone=alone, left=left
    )
    merit = pegging.future.take(cells) // style.discount + POINT * points
    if style.looks_ahead:
        assert race
        merit += _by_looking_ahead(cells, Race(race.own - points, race.others))
    if need is not None:
        merit += _WINS * (points >= need)
    return ranks, np.where(fits, merit, -_WINS)


def _by_looking_ahead(cells: Array, race: Race) -> Array:
    searched = distilled()
    rows = searched.rows_of(cells)
    odds = searched.chance(rows, OWN, race.own) - searched.chance(rows, OTHERS, race.others)
    found: Array = searched.gain[rows] + _LIKELY_WIN // CERTAIN * odds
    return found
