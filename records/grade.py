"""Which level of the computer a player's own choices are like. The cards have no part in it.

There is less to give away in some forms than in others, so each hand is set beside what the levels
give away in a hand of its own form.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, variance
from typing import NamedTuple

from games.bots.ladder import GIVEN_AWAY
from games.bots.levels import LEVELS, Level
from games.engine.rules import STANDARD

HANDS_NEEDED = 50
HANDS_GRADED = 300  # the latest, which is about 33 games
AS_GOOD_AS_THE_BEST = 0.01  # points
STEPS = tuple(GIVEN_AWAY[STANDARD.name])  # the levels' names, from the weakest


class HandCost(NamedTuple):
    """The points given away in one hand."""

    discard: float
    pegging: float
    form: str = STANDARD.name

    def beyond(self, level: Level) -> float:
        return self.discard + self.pegging - GIVEN_AWAY[self.form][level.name]


@dataclass(frozen=True, slots=True)
class Grade:
    hands: int
    level: Level | None = None  # None until there are enough hands
    best_throws: int = 0  # in ten
    was: Level | None = None  # a month ago, only if the change is more than chance

    @property
    def hands_wanted(self) -> int:
        return max(0, HANDS_NEEDED - self.hands)

    @property
    def has_risen(self) -> bool:
        now, was = self.level, self.was
        return bool(now and was and STEPS.index(now.name) > STEPS.index(was.name))


def grade(this_month: Sequence[HandCost], before: Sequence[HandCost] = ()) -> Grade:
    """Each is newest first.

    >>> found = grade([HandCost(0, 0.4), HandCost(1, 0.4)] * 25)
    >>> found.level.name, found.best_throws
    ('medium', 5)
    """
    hands, before = [*this_month, *before][:HANDS_GRADED], before[:HANDS_GRADED]
    if len(hands) < HANDS_NEEDED:
        return Grade(len(hands))
    level = _most_like(hands)
    best = fmean(hand.discard < AS_GOOD_AS_THE_BEST for hand in hands)
    was = _most_like(before) if len(before) >= HANDS_NEEDED else level
    has_changed = was != level and _differ(level, this_month, before)
    return Grade(len(hands), level, round(10 * best), was if has_changed else None)


def _most_like(hands: Sequence[HandCost]) -> Level:
    levels = (LEVELS[name] for name in STEPS)
    return min(levels, key=lambda level: abs(fmean(hand.beyond(level) for hand in hands)))


def _differ(level: Level, *both: Sequence[HandCost]) -> bool:
    """By more than their 95% margin. A few hands can't show what that is."""
    one, other = costs = [[hand.beyond(level) for hand in hands] for hands in both]
    if min(map(len, costs)) < HANDS_NEEDED / 2:
        return False
    margin = 1.96 * math.sqrt(sum(variance(each) / len(each) for each in costs))
    return bool(abs(fmean(one) - fmean(other)) > margin)
