"""The exact worth of each discard, taking all other cards as equally likely to join it."""

from collections import Counter
from collections.abc import Set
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
    Array,
    places,
    sets_of,
    unseen_grid,
    ways,
)
from games.engine.cards import JACK, PACK, SUITS, Card, Cards, without
from games.engine.notation import TypedCards
from games.engine.rules import STANDARD, Rules
from games.engine.show import rank_total

__all__ = ["Option", "options"]

_WITH_STARTER = 5  # cards in a counted crib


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


def options(
    hand: Cards,
    *,
    dealer: bool,
    suited: bool = True,
    rules: Rules = STANDARD,
    bare: Set[Card] = frozenset(),
) -> list[Option]:
    """Best first. `dealer` is whether the crib is this side's.

    Without `suited`, flushes and nobs are left out. So are those that need a `bare` card, whose
    suit is unknown.
    """
    hand = tuple(sorted(hand))
    thrown = list(combinations(hand, rules.discards))
    kept = [without(hand, cards) for cards in thrown]
    unseen = unseen_grid(hand)
    totals = _hand_totals(kept, np.flatnonzero(unseen), suited=suited)
    for n, cards in enumerate(kept):
        if suited and not bare.isdisjoint(cards):
            totals[n] = [total_without_a_flush(cards, cut, bare) for cut in without(PACK, hand)]

    joining = _WITH_STARTER - rules.discards  # and the starter may be any of them
    throws = sets_of(np.array([places(cards) for cards in thrown]) // len(SUITS))
    by_rank = _crib_points(rules.discards)[throws]
    cribs = joining * by_rank @ ways(OF_SIZE[joining], unseen.sum(axis=1))
    if suited:
        cribs += _suit_points(thrown, without(PACK, hand), bare)

    starters = len(PACK) - len(hand)
    others = comb(starters - 1, joining - 1)
    nets = totals.sum(axis=1) * others + (cribs if dealer else -cribs)
    return [
        Option(
            thrown[n],
            kept[n],
            tuple(totals[n].tolist()),
            Fraction(int(cribs[n]), starters * others),
        )
        for n in np.argsort(-nets, kind="stable")
    ]


def options_as_typed(typed: TypedCards, *, dealer: bool, rules: Rules = STANDARD) -> list[Option]:
    """Every suit that was typed counts, and no other."""
    any_suit = typed.suited or bool(typed.with_suits)
    return options(typed.cards, dealer=dealer, suited=any_suit, rules=rules, bare=typed.bare)


def place_of(thrown: Cards, hand: Cards, *, dealer: bool, rules: Rules = STANDARD) -> int:
    """1 for the best discard. Equal discards share a place."""
    every = options(hand, dealer=dealer, rules=rules)
    worth = {frozenset(each.thrown): each.net(dealer=dealer) for each in every}
    return 1 + sum(other > worth[frozenset(thrown)] for other in worth.values())


def total_without_a_flush(kept: Cards, starter: Card, bare: Set[Card]) -> int:
    """Of a hand with `bare` cards, whose suits are unknown."""
    nob = Card(JACK, starter.suit)
    return rank_total((*kept, starter)) + (nob in kept and nob not in bare)


def _hand_totals(kept: list[Cards], starters: Array, *, suited: bool) -> Array:
    """By keep and starter."""
    keeps = np.array([places(cards) for cards in kept])
    if suited:
        return show_totals(keeps)[starters].T
    totals: Array = rank_points()[sets_of(keeps // len(SUITS))][:, starters // len(SUITS)]
    return totals


@cache
def _crib_points(thrown: int) -> Array:
    """By the ranks thrown and those that join them."""
    joining = np.array([SETS[each] for each in OF_SIZE[_WITH_STARTER - thrown]])
    points = np.zeros((OF_SIZE[thrown][-1] + 1, len(joining)), np.intp)
    for throw in OF_SIZE[thrown]:
        fours = np.hstack([np.broadcast_to(SETS[throw], (len(joining), thrown)), joining[:, 1:]])
        points[throw] = rank_points()[sets_of(fours), joining[:, 0]]
    return points


def _suit_points(throws: list[Cards], unseen: Cards, bare: Set[Card]) -> list[int]:
    """For each throw: the crib's flushes and nobs, summed over every case."""
    left = Counter(card.suit for card in unseen)
    joining = _WITH_STARTER - len(throws[0])
    # A jack needs a starter of its suit, beside any other cards.
    beside_ours, beside_theirs = (comb(len(unseen) - n, joining - n) for n in (1, 2))
    theirs = sum((left[card.suit] - 1) * beside_theirs for card in unseen if card.rank == JACK)
    flushes = [CRIB_FLUSH * joining * comb(left[suit], joining) for suit in range(len(SUITS))]
    return [
        (cards[0].suit == cards[-1].suit and bare.isdisjoint(cards)) * flushes[cards[0].suit]
        + sum(left[card.suit] * beside_ours for card in {*cards} - bare if card.rank == JACK)
        + theirs
        for cards in throws
    ]
