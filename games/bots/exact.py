"""The exact worth of each discard, taking every pair of other cards as equally likely."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod

from games.engine.cards import JACK, PACK, RANKS, Card, Cards, without
from games.engine.rules import STANDARD
from games.engine.show import rank_total, show_total

_CRIB_FLUSH = 5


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
    return sorted(_options(tuple(sorted(hand)), suited), key=lambda each: -each.net(dealer=dealer))


def place_of(thrown: Cards, hand: Cards, *, dealer: bool) -> int:
    """1 for the best discard. Equal discards share a place."""
    worth = {
        frozenset(each.thrown): each.net(dealer=dealer) for each in options(hand, dealer=dealer)
    }
    return 1 + sum(other > worth[frozenset(thrown)] for other in worth.values())


@lru_cache(maxsize=256)
def _options(hand: Cards, suited: bool) -> tuple[Option, ...]:
    unseen = without(PACK, hand)
    cases = len(unseen) * comb(len(unseen) - 1, 2)
    threes = _threes_by_rank(unseen)
    found = []
    for thrown in combinations(hand, STANDARD.discards):
        kept = without(hand, thrown)
        crib = sum(ways * rank_total((*thrown, *three)) for three, ways in threes)
        if suited:
            crib += _suit_points(thrown, unseen)
        totals = (show_total(kept, s) if suited else rank_total((*kept, s)) for s in unseen)
        found.append(Option(thrown, kept, tuple(totals), Fraction(crib, cases)))
    return tuple(found)


def _threes_by_rank(unseen: Cards) -> list[tuple[Cards, int]]:
    """Each three ranks that could join a crib, and in how many cases: any may be the starter."""
    left = Counter(card.rank for card in unseen)
    return [
        (tuple(Card(rank, 0) for rank in ranks), 3 * ways)
        for ranks in combinations_with_replacement(range(len(RANKS)), 3)
        if (ways := prod(comb(left[rank], times) for rank, times in Counter(ranks).items()))
    ]


def _suit_points(thrown: Cards, unseen: Cards) -> int:
    """The crib's flushes and nobs, summed over every case."""
    left = Counter(card.suit for card in unseen)
    first, second = thrown
    flushes = 3 * comb(left[first.suit], 3) if first.suit == second.suit else 0
    # Our jack needs a starter of its suit, beside any two others; theirs, beside any one.
    ours = sum(left[c.suit] * comb(len(unseen) - 1, 2) for c in thrown if c.rank == JACK)
    theirs = sum((left[c.suit] - 1) * (len(unseen) - 2) for c in unseen if c.rank == JACK)
    return _CRIB_FLUSH * flushes + ours + theirs
