"""Whole deals, each with its throws made, and the habits that they show."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import permutations
from math import comb

import numpy as np

from games.bots.bulk import rank_points, show_totals
from games.bots.expert.tables import LEARNED_FOR, Habits
from games.bots.expert.worth import ways_to_throw
from games.bots.rank_sets import (
    ALL_RANKS,
    COUNTS,
    FULL_PACK,
    KEEPS,
    KEPT,
    OF_SIZE,
    RANKS_OF,
    SETS,
    THROWS,
    VARIETY,
    Array,
    sets_of,
    ways,
)
from games.engine.cards import PACK, SUITS
from games.engine.rules import Rules

UNIFORM = 0.02  # mixed into each habit, so that nothing is thought impossible
_BATCH = 2000

Judge = Callable[[Array, int], Array]
"""From hands and their role: what each throw is worth."""


@dataclass(frozen=True, slots=True)
class Deals:
    """By deal, and by role if each has its own."""

    rules: Rules
    kept: Array
    thrown: Array
    worth: Array
    starter: Array
    crib: Array

    @property
    def keeps(self) -> Array:
        return sets_of(self.kept // len(SUITS))

    def totals(self, hands: Array, *, crib: bool = False) -> Array:
        found: Array = show_totals(hands, crib=crib)[self.starter, np.arange(len(hands))]
        return found.astype(np.intp)


def deal(
    number: int,
    judge: Judge,
    rng: np.random.Generator,
    rules: Rules = LEARNED_FOR,
    at_random: float = 0,
) -> Deals:
    """A share of the throws may be made `at_random`."""
    decks = rng.permuted(np.tile(np.arange(len(PACK), dtype=np.int8), (number, 1)), axis=1)
    hands, pack = np.hsplit(decks, [rules.seats * rules.dealt])
    hands = hands.reshape(number, rules.seats, rules.dealt)
    best, worth = np.empty(hands.shape[:2], np.intp), np.empty(hands.shape[:2])
    for role in range(rules.seats):
        for batch in (slice(start, start + _BATCH) for start in range(0, number, _BATCH)):
            points = judge(hands[batch, role], role)
            best[batch, role], worth[batch, role] = points.argmax(axis=1), points.max(axis=1)
    throws = ways_to_throw(rules)
    if at_random:
        any_throw = rng.integers(len(throws[0]), size=best.shape)
        best = np.where(rng.random(best.shape) < at_random, any_throw, best)
    thrown, kept = (np.take_along_axis(hands, each[best], axis=2) for each in throws)
    cribs = np.hstack([thrown.reshape(number, -1), pack[:, : rules.pack_to_crib]])
    return Deals(rules, kept, thrown, worth, decks[:, -1], cribs)


def habits(deals: Deals) -> Habits:
    rules, suits = deals.rules, deals.kept % len(SUITS)
    is_flush = (suits == suits[..., :1]).all(axis=2)
    every = ways(np.arange(len(SETS)), FULL_PACK)
    suited = len(SUITS) * (rules.kept == VARIETY)
    throws, keeps = sets_of(deals.thrown // len(SUITS)), deals.keeps

    def habit(sets: Array, counted: Array, by_chance: Array) -> Array:
        seen = np.array(
            [np.bincount(*each, len(SETS)) for each in zip(sets.T, counted.T, strict=True)]
        )
        ratio = np.divide(seen / len(sets), by_chance, np.zeros(seen.shape), where=by_chance > 0)
        return (1 - UNIFORM) * ratio + UNIFORM

    return Habits(
        throws=habit(throws, np.ones_like(is_flush), every / comb(len(PACK), rules.discards)),
        keeps=habit(keeps, ~is_flush, (every - suited) / comb(len(PACK), rules.kept)),
        flushes=habit(keeps, is_flush, suited / comb(len(PACK), rules.kept)),
    )


def keep_weights(learned: Habits, role: int, left: Array) -> Array:
    """How likely each of `KEEPS` is, flush or not, when `left[rank]` cards remain."""
    every = ways(KEEPS, FULL_PACK)
    suited = len(SUITS) * (VARIETY[KEEPS] == KEPT) / every
    habit = suited * learned.flushes[role, KEEPS] + (1 - suited) * learned.keeps[role, KEEPS]
    weight: Array = habit * ways(KEEPS, left)
    weight /= weight.sum()
    return weight


def crib_means(throws: Array, rules: Rules = LEARNED_FOR) -> Array:
    """By role, throw and starter's rank, against the other roles' habits."""
    mine, rest = OF_SIZE[rules.discards], OF_SIZE[KEPT - rules.discards]
    means = np.zeros((rules.seats, mine[-1] + 1, len(ALL_RANKS)))
    theirs = np.array([SETS[each] for each in rest])
    habit = np.array([_rest_of_the_crib(throws, role, rules) for role in range(rules.seats)])
    for throw in mine:
        cribs = sets_of(np.hstack([np.tile(SETS[throw], (len(rest), 1)), theirs]))
        for starter in ALL_RANKS:
            weight = habit * ways(rest, FULL_PACK - COUNTS[throw] - (starter == ALL_RANKS))
            points = (weight * rank_points()[cribs, starter]).sum(axis=1)
            means[:, throw, starter] = points / weight.sum(axis=1)
    return means


def _rest_of_the_crib(throws: Array, role: int, rules: Rules) -> Array:
    """How much likelier than chance each set of ranks is to join this role's throw."""
    others = np.delete(throws, role, axis=0)
    if rules.seats == 2:
        return np.asarray(others[0, THROWS])
    by_rank = np.vstack([others[:, OF_SIZE[1]], np.ones((rules.pack_to_crib, len(ALL_RANKS)))])
    ranks = RANKS_OF[OF_SIZE[len(by_rank)], : len(by_rank)]
    orders = permutations(range(len(by_rank)))
    found: Array = np.mean([by_rank[order, ranks].prod(axis=1) for order in orders], axis=0)
    return found
