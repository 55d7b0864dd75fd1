"""What Expert has learned of one form by playing itself."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Self

import numpy as np

from games.bots.expert.tables import SHIPPED, Habits, parts_of
from games.bots.rank_sets import Array
from games.engine.rules import STANDARD, Rules


@dataclass(frozen=True, slots=True)
class Learned:
    """`pegging` says how the first three are read. They hold whole numbers, which sum exactly."""

    values: Array  # by cell: its part of a side's net points to come, after a card is laid
    traits: Array  # by cell and trait: its part of what kind of card that is
    stakes: Array  # by standing and trait: its part of what the trait is worth, near the end
    habits: Habits
    race: Array  # see `race.before_the_deal`

    @classmethod
    def of(cls, stored: Mapping[str, Array]) -> Self:
        whole = (stored[name].astype(np.float32) for name in ("values", "traits", "stakes"))
        values, traits, stakes = whole
        return cls(values, traits, stakes, parts_of(Habits, stored), stored["race"].astype(float))


def learned(rules: Rules) -> Learned:
    """A game to 61 is the end of one to 121."""
    return _from_its_file(STANDARD.name if rules.has_standard_deal else rules.name)


@cache
def _from_its_file(form: str) -> Learned:
    with np.load(SHIPPED.with_name(f"{form}.npz"), allow_pickle=False) as stored:
        return Learned.of(stored)
