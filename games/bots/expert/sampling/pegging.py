"""How every seat pegs when a hand is played out: for points, and near the end for the win.

A card has three cells in the tables: for the opening that it leaves, for the count beside the ranks
still held, and for its own rank beside those. Their values add up to the points that will follow.

Near the end, points are not all alike. Each cell also has some traits, which have no names, but
come to stand for such things as the risk of a pair. The standing says what each is worth. Only the
forms for two have them, as they gained nothing with more seats.
"""

from typing import NamedTuple, Self

import numpy as np

from games.bots.expert.sampling.learned import Learned
from games.bots.expert.sampling.plays import Plays, Spot, lay, seating
from games.bots.expert.tables import COUNT_POINTS, NEAR, OVER, POINT, tables
from games.bots.rank_sets import (
    ALL_RANKS,
    DISTINCT,
    KEEPS,
    KEPT,
    SIZE,
    VALUES,
    VARIETY,
    WITHOUT,
    Array,
)
from games.engine.rules import Rules

_RANKS, _COUNTS, _SETS = len(ALL_RANKS), OVER + 1, int(KEEPS[0])
_PLACES = 6  # in a round of cards: four, and one each for being ahead of it or behind
_OPEN_CONTEXTS = 8  # those of `Pegging.context`; after them come the ways for others to be out
_CONTEXTS = 2 * _OPEN_CONTEXTS
_OPENINGS = _PLACES * KEPT * _CONTEXTS * _COUNTS * _RANKS
CELLS = _OPENINGS + _PLACES * (_COUNTS + _RANKS) * _SETS

HOLES = 22  # to go, from none; more are taken for the most
UNIT = 16  # of a trait and of a stake, so that their product is in 256ths of a point
_WINS = 1000 * POINT


class Standing(NamedTuple):
    """What the one who is to lay knows of the race."""

    need: Array
    show: Array  # what their own hand will count
    rivals_need: Array  # of the nearest

    @classmethod
    def of(cls, plays: Plays) -> Self:
        need = plays.in_turn(plays.needs)
        rivals = plays.with_in_turn(plays.needs, np.array(HOLES))
        return cls(need, plays.in_turn(plays.shows), rivals.min(axis=0))

    def rows(self, role: Array, points: Array) -> tuple[Array, Array]:
        """Two in `Learned.stakes`: by the need after these points, and after its hand too."""
        first = (role * HOLES + np.clip(self.rivals_need, 0, HOLES - 1)) * 2 * HOLES
        need = self.need - points
        return (
            first + np.clip(need, 0, HOLES - 1),
            first + np.clip(need - self.show, 0, HOLES - 1) + HOLES,
        )


class Choices(NamedTuple):
    """By choice and holding. A spare place repeats the first."""

    role: Array
    ranks: Array
    fits: Array
    points: Array
    cells: tuple[Array, ...]

    @property
    def legal(self) -> Array:
        """Each rank that fits, once."""
        legal: Array = self.fits & (self.ranks != self.ranks[0])
        legal[0] = self.fits[0]
        return legal

    def for_points(self, learned: Learned) -> Array:
        """In 256ths of a point, now and to come."""
        found: Array = summed(learned.values, self.cells) + POINT * self.points.astype(np.float32)
        return found

    def traits(self, learned: Learned) -> Array:
        """The first is its worth in points, and the second is the same for every card."""
        traits, points = summed(learned.traits, self.cells), self.for_points(learned)
        traits[..., 0], traits[..., 1] = (points - points[0]) / UNIT, UNIT
        return traits

    def merits(self, learned: Learned, standing: Standing, *, is_near: bool) -> Array:
        """Most for a card that pegs out, and least for one that won't fit."""
        if is_near and learned.stakes.size:
            stakes = summed(learned.stakes, standing.rows(self.role, self.points))
            merits = np.einsum("...t,...t->...", self.traits(learned), stakes)
        else:
            merits = self.for_points(learned)
        return np.where(self.fits, merits + _WINS * (self.points >= standing.need), -_WINS)


def choices(rules: Rules, spot: Spot, held: Array) -> Choices:
    pegging, after_it = tables().pegging, np.maximum(SIZE[held] - 1, 0)
    ranks = DISTINCT.T[: max(VARIETY[held].max(), 1)].take(held, axis=1)
    count = np.minimum(spot.count + VALUES[ranks], OVER)
    laid = spot.tail * _RANKS + ranks
    place = np.clip(spot.left - rules.seats * after_it, 0, _PLACES - 1)
    out = seating(rules.seats).others[spot.turn, spot.passed]
    context = np.where(out, _OPEN_CONTEXTS + out, pegging.context.take(laid))
    opening = (((place * KEPT + after_it) * _CONTEXTS + context) * _COUNTS + count) * _RANKS + ranks
    kept = _OPENINGS + place * (_COUNTS + _RANKS) * _SETS + WITHOUT.take(held * _RANKS + ranks)
    cells = opening, kept + count * _SETS, kept + (_COUNTS + ranks) * _SETS
    points = pegging.tail_points.take(laid) + COUNT_POINTS[count]
    return Choices(spot.turn, ranks, count < OVER, points, cells)


def play_out(rules: Rules, learned: Learned, plays: Plays) -> Plays:
    is_near = plays.needs.min(axis=0).max() <= NEAR
    while plays.held.any():
        held = plays.in_turn(plays.held)
        ranks = DISTINCT[held, 0]
        if VARIETY[held].max() > 1:
            found = choices(rules, plays.spot, held)
            best = found.merits(learned, Standing.of(plays), is_near=is_near).argmax(axis=0)
            ranks = DISTINCT[held, best]
        plays = lay(rules, plays, ranks)
    return plays


def summed(table: Array, rows: tuple[Array, ...]) -> Array:
    total: Array = table.take(rows[0], axis=0)
    for each in rows[1:]:
        total += table.take(each, axis=0)
    return total
