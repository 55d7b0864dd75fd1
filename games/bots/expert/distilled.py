"""What a search makes of each cell of the pegging table, so that an opponent can seem to search."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.bots.rank_sets import Array

SHIPPED = Path(__file__).with_name("distilled.npz")

OWN, OTHERS = 0, 1
FURTHEST = 6  # nobody is expected to peg more than this
CERTAIN = 32  # chances are in whole 32nds, so that the policy is the same on any machine


class Distilled(NamedTuple):
    """By row. The last is for every cell that no search has met."""

    cells: Array  # in order: places in `Pegging.future`, flattened
    gain: Array  # how much better the search thinks that card than the table does
    reach: Array  # by whose and how many: the chance of pegging at least so many after it

    def rows_of(self, cells: Array) -> Array:
        rows = np.searchsorted(self.cells, cells)
        return np.where(self.cells.take(rows) == cells, rows, -1)

    def chance(self, rows: Array, whose: int, points: Array) -> Array:
        found: Array = self.reach[rows, whose, np.clip(points, 0, FURTHEST + 1)]
        return found.astype(np.intp)


@cache
def distilled(path: Path = SHIPPED) -> Distilled:
    with np.load(path, allow_pickle=False) as stored:
        return Distilled(*(stored[name] for name in Distilled._fields))
