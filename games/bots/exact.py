"""The exact worth of each discard, taking every pair of other cards as equally likely."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb

import numpy as np

from games.bots.bulk import CRIB_FLUSH, rank_points, show_totals
from games.bots.rank_sets import (
    OF_SIZE,
    SETS,
    THROWN,
    THROWS,
    Array,
    places,
    sets_of,
    unseen_grid,
    ways,
)
from games.engine.cards import JACK, PACK, SUITS, Cards, without

_JOINING = 3  # the other player's two, and the starter, which may be any of them
_THREES = OF_SIZE[_JOINING]


@dataclass(frozen=True, slots=True)
class Option:
    thrown: Cards
    kept: Cards
    totals: tuple[int, ...]  # of the kept hand, with each unseen starter
    crib: Fraction

    @property
    def hand(self) -> Fraction:
        return Fraction(sum(self.totals), len(self.totals))

    def net(self, *, dealer: bool) -> Fraction:
        return self.hand + self.crib if dealer else self.hand - self.crib


def options(hand: Cards, *, dealer: bool, suited: bool = True) -> list[Option]:
    """All 15, best first. Without `suited`, flushes and nobs are left out."""
    hand = tuple(sorted(hand))
    thrown = list(combinations(hand, THROWN))
    kept = [without(hand, cards) for cards in thrown]
    unseen = unseen_grid(hand)
    starters = np.flatnonzero(unseen)
    keeps, throws = (np.array([places(cards) for cards in each]) for each in (kept, thrown))

    by_rank = _crib_points()[sets_of(throws // len(SUITS))]
    cribs = _JOINING * by_rank @ ways(_THREES, unseen.sum(axis=1))
    if suited:
        totals = show_totals(keeps)[starters].T
        cribs += _suit_points(thrown, without(PACK, hand))
    else:
        totals = rank_points()[sets_of(keeps // len(SUITS))][:, starters // len(SUITS)]

    pairs = comb(len(starters) - 1, THROWN)
    nets = totals.sum(axis=1) * pairs + (cribs if dealer else -cribs)
    return [
        Option(
            thrown[n],
            kept[n],
            tuple(totals[n].tolist()),
            Fraction(int(cribs[n]), len(starters) * pairs),
        )
        for n in np.argsort(-nets, kind="stable")
    ]


def place_of(thrown: Cards, hand: Cards, *, dealer: bool) -> int:
    """1 for the best discard. Equal discards share a place."""
    worth = {
        frozenset(each.thrown): each.net(dealer=dealer) for each in options(hand, dealer=dealer)
    }
    return 1 + sum(other > worth[frozenset(thrown)] for other in worth.values())


@cache
def _crib_points() -> Array:
    """By the two ranks thrown and the three that join them."""
    points = np.zeros((THROWS[-1] + 1, len(_THREES)), np.intp)
    threes = np.array([SETS[three] for three in _THREES])
    for two in THROWS:
        fours = np.hstack([np.broadcast_to(SETS[two], (len(threes), THROWN)), threes[:, 1:]])
        points[two] = rank_points()[sets_of(fours), threes[:, 0]]
    return points


def _suit_points(throws: list[Cards], unseen: Cards) -> list[int]:
    """For each throw: the crib's flushes and nobs, summed over every case."""
    left = Counter(card.suit for card in unseen)
    # Our jack needs a starter of its suit, beside any two others; theirs, beside any one.
    theirs = sum((left[c.suit] - 1) * (len(unseen) - 2) for c in unseen if c.rank == JACK)
    pairs = comb(len(unseen) - 1, THROWN)
    return [
        CRIB_FLUSH * _JOINING * comb(left[first.suit], _JOINING) * (first.suit == second.suit)
        + sum(left[card.suit] * pairs for card in (first, second) if card.rank == JACK)
        + theirs
        for first, second in throws
    ]
