"""Hands dealt near the end of a game for two, and the chances of playing them for the win."""

from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np

from games.bots.expert import endgame_keeps, worth
from games.bots.expert.options import CHANCE_PER_POINT
from games.bots.expert.sampling import pegging, race
from games.bots.expert.sampling.learned import Learned
from games.bots.expert.sampling.plays import Plays, Spot
from games.bots.expert.tables import DEALER, NEAR, tables
from games.bots.rank_sets import KEEPS, Array, sets_of
from games.bots.training import deals
from games.bots.training.deals import Judge
from games.engine.cards import PACK, SUITS
from games.engine.rules import Rules

_FURTHEST = 28  # holes to go, for a side that may still matter
_USUAL_HAND = 8
_EVERY = sorted(product(range(1, _FURTHEST + 1), repeat=2), key=sum)
STANDINGS = np.array([needs for needs in _EVERY if min(needs) <= NEAR])
"""The non-dealer's holes to go and the dealer's, with those nearest home first."""


def deal(
    rules: Rules, needs: Array, number: int, for_points: Judge, rng: np.random.Generator
) -> Plays:
    """Six cards are thrown from for the win. Five leave less choice, and are thrown for points."""
    judge = partial(_for_the_win, rules, needs) if rules.has_standard_deal else for_points
    dealt = deals.deal(number, judge, rng, rules)
    shows = np.array([dealt.totals(dealt.kept[:, role]) for role in range(rules.seats)])
    crib = dealt.totals(dealt.crib, crib=True)
    start = Plays.at(Spot.opening(rules), dealt.keeps.T.copy(), needs, shows, crib)
    return start.after_his_heels(dealt.starter // len(SUITS))


def refill(
    rules: Rules, learning: Learned, number: int, for_points: Judge, seed: int
) -> Iterator[tuple[int, int]]:
    """Fill a win table again near the end, and give each place as it is done.

    Every standing has the same cards, so that the table is smooth.
    """
    for needs in STANDINGS:
        start = deal(rules, needs, number, for_points, np.random.default_rng(seed))
        played = pegging.play_out(rules, learning, start)
        pones, dealers = rules.target - needs
        learning.race[pones, dealers] = race.after_the_play(rules, learning.race, played)[-1].mean()
        yield pones, dealers


def _for_the_win(rules: Rules, needs: Array, hands: Array, role: int) -> Array:
    pones, dealers = (rules.target - needs).tolist()
    by_total = endgame_keeps.chances_by_total(role, (pones, dealers))
    kept, totals, unseen = worth.kept_totals(hands, rules)
    rows = (sets_of(kept // len(SUITS)) - KEEPS[0]) * by_total.shape[1]
    # A starter that is in the hand itself may give any total, and is left out.
    chances = (by_total.take(rows + totals, mode="clip") * unseen[..., None]).sum(axis=0)

    # The crib is counted with the dealer's hand, so a point is worth as much in either.
    a_point = np.diff(endgame_keeps.chances_by_total(DEALER, (pones, dealers)))[:, _USUAL_HAND]
    crib = worth.crib_points(hands, role, tables().prospects.crib, unseen, rules)
    found: Array = (
        chances / (len(PACK) - rules.dealt)
        + a_point.mean() * crib
        + CHANCE_PER_POINT * totals.mean(axis=0)
    )
    return found
