"""Playing out the rest of the count against every hand that the opponent may hold, all at once.

A line is one such hand, in one style, with one way for the play to have gone. The opponent lays
what `policy` expects. Expert must lay the same card in all lines that look alike from its seat.
"""

from collections.abc import Callable
from typing import NamedTuple, Self

import numpy as np

from games.bots.expert.options import CHANCE_PER_POINT
from games.bots.expert.policy import merits
from games.bots.expert.sampling.pegging import Standing
from games.bots.expert.styles import STEADY, Style
from games.bots.expert.tables import COUNT_POINTS, LEARNED_FOR, PONE, Pegging
from games.bots.rank_sets import (
    ALL_RANKS,
    DISTINCT,
    KEPT,
    LOWEST,
    SIZE,
    VALUES,
    VARIETY,
    WITHOUT,
    Array,
)
from games.engine.pegging import COUNT_LIMIT


class Lines(NamedTuple):
    world: Array  # which of the hands in the belief
    heard: Array  # all that Expert would have seen of the line, as one number
    mine: Array  # sets of ranks
    theirs: Array
    my_score: Array
    their_score: Array
    tail: Array
    count: Array  # type: ignore[assignment]
    my_turn: Array
    alone: Array

    def pick(self, which: Array) -> Self:
        return type(self)(*(column.take(which) for column in self))


def reply(
    pegging: Pegging,
    lines: Lines,
    style: Style = STEADY,
    shows: Array | None = None,
    role: int = PONE,
) -> Array:
    """The rank that the opponent lays in each line. `shows` are theirs, by world."""
    need, my_need = LEARNED_FOR.target - lines.their_score, LEARNED_FOR.target - lines.my_score
    ranks, merit = merits(
        pegging,
        lines.theirs,
        tail=lines.tail,
        count=lines.count,
        alone=lines.alone | (lines.mine == 0),
        left=SIZE[lines.mine],
        need=need,
        style=style,
        standing=None if shows is None else Standing(need, shows[lines.world], my_need),
        role=role,
    )
    found: Array = (merit * 16 + ranks).max(axis=0) % 16
    return found


class Search(NamedTuple):
    pegging: Pegging
    chance: Array  # of each world
    outcome: Callable[[Lines], Array]  # my chance of winning, in lines that are played out
    reply: Callable[[Pegging, Lines], Array] = reply

    def after(self, lines: Lines, ranks: Array) -> Array:
        """My chance and my lead at the end of each line, once its player has laid that rank."""
        lines = self.lay(lines, ranks)
        goes_on = (lines.mine + lines.theirs > 0) & (
            np.maximum(lines.my_score, lines.their_score) < LEARNED_FOR.target
        )
        if goes_on.all():
            return self.best(lines)
        ends = self.ends(lines)
        if len(live := np.flatnonzero(goes_on)):
            ends[:, live] = self.best(lines.pick(live))
        return ends

    def ends(self, lines: Lines) -> Array:
        return np.stack([self.outcome(lines), lines.my_score - lines.their_score])

    def best(self, lines: Lines) -> Array:
        ranks = DISTINCT[np.where(lines.my_turn, lines.mine, lines.theirs), 0]
        if len(replies := np.flatnonzero(~lines.my_turn & (VARIETY[lines.theirs] > 1))):
            ranks[replies] = self.reply(self.pegging, lines.pick(replies))

        # Each line goes on as it is, which on my turn is with my lowest card. My others branch off.
        choosing = np.flatnonzero(lines.my_turn & (VARIETY[lines.mine] > 1))
        if not len(choosing):
            return self.after(lines, ranks)
        held = lines.mine[choosing]
        fits = VALUES[DISTINCT[held]] <= COUNT_LIMIT - lines.count[choosing, None]
        legal = fits & (np.arange(KEPT) < VARIETY[held, None])
        rows, choices = np.nonzero(legal[:, 1:])
        choices += 1
        ends = self.after(
            lines.pick(np.concatenate([np.arange(len(ranks)), choosing[rows]])),
            np.concatenate([ranks, DISTINCT[held[rows], choices]]),
        )

        branch = np.repeat(choosing[:, None], KEPT, axis=1)
        branch[rows, choices] = len(ranks) + np.arange(len(rows))
        best = self.best_for_all_alike(lines, choosing, ends.take(branch, axis=1))
        ends[:, choosing] = ends[:, branch[np.arange(len(choosing)), best]]
        return ends[:, : len(ranks)]

    def best_for_all_alike(self, lines: Lines, choosing: Array, ends: Array) -> Array:
        """Which choice to make in each line of those `choosing`, given how each would end."""
        worth = ends[0] + CHANCE_PER_POINT * ends[1]
        _, alike = np.unique(lines.heard[choosing], return_inverse=True)
        weighted = worth * self.chance[lines.world[choosing], None]
        found: Array = np.argmax([np.bincount(alike, column) for column in weighted.T], axis=0)
        return found.take(alike)

    def lay(self, lines: Lines, ranks: Array) -> Lines:
        me = lines.my_turn
        count = lines.count + VALUES[ranks]
        kept = WITHOUT.take(np.where(me, lines.mine, lines.theirs) * len(ALL_RANKS) + ranks)
        other = np.where(me, lines.theirs, lines.mine)
        other_fits = LOWEST[other] + count <= COUNT_LIMIT
        ended = ~other_fits & (LOWEST[kept] + count > COUNT_LIMIT)
        again = ~other_fits & (~ended | (other == 0))

        laid = lines.tail * len(ALL_RANKS) + ranks
        go = ended & (count < COUNT_LIMIT)
        points = self.pegging.tail_points.take(laid) + COUNT_POINTS[count] + go
        my_points = points * me
        return Lines(
            world=lines.world,
            heard=lines.heard * 64 + ranks * 4 + ended * 2 + again,
            mine=np.where(me, kept, other),
            theirs=np.where(me, other, kept),
            my_score=lines.my_score + my_points,
            their_score=lines.their_score + points - my_points,
            tail=self.pegging.tail_after.take(laid).astype(np.intp) * ~ended,
            count=count * ~ended,
            my_turn=me == again,
            alone=again & ~ended,
        )
