"""The course of training for a form in which five cards are dealt. It needs no numba."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from games.bots.expert.sampling import plays
from games.bots.expert.sampling.learned import Values
from games.bots.expert.sampling.plays import NOBODY, Plays, Spot
from games.bots.expert.tables import POINT, arrays_of
from games.bots.expert.worth import share_of
from games.bots.rank_sets import SETS, Array
from games.bots.training import deals, races
from games.engine.rules import Rules

ROUNDS, BATCHES = 3, 30
STEPS = ROUNDS * BATCHES + 1
_ODD_THROWS, _ODD_CARDS = 0.15, 0.05  # made at random while learning, so that all are tried
_NOISE = 0.4 * POINT  # on each choice, so that near-ties are all tried
_TRACE = 0.5  # how much of a later surprise is put down to an earlier card
_DOUBT = 30  # how many sightings it takes to move a value half way
_GRAIN = 8  # of a value, in 256ths of a point; finer would only swell the file
_FAR = 1000  # holes to go, so that nobody is ever near the end


class _Laid(NamedTuple):
    """One card in each of many hands."""

    side: Array
    is_laid: Array  # not if the hand's play was already over
    cells: tuple[Array, ...]
    merit: Array
    best: Array  # the merit of the best card that it could have been
    pegged: Array  # by side


def train(rules: Rules, seed: int, size: int, stepped: Callable[[], object]) -> dict[str, Array]:
    """The arrays of `Learned`, by name. `size` deals fill its habits and its race."""
    rng, few = np.random.default_rng(seed), size // 10
    values = Values(*(np.zeros(shape) for shape in plays.SHAPES))
    net = np.zeros((rules.seats, len(SETS)))
    crib = deals.crib_means(np.ones_like(net), rules)
    for _ in range(ROUNDS):
        sums, sightings = np.zeros_like(net), np.zeros_like(net)
        for batch in range(BATCHES):
            keeps = deals.deal(few, crib, net, rng, rules, at_random=_ODD_THROWS).keeps.T
            cards = list(_play(rules, values, keeps, rng))
            gains = _learn(rules, values, cards, step=min(0.3, 1.5 / (batch + 1)))
            for role, kept in enumerate(keeps):
                sums[role] += np.bincount(kept, gains[rules.side_of(role)], len(SETS))
                sightings[role] += np.bincount(kept, minlength=len(SETS))
            stepped()
        usual = sums.sum(axis=1, keepdims=True) / sightings.sum(axis=1, keepdims=True)
        net = (sums + _DOUBT * usual) / (sightings + _DOUBT)
        crib = deals.crib_means(deals.habits(deals.deal(few, crib, net, rng, rules)).throws, rules)

    dealt = deals.deal(size, crib, net, rng, rules)
    pegged = [card.pegged.astype(np.int8) for card in _play(rules, values, dealt.keeps.T)]
    pegs = np.cumsum(pegged, axis=0, dtype=np.int8).transpose(2, 0, 1)
    race = races.win_table(dealt, pegs) if rules.sides == 2 else races.still_short(dealt, pegs)
    stepped()
    rounded = {
        name: (_GRAIN * np.round(part / _GRAIN)).astype(np.int16)
        for name, part in values._asdict().items()
    }
    habits = {
        name: each.astype(np.float16) for name, each in arrays_of(deals.habits(dealt)).items()
    }
    return rounded | habits | {"race": race.astype(np.float32)}


def _play(
    rules: Rules, values: Values, keeps: Array, rng: np.random.Generator | None = None
) -> Iterator[_Laid]:
    """For points, and with some odd cards if there is an `rng`. `keeps` is by role."""
    hands, cards = np.arange(keeps.shape[1]), rules.seats * rules.kept
    none = np.zeros_like(hands)
    needs = np.full((rules.sides, len(hands)), _FAR)
    now = Plays(Spot(none, none, none, none, cards), keeps.copy(), needs, none + NOBODY)
    for _ in range(cards):
        held = plays.in_turn(now, now.held)
        found = plays.choices(rules, now.spot, held)
        merits = appeal = found.merits(values)
        if rng:
            noise = np.where(rng.random(len(hands)) < _ODD_CARDS, 50 * POINT, _NOISE)
            appeal = merits + noise * rng.random(merits.shape)
        chosen = appeal.argmax(axis=0), hands
        after = plays.lay(rules, now, found.ranks[chosen])
        cells = tuple(each[chosen] for each in found.cells)
        side, pegged = now.spot.turn % rules.sides, now.needs - after.needs
        yield _Laid(side, held > 0, cells, merits[chosen], merits.max(axis=0), pegged)
        now = after


def _learn(rules: Rules, values: Values, cards: list[_Laid], step: float) -> Array:
    """Move each value towards what followed its card. It gives each side's net points, by hand."""
    sides = range(rules.sides)
    shares = np.array([[share_of(rules, side, other) for other in sides] for side in sides])
    hands = np.arange(len(cards[0].side))
    to_come = np.zeros((rules.sides, len(hands)))
    surprises: list[Array] = []
    for card in reversed(cards):
        to_come += POINT * shares @ card.pegged
        surprise = (to_come[card.side, hands] - card.merit) * card.is_laid
        to_come[card.side, hands] = (card.best + _TRACE * surprise) * card.is_laid
        surprises.insert(0, surprise)
    are_laid = np.concatenate([card.is_laid for card in cards])
    for n, part in enumerate(values):
        cells = np.concatenate([card.cells[n] for card in cards])
        seen = np.bincount(cells, are_laid, part.size)
        error = np.bincount(cells, np.concatenate(surprises), part.size)
        part += step * (error / (seen + _DOUBT)).reshape(part.shape)
    gains: Array = shares @ sum(card.pegged for card in cards)
    return gains
