"""Whole deals between two players who discard for points, and the habits that they show."""

from dataclasses import dataclass
from math import comb

import numpy as np

from games.bots.bulk import rank_points, show_totals
from games.bots.expert.tables import LEARNED_FOR, ROLES, Habits
from games.bots.expert.worth import KEPT_PLACES, THROWN_PLACES, discard_points
from games.bots.rank_sets import (
    ALL_RANKS,
    COUNTS,
    FULL_PACK,
    KEEPS,
    KEPT,
    SETS,
    THROWN,
    THROWS,
    VARIETY,
    Array,
    sets_of,
    ways,
)
from games.engine.cards import PACK, SUITS

UNIFORM = 0.02  # mixed into each habit, so that nothing is thought impossible
_BATCH = 10_000


@dataclass(frozen=True, slots=True)
class Deals:
    """By deal and role, but for the starter."""

    kept: Array
    thrown: Array
    worth: Array
    starter: Array

    @property
    def keeps(self) -> Array:
        return sets_of(self.kept // len(SUITS))

    def totals(self, hands: Array, *, crib: bool = False) -> Array:
        found: Array = show_totals(hands, crib=crib)[self.starter, np.arange(len(hands))]
        return found.astype(np.intp)


def deal(number: int, crib: Array, net_pegging: Array, rng: np.random.Generator) -> Deals:
    decks = rng.permuted(np.tile(np.arange(len(PACK), dtype=np.int8), (number, 1)), axis=1)
    sixes = decks[:, : len(ROLES) * LEARNED_FOR.dealt].reshape(
        number, len(ROLES), LEARNED_FOR.dealt
    )
    best, worth = np.empty(sixes.shape[:2], np.intp), np.empty(sixes.shape[:2])
    for role in ROLES:
        for batch in (slice(start, start + _BATCH) for start in range(0, number, _BATCH)):
            points = discard_points(sixes[batch, role], role, crib, net_pegging)
            best[batch, role], worth[batch, role] = points.argmax(axis=1), points.max(axis=1)
    kept = np.take_along_axis(sixes, KEPT_PLACES[best], axis=2)
    return Deals(kept, np.take_along_axis(sixes, THROWN_PLACES[best], axis=2), worth, decks[:, -1])


def habits(deals: Deals) -> Habits:
    suits = deals.kept % len(SUITS)
    is_flush = (suits == suits[..., :1]).all(axis=2)
    every = ways(np.arange(len(SETS)), FULL_PACK)
    suited = len(SUITS) * (VARIETY == KEPT)
    throws, keeps = sets_of(deals.thrown // len(SUITS)), deals.keeps

    def habit(sets: Array, counted: Array, by_chance: Array) -> Array:
        seen = np.array([np.bincount(sets[:, r], counted[:, r], len(SETS)) for r in ROLES])
        ratio = np.divide(seen / len(sets), by_chance, np.zeros(seen.shape), where=by_chance > 0)
        return (1 - UNIFORM) * ratio + UNIFORM

    return Habits(
        throws=habit(throws, np.ones_like(is_flush), every / comb(len(PACK), THROWN)),
        keeps=habit(keeps, ~is_flush, (every - suited) / comb(len(PACK), KEPT)),
        flushes=habit(keeps, is_flush, suited / comb(len(PACK), KEPT)),
    )


def keep_weights(learned: Habits, role: int, left: Array) -> Array:
    """How likely each of `KEEPS` is, flush or not, when `left[rank]` cards remain."""
    every = ways(KEEPS, FULL_PACK)
    suited = len(SUITS) * (VARIETY[KEEPS] == KEPT) / every
    habit = suited * learned.flushes[role, KEEPS] + (1 - suited) * learned.keeps[role, KEEPS]
    weight: Array = habit * ways(KEEPS, left)
    weight /= weight.sum()
    return weight


def crib_means(throws: Array) -> Array:
    """By role, throw and starter's rank, against the other role's habits."""
    means = np.zeros((len(ROLES), THROWS[-1] + 1, len(ALL_RANKS)))
    theirs = np.array([SETS[thrown] for thrown in THROWS])
    for mine in THROWS:
        cribs = sets_of(np.hstack([np.broadcast_to(SETS[mine], theirs.shape), theirs]))
        for starter in ALL_RANKS:
            left = FULL_PACK - COUNTS[mine] - (starter == ALL_RANKS)
            weight = throws[::-1, THROWS] * ways(THROWS, left)
            points = (weight * rank_points()[cribs, starter]).sum(axis=1)
            means[:, mine, starter] = points / weight.sum(axis=1)
    return means
