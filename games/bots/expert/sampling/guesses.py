"""Equally likely guesses at all that a seat can't see. The last axis of each array is the guess."""

from collections.abc import Iterator
from math import perm
from typing import NamedTuple

import numpy as np

from games.bots.bulk import CRIB_FLUSH, rank_points
from games.bots.expert.sampling import reading
from games.bots.expert.sampling.learned import learned
from games.bots.expert.sampling.reading import Turn
from games.bots.observation import Observation
from games.bots.rank_sets import (
    COUNTS,
    OF_SIZE,
    RANKS_OF,
    WITH,
    Array,
    places,
    set_of,
    unseen_grid,
    ways,
)
from games.engine.cards import JACK, SUITS, Card, Cards

_TRIED_FOR_EACH_KEPT = 3
_SAME_SUIT = 0.22  # about the chance of one more card of a suit that is already well drawn on
# Multiples of these roots fall evenly between whole numbers, each root's apart from the others'.
_ROOTS = np.sqrt([2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53])
# By cards of a rank that are left and that are wanted: the ways to draw them in order.
_DRAWS = np.array([[perm(left, wanted) for wanted in range(20)] for left in range(len(SUITS) + 1)])


class Guesses(NamedTuple):
    """Its own role holds nothing and shows nothing here."""

    starter: Array  # a place in the pack
    held: Array  # by role: a set of ranks
    shows: Array  # by role: what the hand will count
    crib_ranks: Array  # by card, of those that it didn't throw
    crib_has_nob: Array
    crib_is_suited: Array  # whether they are all of any one suit that is named

    def crib_with(self, thrown: Cards) -> Array:
        """What the crib will count."""
        ranks, suits = np.divmod(self.starter, len(SUITS))
        four = np.full_like(ranks, set_of(thrown))
        for each in self.crib_ranks:
            four = WITH[four, each]
        flush = np.all([suits == card.suit for card in thrown], axis=0) & self.crib_is_suited
        nob = np.isin(suits, [card.suit for card in thrown if card.rank == JACK])
        points: Array = rank_points()[four, ranks] + CRIB_FLUSH * flush + (nob | self.crib_has_nob)
        return points


def guess(seen: Observation, turns: list[Turn], number: int) -> Guesses:
    """Each hand and throw is drawn by itself. Those that fit one pack best are kept."""
    rules, me, tried = seen.rules, reading.own_role(seen), _TRIED_FOR_EACH_KEPT * number
    unseen = unseen_grid(seen.cards_seen)
    left, luck = unseen.sum(axis=1), _luck(tried)
    others = [role for role in range(rules.seats) if role != me]

    beliefs = [reading.holding(seen, role, turns) for role in others]
    worlds = [_drawn(each.chance, next(luck)) for each in beliefs]
    held = [each.held[world] for each, world in zip(beliefs, worlds, strict=True)]
    throws = OF_SIZE[rules.discards]
    habits = [learned(rules).habits.throws[role, throws] for role in others] + [
        1
    ] * rules.pack_to_crib
    thrown = [throws[_drawn(habit * ways(throws, left), next(luck))] for habit in habits]
    starters = places([seen.starter]) if seen.starter else np.flatnonzero(unseen)
    starter = starters[np.arange(tried) * len(starters) // tried]
    cut = [] if seen.starter else [OF_SIZE[1][starter // len(SUITS)]]

    kept = _drawn(_fit([*held, *thrown, *cut], left), (np.arange(number) + _ROOTS[0] % 1) / number)
    starter, nob = starter[kept], next(luck)[:number]
    ranks, suits = np.divmod(starter, len(SUITS))
    # The nob is any one of the jacks unseen, which are taken in the order that they are dealt.
    nob = np.where(unseen[JACK, suits] & (ranks != JACK), nob * left[JACK], np.inf)
    holds, shows = np.zeros((2, rules.seats, number), np.intp)
    for role, believed, world in zip(others, beliefs, worlds, strict=True):
        hand, cards = world[kept], reading.laid_by(role, turns)
        holds[role] = believed.held[hand]
        suit = cards[0].suit if cards else np.arange(number) % len(SUITS)
        flush = (next(luck)[:number] < believed.flush[hand]) * (rules.kept + (suit == suits))
        has_nob, nob = _has_nob(COUNTS[holds[role], JACK], nob)
        has_nob |= bool(seen.starter and Card(JACK, seen.starter.suit) in cards)
        shows[role] = rank_points()[believed.kept[hand], ranks] + flush + has_nob

    crib = np.vstack([RANKS_OF[sets[kept], : rules.discards].T for sets in thrown])
    has_nob, _ = _has_nob((crib == JACK).sum(axis=0), nob)
    suited = next(luck)[:number] < _SAME_SUIT ** len(crib)
    return Guesses(starter, holds, shows, crib, has_nob, suited)


def _luck(number: int) -> Iterator[Array]:
    """Rows of numbers from 0 to 1, which stand in for random ones."""
    return (np.arange(1, number + 1) * root % 1 for root in _ROOTS)


def _drawn(weights: Array, luck: Array) -> Array:
    running = np.cumsum(weights)
    found: Array = np.searchsorted(running, luck * running[-1], side="right")
    return found


def _fit(parts: list[Array], left: Array) -> Array:
    """How much likelier these sets of ranks are from one pack than each from a pack of its own."""
    together = _DRAWS[left, sum(COUNTS[sets] for sets in parts)].prod(axis=1, dtype=float)
    apart = _DRAWS[left, COUNTS].prod(axis=1, dtype=float)
    # A position that no game could give still needs an answer.
    found: Array = together / np.prod([apart[sets] for sets in parts], axis=0) + 1e-9
    return found


def _has_nob(jacks: Array, nob: Array) -> tuple[Array, Array]:
    """Whether it is among the next jacks dealt, and its place among those that are then left."""
    return (nob >= 0) & (nob < jacks), nob - jacks
