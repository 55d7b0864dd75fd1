"""Learning to peg for the win. Each card that could be laid is tried against the same hands."""

import numpy as np

from games.bots.expert.sampling import pegging, race
from games.bots.expert.sampling.learned import Learned
from games.bots.expert.sampling.pegging import HOLES, UNIT, Standing
from games.bots.expert.sampling.plays import NOBODY, Plays, lay
from games.bots.expert.tables import POINT
from games.bots.rank_sets import Array
from games.engine.rules import Rules

TRAITS = 12
_SPREAD = 0.5 * POINT  # a card worse by this much is tried about a third as often
_HABIT = 0.002  # the chance of winning that it takes to give up `_SPREAD`
_TRAIT_STEP, _STAKE_STEP = 3, 1


def first_stakes(rules: Rules, rng: np.random.Generator) -> Array:
    """Points count as they do all game, and each trait starts with a leaning of its own."""
    by_role, by_rival, by_need = (rules.seats, 1, 1), (1, HOLES, 1), (1, 1, 2 * HOLES)
    stakes = np.zeros((rules.seats, HOLES, 2 * HOLES, TRAITS), np.float32)
    for shape in (by_role, by_rival, by_need):
        stakes += rng.normal(0, UNIT / 8, (*shape, TRAITS))
    stakes[..., 0], stakes[..., 1] = UNIT / 2, 0
    return stakes.reshape(-1, TRAITS)


class Coach:
    """It moves the traits and the stakes towards the cards that win, by AdaGrad."""

    def __init__(self, rules: Rules, learning: Learned, rng: np.random.Generator) -> None:
        self._rules, self._learning, self._rng = rules, learning, rng
        self._traits, self._stakes = (
            _Moved(learning.traits, _TRAIT_STEP),
            _Moved(learning.stakes, _STAKE_STEP),
        )

    def teach(self, plays: Plays) -> None:
        """From each card of these hands, until nobody has a choice."""
        rules = self._rules
        for _ in range(rules.seats * (rules.kept - 1)):
            plays = plays.pick(np.flatnonzero((plays.winner == NOBODY) & plays.held.any(axis=0)))
            if len(plays.crib):
                plays = lay(rules, plays, self._try_each_card(plays))

    def _try_each_card(self, plays: Plays) -> Array:
        """It gives the ranks to go on with."""
        rules, learning, standing = self._rules, self._learning, Standing.of(plays)
        found = pegging.choices(rules, plays.spot, plays.in_turn(plays.held))
        merits = found.merits(learning, standing, is_near=True)
        appeal = found.legal * np.exp((merits - merits.max(axis=0)) / _SPREAD)
        chances = appeal / appeal.sum(axis=0)

        is_open = found.legal.sum(axis=0) > 1
        is_open &= ~(found.fits & (found.points >= standing.need)).any(axis=0)
        tried = _, hand = np.nonzero(found.legal & is_open)
        if len(hand):
            played = pegging.play_out(
                rules, learning, lay(rules, plays.pick(hand), found.ranks[tried])
            )
            by_side = race.after_the_play(rules, learning.race, played)
            worth = -_HABIT * (merits - found.for_points(learning)) / _SPREAD
            worth[tried] += by_side[plays.spot.turn[hand] % rules.sides, np.arange(len(hand))]
            pull = (chances * (worth - (chances * worth).sum(axis=0)))[tried][:, None] / UNIT

            rows = tuple(each[tried] for each in standing.rows(found.role, found.points))
            traits, stakes = found.traits(learning)[tried], pegging.summed(learning.stakes, rows)
            self._stakes.move(rows, pull * traits)
            self._traits.move(tuple(each[tried] for each in found.cells), pull * stakes)
        drawn = (self._rng.random(len(is_open)) > chances.cumsum(axis=0)[:-1]).sum(axis=0)
        drawn = np.minimum(drawn, found.legal.sum(axis=0) - 1)
        ranks: Array = found.ranks[drawn, np.arange(len(drawn))]
        return ranks


class _Moved:
    """A table, each entry of which moves less as more has pulled at it."""

    def __init__(self, table: Array, step: float) -> None:
        self._table, self._step, self._squares = table, step, np.ones_like(table)

    def move(self, rows: tuple[Array, ...], pulls: Array) -> None:
        moved, same = np.unique(np.concatenate(rows), return_inverse=True)
        total = np.column_stack([np.bincount(same, np.tile(each, len(rows))) for each in pulls.T])
        self._squares[moved] += total**2
        self._table[moved] += self._step * total / np.sqrt(self._squares[moved])
