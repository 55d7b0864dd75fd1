"""The course of training for the search, in which discards and pegging take turns."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from games.bots.expert.tables import OVER, POINT, ROLES, Board, Pegging, Prospects, arrays_of
from games.bots.expert.worth import discard_points
from games.bots.rank_sets import ALL_RANKS, KEEPS, KEPT, SETS, Array
from games.bots.training import deals, races
from games.bots.training.pegging import Player, learn, play_out
from games.bots.training.tails import CONTEXTS, tail_tables


class Lesson(NamedTuple):
    batches: int  # of fresh pairings
    at_random: float


LESSONS = (Lesson(8, at_random=0.10), Lesson(30, at_random=0.04))
MOST_VISITS = 200  # carried from one lesson to the next, so that early values fade
ROUNDS = 2
STEPS = ROUNDS * (2 + sum(lesson.batches for lesson in LESSONS)) + 2


def train(seed: int, size: int, stepped: Callable[[], object]) -> dict[str, Array]:
    """The arrays of `Tables`, by name. `size` is how many deals make a batch."""
    rng = np.random.default_rng(seed)
    shape = (KEPT + 1, CONTEXTS, OVER + 1, len(ALL_RANKS), KEEPS[0])
    player = Player(*tail_tables(), np.zeros(shape, np.float32), np.zeros(shape, np.int32))
    net = np.zeros((len(ROLES), len(SETS)))
    crib = deals.crib_means(np.ones_like(net))
    stepped()
    for _ in range(ROUNDS):
        dealt = deals.deal(size, partial(discard_points, crib=crib, net_pegging=net), rng)
        habits = deals.habits(dealt)
        crib = deals.crib_means(habits.throws)
        stepped()
        for lesson in LESSONS:
            np.minimum(player.visits, MOST_VISITS, out=player.visits)
            for _ in range(lesson.batches):
                learn(player, _paired_anew(dealt, rng), lesson.at_random, rng)
                stepped()
        net, pegged, pone_first = races.keep_tables(player, habits)
        stepped()

    dealt = deals.deal(2 * size, partial(discard_points, crib=crib, net_pegging=net), rng)
    wins = races.win_table(dealt, play_out(player, dealt.keeps))
    stepped()
    future = np.round(player.future * POINT).astype(np.int16)
    return arrays_of(
        Pegging(player.tail_after, player.tail_points, player.context, future),
        deals.habits(dealt),
        Prospects(crib, net, pegged.astype(np.float16), pone_first.astype(np.float16)),
        Board(wins, dealt.worth.mean(axis=0)),
    )


def _paired_anew(dealt: deals.Deals, rng: np.random.Generator) -> Array:
    """As many pairs of keeps as there are deals, each from two deals that share no kept card."""
    size = len(dealt.kept)
    pone, dealer = rng.integers(size, size=(2, 2 * size))
    cards = (np.int64(1) << dealt.kept).sum(axis=2)
    apart = np.flatnonzero(cards[pone, 0] & cards[dealer, 1] == 0)[:size]
    keeps = dealt.keeps
    return np.column_stack([keeps[pone[apart], 0], keeps[dealer[apart], 1]])
