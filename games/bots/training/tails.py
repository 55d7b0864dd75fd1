"""The engine's pairs and runs in the play, as tables that step from one card to the next."""

import numpy as np

from games.bots.expert.tables import ALONE
from games.bots.rank_sets import Array
from games.engine.cards import RANKS, Card, Cards, total_value
from games.engine.items import Kind, points_of
from games.engine.pegging import COUNT_LIMIT, peg_items, run_length
from games.engine.show import SHORTEST_RUN

_CARDS = tuple(Card(rank, 0) for rank in range(len(RANKS)))
_RUNS = [
    set(run)
    for low in range(len(RANKS))
    for high in range(low + SHORTEST_RUN, len(RANKS) + 1)
    if total_value(run := _CARDS[low:high]) <= COUNT_LIMIT
]
_MOST_ALIKE = 3  # that another card can join

# After ALONE come a run, each step of up to two ranks from the card before, and all else.
_MADE_A_RUN, _NEAR = ALONE + 1, 2
_SAME_RANK = _MADE_A_RUN + 1 + _NEAR
_ANYTHING_ELSE = _SAME_RANK + _NEAR + 1
CONTEXTS = _ANYTHING_ELSE + 1


def tail_tables() -> tuple[Array, Array, Array]:
    """By tail and rank laid: the next tail, the points, and the context."""
    tails: list[Cards] = [()]
    numbers = {tails[0]: 0}
    rows = []
    for tail in tails:  # which grows as new ones are met
        row = []
        for card in _CARDS:
            sequence = (*tail, card)
            if (after := _tail_of(sequence)) not in numbers:
                numbers[after] = len(tails)
                tails.append(after)
            points = points_of(i for i in peg_items(sequence) if i.kind in (Kind.PAIR, Kind.RUN))
            row.append((numbers[after], points, _context(sequence)))
        rows.append(row)
    after_, points_, contexts = np.array(rows, np.int16).transpose(2, 0, 1)
    return after_.copy(), points_.astype(np.int8), contexts.astype(np.int8)


def _tail_of(sequence: Cards) -> Cards:
    endings = (sequence[start:] for start in range(len(sequence)))
    return next(ending for ending in endings if _can_score_again(ending))


def _can_score_again(cards: Cards) -> bool:
    ranks = set(cards)
    if len(ranks) == 1:
        return len(cards) <= _MOST_ALIKE
    return len(ranks) == len(cards) and any(ranks < run for run in _RUNS)


def _context(sequence: Cards) -> int:
    if run_length(sequence):
        return _MADE_A_RUN
    if len(sequence) > 1 and abs(step := sequence[-2].rank - sequence[-1].rank) <= _NEAR:
        return _SAME_RANK + step
    return _ANYTHING_ELSE
