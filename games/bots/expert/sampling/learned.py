"""What Expert has learned of one form by playing itself."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.bots.expert.tables import SHIPPED, Habits, parts_of
from games.bots.rank_sets import Array


class Values(NamedTuple):
    """Three parts that add up to a side's net points to come, after a card is laid."""

    of_the_opening: Array  # by place in the round, cards held, context, new count and rank laid
    of_the_count: Array  # by place in the round, new count and the ranks still held
    of_the_rank: Array  # by place in the round, rank laid and the ranks still held


@dataclass(frozen=True, slots=True)
class Learned:
    values: Values
    habits: Habits
    race: Array  # see `race.before_the_deal`


@cache
def learned(form: str, folder: Path = SHIPPED.parent) -> Learned:
    with np.load(folder / f"{form}.npz", allow_pickle=False) as stored:
        values = Values(*(stored[name] for name in Values._fields))
        exact = {name: stored[name].astype(float) for name in stored}
        return Learned(values, parts_of(Habits, exact), exact["race"])
