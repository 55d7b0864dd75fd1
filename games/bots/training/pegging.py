"""The play of one hand, compiled, for the tens of millions that training takes."""

from typing import NamedTuple

import numpy as np
from numba import njit

from games.bots.expert.tables import ALONE, COUNT_POINTS
from games.bots.rank_sets import DISTINCT, KEPT, LOWEST, SIZE, VALUES, VARIETY, WITHOUT, Array
from games.engine.pegging import COUNT_LIMIT

NOISE = 0.4  # in points, on each choice while learning, so that near-ties are all tried


class Player(NamedTuple):
    """The arrays of `tables.Pegging`, with `future` in points."""

    tail_after: Array
    tail_points: Array
    context: Array
    future: Array
    visits: Array


@njit
def learn(player: Player, keeps: Array, at_random: float, rng: np.random.Generator) -> None:
    """Q-learning over these pairs of keeps, with a share of cards laid `at_random`."""
    pegs, luck = np.empty((2 * KEPT, 2), np.int64), np.empty((2 * KEPT, KEPT))
    for pair in keeps:
        for turn in range(2 * KEPT):
            wild = rng.random() < at_random
            for choice in range(KEPT):
                luck[turn, choice] = rng.random() * (1e6 if wild else NOISE)
        _play(player, pair.copy(), luck, pegs, True)


@njit
def play_out(player: Player, keeps: Array) -> Array:
    """By pair of keeps and card laid: the non-dealer's and the dealer's points so far."""
    pegs, luck = np.empty((len(keeps), 2 * KEPT, 2), np.int64), np.zeros((2 * KEPT, KEPT))
    for n in range(len(keeps)):
        _play(player, keeps[n].copy(), luck, pegs[n], False)
    return pegs


@njit
def _play(player: Player, held: Array, luck: Array, pegs: Array, learning: bool) -> None:
    future, visits = player.future.reshape(-1), player.visits.reshape(-1)
    _, contexts, counts, ranks, sets = player.future.shape
    # For each role: the cell of its last card, its points, and its lead just after that card.
    cells, scores, leads = np.full(2, -1), np.zeros(2, np.int64), np.zeros(2, np.int64)
    role, tail, count, alone = 0, 0, 0, False
    for turn in range(2 * KEPT):
        other = 1 - role
        best, most, laid, laid_cell, laid_points = -np.inf, -np.inf, 0, 0, 0
        for choice in range(VARIETY[held[role]]):
            rank = DISTINCT[held[role], choice]
            after = count + VALUES[rank]
            if after > COUNT_LIMIT:
                break
            context = ALONE if alone or not held[other] else player.context[tail, rank]
            cell = ((SIZE[held[other]] * contexts + context) * counts + after) * ranks + rank
            cell = cell * sets + WITHOUT[held[role], rank]
            points = player.tail_points[tail, rank] + COUNT_POINTS[after]
            merit = points + future[cell]
            best = max(best, merit)
            if merit + luck[turn, choice] >= most:
                most, laid, laid_cell, laid_points = merit + luck[turn, choice], rank, cell, points
        if learning:
            _step(future, visits, cells[role], scores[role] - scores[other] - leads[role] + best)

        held[role] = WITHOUT[held[role], laid]
        tail, count = player.tail_after[tail, laid], count + VALUES[laid]
        scores[role] += laid_points
        cells[role], leads[role] = laid_cell, scores[role] - scores[other]
        alone = LOWEST[held[other]] + count > COUNT_LIMIT
        if alone and LOWEST[held[role]] + count > COUNT_LIMIT:
            scores[role] += count < COUNT_LIMIT
            tail, count, alone = 0, 0, False
        pegs[turn, 0], pegs[turn, 1] = scores[0], scores[1]
        if held[other] and not alone:
            role = other
    for role in range(2 if learning else 0):
        _step(future, visits, cells[role], scores[role] - scores[1 - role] - leads[role])


@njit
def _step(future: Array, visits: Array, cell: int, target: float) -> None:
    if cell >= 0:
        future[cell] += (target - future[cell]) * 2 / (visits[cell] + 2)
        visits[cell] += 1
