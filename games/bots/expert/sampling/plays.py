"""The play of many hands at once, at any number of seats, each laying what its table likes best."""

from functools import cache
from typing import NamedTuple

import numpy as np

from games.bots.expert.policy import COUNT_POINTS
from games.bots.expert.sampling.learned import Values
from games.bots.expert.tables import OVER, POINT, tables
from games.bots.rank_sets import (
    ALL_RANKS,
    DISTINCT,
    KEEPS,
    KEPT,
    LOWEST,
    SIZE,
    VALUES,
    VARIETY,
    WITHOUT,
    Array,
)
from games.engine.pegging import COUNT_LIMIT
from games.engine.rules import Rules

NOBODY = -1
_RANKS, _COUNTS, _SETS = len(ALL_RANKS), OVER + 1, int(KEEPS[0])
_PLACES = 6  # in a round of cards: four, and one each for being ahead of it or behind
_OPEN_CONTEXTS = 8  # those of `Pegging.context`; after them come the ways for others to be out
_CONTEXTS = 2 * _OPEN_CONTEXTS
SHAPES = (
    (_PLACES, KEPT + 1, _CONTEXTS, _COUNTS, _RANKS),
    (_PLACES, _COUNTS, _SETS),
    (_PLACES, _RANKS, _SETS),
)
"""Of `Values`."""
_WINS = 100 * POINT


class Spot(NamedTuple):
    """What everyone can see as a card is to be laid."""

    turn: Array  # a role
    tail: Array
    count: Array  # type: ignore[assignment]
    passed: Array  # a bit for each role that has been passed over in this count
    left: int  # cards in all hands


class Plays(NamedTuple):
    """The last axis of each array is the hand being played."""

    spot: Spot
    held: Array  # by role: a set of ranks
    needs: Array  # by side: holes to go. The play goes on below 1, so that its points are whole.
    winner: Array


class Choices(NamedTuple):
    """By choice and holding. A spare place repeats the first."""

    ranks: Array
    fits: Array
    points: Array
    cells: tuple[Array, ...]  # places in each of `Values`, flattened

    def merits(self, values: Values) -> Array:
        """In 256ths of a point, and least for a card that won't fit."""
        to_come = sum(part.take(cells) for part, cells in zip(values, self.cells, strict=True))
        return np.where(self.fits, to_come + POINT * self.points, -_WINS)


def choices(rules: Rules, spot: Spot, held: Array) -> Choices:
    pegging, size = tables().pegging, SIZE[held]
    ranks = DISTINCT.T[: max(VARIETY[held].max(), 1)].take(held, axis=1)
    after = np.minimum(spot.count + VALUES[ranks], OVER)
    laid = spot.tail * _RANKS + ranks
    kept = WITHOUT.take(held * _RANKS + ranks)
    place = np.clip(spot.left - rules.seats * (size - 1), 0, _PLACES - 1)
    out = _seating(rules.seats).others[spot.turn, spot.passed]
    context = np.where(out, _OPEN_CONTEXTS + out, pegging.context.take(laid))
    cells = (
        (((place * (KEPT + 1) + size) * _CONTEXTS + context) * _COUNTS + after) * _RANKS + ranks,
        (place * _COUNTS + after) * _SETS + kept,
        (place * _RANKS + ranks) * _SETS + kept,
    )
    return Choices(ranks, after < OVER, pegging.tail_points.take(laid) + COUNT_POINTS[after], cells)


def in_turn(plays: Plays, rows: Array) -> Array:
    """In each hand, what `rows` has for whoever is to lay. They are by role, or by side."""
    hands = rows.shape[1]
    found: Array = rows.take(plays.spot.turn % len(rows) * hands + np.arange(hands))
    return found


def play_out(rules: Rules, values: Values, plays: Plays) -> Plays:
    """Each takes the win if they hold it, and otherwise lays for the most points."""
    while plays.held.any():
        held = in_turn(plays, plays.held)
        ranks = DISTINCT[held, 0]
        if VARIETY[held].max() > 1:
            found = choices(rules, plays.spot, held)
            wins = found.fits & (found.points >= in_turn(plays, plays.needs))
            ranks = ((found.merits(values) + _WINS * wins) * 16 + found.ranks).max(axis=0) % 16
        plays = lay(rules, plays, ranks)
    return plays


def lay(rules: Rules, plays: Plays, ranks: Array) -> Plays:
    """A hand whose play is over stays as it is."""
    pegging, seating, spot = tables().pegging, _seating(rules.seats), plays.spot
    hands, before = np.arange(len(ranks)), in_turn(plays, plays.held)
    held = plays.held.copy()
    held.put(spot.turn * len(hands) + hands, WITHOUT.take(before * _RANKS + ranks))
    count = spot.count + VALUES[ranks]
    able = _as_bits(LOWEST[held] <= COUNT_LIMIT - count)
    goes_on = able > 0

    laid = spot.tail * _RANKS + ranks
    go = ~goes_on & (count < COUNT_LIMIT)
    points = (pegging.tail_points.take(laid) + COUNT_POINTS[count] + go) * (before > 0)
    side, needs = spot.turn % rules.sides, plays.needs.copy()
    need = in_turn(plays, needs) - points
    needs.put(side * len(hands) + hands, need)
    winner = np.where((need < 1) & (plays.winner == NOBODY), side, plays.winner)

    if rules.one_count:
        held *= goes_on
    turn = seating.next_of[spot.turn, np.where(goes_on, able, _as_bits(held > 0))]
    passed = (spot.passed | seating.between[spot.turn, turn]) * goes_on
    tail = pegging.tail_after.take(laid).astype(np.intp) * goes_on
    return Plays(Spot(turn, tail, count * goes_on, passed, spot.left - 1), held, needs, winner)


def between(seats: int, first: int, second: int) -> list[int]:
    """The roles passed over when one lays after another.

    >>> between(4, 2, 1), between(3, 0, 0)
    ([3, 0], [1, 2])
    """
    return [(first + step) % seats for step in range(1, (second - first - 1) % seats + 1)]


class _Seating(NamedTuple):
    """By role, and then as each says. Some roles together are one number, with a bit for each."""

    next_of: Array  # by some roles: the first of them on its left, or itself
    between: Array  # by a second role: those between the two
    others: Array  # by some roles: the same, counted from its left and without itself


@cache
def _seating(seats: int) -> _Seating:
    next_of, others = np.zeros((2, seats, 1 << seats), np.intp)
    skipped = np.zeros((seats, seats), np.intp)
    for role, some in np.ndindex(next_of.shape):
        round_from_it = between(seats, role, role)
        next_of[role, some] = next((each for each in round_from_it if some >> each & 1), role)
        others[role, some] = sum((some >> each & 1) << n for n, each in enumerate(round_from_it))
    for first, second in np.ndindex(skipped.shape):
        skipped[first, second] = sum(1 << role for role in between(seats, first, second))
    return _Seating(next_of, skipped, others)


def _as_bits(by_role: Array) -> Array:
    bits = np.zeros(by_role.shape[1], np.intp)
    for row in by_role[::-1]:
        bits += bits + row
    return bits
