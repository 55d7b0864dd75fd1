"""Every set of up to four ranks, numbered, so that arrays can stand for many holdings at once.

A set may repeat a rank. Smaller sets come first, and number 0 is the empty one.
"""

from collections.abc import Iterable
from itertools import combinations_with_replacement
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.engine.cards import PACK, RANKS, SUITS, Card

Array = NDArray[Any]

ALL_RANKS = np.arange(len(RANKS))
VALUES = np.array([Card(rank, 0).value for rank in range(len(RANKS))])
FULL_PACK = np.full(len(RANKS), len(SUITS))
KEPT, THROWN = 4, 2

SETS = [
    ranks
    for size in range(KEPT + 1)
    for ranks in combinations_with_replacement(range(len(RANKS)), size)
]
_NUMBERS = {ranks: number for number, ranks in enumerate(SETS)}

SIZE = np.array([len(ranks) for ranks in SETS])
OF_SIZE = [np.flatnonzero(size == SIZE) for size in range(KEPT + 1)]
THROWS, KEEPS = OF_SIZE[THROWN], OF_SIZE[KEPT]

WITH = np.array(
    [
        [_NUMBERS[tuple(sorted((*ranks, rank)))] for rank in range(len(RANKS))]
        for ranks in SETS[: KEEPS[0]]
    ]
)
"""By set and rank: the set with one more of that rank."""

WITHOUT = np.zeros((len(SETS), len(RANKS)), np.intp)
"""By set and rank: the set with one fewer of that rank, if it has one."""
WITHOUT[WITH, ALL_RANKS] = np.arange(len(WITH))[:, None]

COUNTS = np.zeros((len(SETS), len(RANKS)), np.intp)
"""By set and rank: how many."""
for _sets in OF_SIZE[:KEPT]:
    COUNTS[WITH[_sets]] = COUNTS[_sets, None] + np.eye(len(RANKS), dtype=np.intp)

RANKS_OF = np.array([ranks + (0,) * (KEPT - len(ranks)) for ranks in SETS])
"""By set: its ranks, lowest first, with 0 in any spare place."""

VARIETY = np.count_nonzero(COUNTS, axis=1)
LOWEST = np.where(COUNTS, VALUES, 99).min(axis=1)

_held_first = np.argsort(COUNTS == 0, axis=1, kind="stable")[:, :KEPT]
DISTINCT = np.where(np.arange(KEPT) < VARIETY[:, None], _held_first, _held_first[:, :1])
"""By set: its different ranks, lowest first, with the lowest again in any spare place."""

_CHOOSE = np.array([[comb(n, k) for k in range(KEPT + 1)] for n in range(len(SUITS) + 1)])


def set_of(cards: Iterable[Card]) -> int:
    """
    >>> from games.engine.cards import parse_cards
    >>> SETS[set_of(parse_cards("KH 2C 2D"))]
    (1, 1, 12)
    """
    return _NUMBERS[tuple(sorted(card.rank for card in cards))]


def sets_of(ranks: Array) -> Array:
    """The set that each run of ranks along the last axis makes."""
    sets = np.zeros(ranks.shape[:-1], np.intp)
    for place in range(ranks.shape[-1]):
        sets = WITH[sets, ranks[..., place]]
    return sets


def ways(sets: Array, left: Array) -> Array:
    """In how many ways each set can be drawn from `left[rank]` cards of each rank."""
    found: Array = _CHOOSE[left, COUNTS[sets]].prod(axis=-1)
    return found


def places(cards: Iterable[Card]) -> Array:
    """Where each card lies in `PACK`, which is how arrays name a card."""
    return np.array([card.rank * len(SUITS) + card.suit for card in cards], np.intp)


def unseen_grid(seen: Iterable[Card]) -> Array:
    """By rank and suit: whether the card is not among `seen`."""
    unseen = np.ones(len(PACK), bool)
    unseen[places(seen)] = False
    return unseen.reshape(len(RANKS), len(SUITS))
