"""Learning what a card is worth in points, at any number of seats, from what follows it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from games.bots.expert.sampling import pegging
from games.bots.expert.sampling.learned import Learned
from games.bots.expert.sampling.plays import Plays, Spot, lay
from games.bots.expert.tables import POINT
from games.bots.expert.worth import share_of
from games.bots.rank_sets import Array
from games.bots.training.deals import Deals

_ODD_CARDS = 0.05  # laid at random while learning, so that all are tried
_NOISE = 0.4 * POINT  # on each choice, so that near-ties are all tried
_TRACE = 0.5  # how much of a later surprise is put down to an earlier card
_DOUBT = 30  # how many sightings it takes to move a value half way


class _Laid(NamedTuple):
    """One card in each of many hands."""

    side: Array
    is_laid: Array  # not if the hand's play was already over
    cells: Array
    merit: Array
    best: Array  # the merit of the best card that it could have been
    pegged: Array  # by side


def learn(learning: Learned, dealt: Deals, step: float, rng: np.random.Generator) -> Array:
    """Move each value towards what followed its card. It gives each side's net points, by hand."""
    cards, sides = list(_play(learning, dealt, rng)), range(dealt.rules.sides)
    shares = np.array([[share_of(dealt.rules, side, other) for other in sides] for side in sides])
    hands = np.arange(len(dealt.starter))
    to_come = np.zeros((len(sides), len(hands)))
    errors, sightings = np.zeros((2, pegging.CELLS))
    for card in reversed(cards):
        to_come += POINT * shares @ card.pegged
        surprise = (to_come[card.side, hands] - card.merit) * card.is_laid
        to_come[card.side, hands] = (card.best + _TRACE * surprise) * card.is_laid
        for cells in card.cells:
            errors += np.bincount(cells, surprise, pegging.CELLS)
            sightings += np.bincount(cells, card.is_laid, pegging.CELLS)
    learning.values[:] += step * errors / (sightings + _DOUBT)
    gains: Array = shares @ sum(card.pegged for card in cards)
    return gains


def pegs(learned: Learned, dealt: Deals) -> Array:
    """By deal, card laid and side: the points so far."""
    pegged = [card.pegged.astype(np.int8) for card in _play(learned, dealt)]
    return np.cumsum(pegged, axis=0, dtype=np.int8).transpose(2, 0, 1)


def _play(
    learned: Learned, dealt: Deals, rng: np.random.Generator | None = None
) -> Iterator[_Laid]:
    """For points, and with some odd cards if there is an `rng`."""
    rules, hands = dealt.rules, np.arange(len(dealt.starter))
    uncounted = np.zeros((rules.seats, len(hands)), np.int8)
    needs = np.full(rules.sides, rules.target)
    now = Plays.at(Spot.opening(rules), dealt.keeps.T.copy(), needs, uncounted, uncounted[0])
    for _ in range(rules.seats * rules.kept):
        held = now.in_turn(now.held)
        found = pegging.choices(rules, now.spot, held)
        merits = appeal = np.where(found.fits, found.for_points(learned), -np.inf)
        if rng:
            noise = np.where(rng.random(len(hands)) < _ODD_CARDS, 50 * POINT, _NOISE)
            appeal = merits + noise * rng.random(merits.shape)
        chosen = appeal.argmax(axis=0), hands
        after = lay(rules, now, found.ranks[chosen])
        cells = np.array([each[chosen] for each in found.cells], np.int32)
        side, pegged = now.spot.turn % rules.sides, now.needs - after.needs
        yield _Laid(side, held > 0, cells, merits[chosen], merits.max(axis=0), pegged)
        now = after
