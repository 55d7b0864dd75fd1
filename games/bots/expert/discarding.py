"""The chance of winning after each of the 15 discards, over every starter."""

from itertools import combinations

import numpy as np

from games.bots.bulk import show_totals
from games.bots.expert import belief, board, shows
from games.bots.expert.options import Throw, best_first
from games.bots.expert.shows import TOTALS
from games.bots.expert.tables import Tables
from games.bots.rank_sets import THROWN, Array, places, set_of, unseen_grid
from games.engine.cards import JACK, SUITS, Cards, without
from games.engine.turns import HEELS

_HAND_AND_CRIB = 2 * len(TOTALS) - 1


def throws(learned: Tables, hand: Cards, scores: tuple[int, ...], *, dealer: bool) -> list[Throw]:
    """Best first. `scores` is own first."""
    role, their_role = int(dealer), int(not dealer)
    hand = tuple(sorted(hand))
    thrown = list(combinations(hand, THROWN))
    kept = [without(hand, cards) for cards in thrown]
    keeps = np.array([set_of(cards) for cards in kept])
    unseen = unseen_grid(hand)
    starters = np.flatnonzero(unseen)

    # Each by throw and starter, but their hand, which is by starter alone.
    mine = show_totals(np.array([places(cards) for cards in kept]))[starters].T
    crib = shows.crib(learned, their_role, np.array([places(t) for t in thrown]), unseen, starters)
    theirs = shows.their_hand(
        belief.before_the_play(learned.habits, their_role, unseen), unseen, starters
    )

    pones, dealers = scores[role], scores[their_role]
    chances = np.zeros(len(thrown))
    is_jack = starters // len(SUITS) == JACK
    for cut, heels in ((~is_jack, 0), (is_jack, HEELS)):
        shape = len(TOTALS), _HAND_AND_CRIB
        pone_wins = board.before_the_play(learned, (pones, dealers + heels), role, keeps, shape)
        weigh = _as_dealer if dealer else _as_non_dealer
        chances += weigh(pone_wins, mine[:, cut], theirs[cut], crib[:, cut]) / len(starters)

    hands, cribs = mine.mean(axis=1), (crib * TOTALS).sum(axis=2).mean(axis=1)
    pegging = learned.prospects.net_pegging[role, keeps].astype(float)
    points = hands + (cribs if dealer else -cribs) + pegging
    figures = np.column_stack([chances, points, hands, cribs, pegging]).tolist()
    return best_first(Throw(cards, *row) for cards, row in zip(thrown, figures, strict=True))


def _as_dealer(pone_wins: Array, mine: Array, theirs: Array, crib: Array) -> Array:
    """My chance after each throw, summed over the starters."""
    by_my_points = theirs @ pone_wins
    by_crib = np.take_along_axis(by_my_points, mine[..., None] + TOTALS, axis=2)
    found: Array = ((1 - by_crib) * crib).sum(axis=(1, 2))
    return found


def _as_non_dealer(pone_wins: Array, mine: Array, theirs: Array, crib: Array) -> Array:
    by_their_points = np.take_along_axis(pone_wins, mine[..., None].astype(np.intp), axis=1)
    by_crib_and_hand = np.lib.stride_tricks.sliding_window_view(by_their_points, len(TOTALS), 2)
    found: Array = np.einsum("tsch,sh,tsc->t", by_crib_and_hand, theirs, crib)
    return found
