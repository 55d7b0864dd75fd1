"""The rules of the play, for many hands at once and any number of seats."""

from functools import cache
from typing import NamedTuple, Self

import numpy as np

from games.bots.expert.tables import COUNT_POINTS, tables
from games.bots.rank_sets import ALL_RANKS, LOWEST, VALUES, WITHOUT, Array
from games.engine.cards import JACK
from games.engine.pegging import COUNT_LIMIT
from games.engine.rules import Rules
from games.engine.turns import HEELS

NOBODY = -1
_RANKS = len(ALL_RANKS)


class Spot(NamedTuple):
    """What everyone can see as a card is to be laid."""

    turn: Array  # a role
    tail: Array
    count: Array  # type: ignore[assignment]
    passed: Array  # a bit for each role that has been passed over in this count
    left: Array  # cards in all hands

    @classmethod
    def opening(cls, rules: Rules) -> Self:
        return cls(*np.array([0, 0, 0, 0, rules.seats * rules.kept]))


class Plays(NamedTuple):
    """The last axis of each array is the hand being played."""

    spot: Spot
    held: Array  # by role: a set of ranks
    needs: Array  # by side: holes to go. The play goes on below 1, so that its points are whole.
    winner: Array
    shows: Array  # by role: what the hand will count
    crib: Array  # likewise

    @classmethod
    def at(cls, spot: Spot, held: Array, needs: Array, shows: Array, crib: Array) -> Self:
        """`spot` and `needs` are the same for every hand."""
        spots = Spot(*(np.full(len(crib), each) for each in spot))
        by_hand = needs[:, None].repeat(len(crib), axis=1)
        return cls(spots, held, by_hand, np.full(len(crib), NOBODY), shows, crib)

    def after_his_heels(self, starters: Array) -> Self:
        """`starters` are ranks."""
        needs = self.needs.copy()
        needs[-1] -= HEELS * (starters == JACK)
        return self._replace(needs=needs, winner=np.where(needs[-1] < 1, len(needs) - 1, NOBODY))

    def pick(self, hands: Array) -> Self:
        spot = Spot(*(each.take(hands) for each in self.spot))
        return type(self)(spot, *(each.take(hands, axis=-1) for each in self[1:]))

    def in_turn(self, rows: Array) -> Array:
        """In each hand, what `rows` has for whoever is to lay. They are by role, or by side."""
        found: Array = rows.take(self._places(len(rows)))
        return found

    def with_in_turn(self, rows: Array, instead: Array) -> Array:
        rows = rows.copy()
        rows.reshape(-1)[self._places(len(rows))] = instead
        return rows

    def _places(self, rows: int) -> Array:
        hands = len(self.crib)
        starts = np.arange(2 * rows) % rows * hands  # A side may have two roles.
        found: Array = starts.take(self.spot.turn) + np.arange(hands)
        return found


def lay(rules: Rules, plays: Plays, ranks: Array) -> Plays:
    """A hand whose play is over stays as it is."""
    pegging, seats, spot = tables().pegging, seating(rules.seats), plays.spot
    before, count = plays.in_turn(plays.held), spot.count + VALUES[ranks]
    held = plays.with_in_turn(plays.held, WITHOUT.take(before * _RANKS + ranks))
    able = _as_bits(LOWEST.take(held) <= COUNT_LIMIT - count)
    goes_on = able > 0

    laid = spot.tail * _RANKS + ranks
    go = ~goes_on & (count < COUNT_LIMIT)
    points = (pegging.tail_points.take(laid) + COUNT_POINTS[count] + go) * (before > 0)
    need = plays.in_turn(plays.needs) - points
    winner, is_out = plays.winner.copy(), np.flatnonzero((need < 1) & (plays.winner == NOBODY))
    winner[is_out] = spot.turn[is_out] % rules.sides

    if rules.one_count:
        held *= goes_on
    turn = seats.next_of[spot.turn, np.where(goes_on, able, _as_bits(held > 0))]
    passed = (spot.passed | seats.between[spot.turn, turn]) * goes_on
    tail = pegging.tail_after.take(laid).astype(np.intp) * goes_on
    spot = Spot(turn, tail, count * goes_on, passed, spot.left - 1)
    needs = plays.with_in_turn(plays.needs, need)
    return plays._replace(spot=spot, held=held, needs=needs, winner=winner)


def between(seats: int, first: int, second: int) -> list[int]:
    """The roles passed over when one lays after another.

    >>> between(4, 2, 1), between(3, 0, 0)
    ([3, 0], [1, 2])
    """
    return [(first + step) % seats for step in range(1, (second - first - 1) % seats + 1)]


class Seating(NamedTuple):
    """By role, and then as each says. Some roles together are one number, with a bit for each."""

    next_of: Array  # by some roles: the first of them on its left, or itself
    between: Array  # by a second role: those between the two
    others: Array  # by some roles: the same, counted from its left and without itself


@cache
def seating(seats: int) -> Seating:
    next_of, others = np.zeros((2, seats, 1 << seats), np.intp)
    skipped = np.zeros((seats, seats), np.intp)
    for role, some in np.ndindex(next_of.shape):
        round_from_it = between(seats, role, role)
        next_of[role, some] = next((each for each in round_from_it if some >> each & 1), role)
        others[role, some] = sum((some >> each & 1) << n for n, each in enumerate(round_from_it))
    for first, second in np.ndindex(skipped.shape):
        skipped[first, second] = sum(1 << role for role in between(seats, first, second))
    return Seating(next_of, skipped, others)


def _as_bits(by_role: Array) -> Array:
    bits = np.zeros(by_role.shape[1], np.uint8)
    for row in by_role[::-1]:
        bits += bits + row
    return bits
