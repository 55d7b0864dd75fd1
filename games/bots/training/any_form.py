"""The course of training for the tables that `expert.sampling` plays by. It needs no numba."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from games.bots.expert.sampling.learned import Learned
from games.bots.expert.sampling.pegging import CELLS
from games.bots.expert.sampling.plays import Plays, Spot
from games.bots.expert.tables import Habits, arrays_of
from games.bots.expert.worth import discard_points
from games.bots.rank_sets import SETS, Array
from games.bots.training import deals, endings, races, stakes, values
from games.bots.training.deals import Judge
from games.engine.rules import Rules

ROUNDS, BATCHES = 3, 20  # for points
LESSONS = 500  # for the win
_ODD_THROWS = 0.15  # made at random while learning, so that all are tried
_DOUBT = 30  # how many sightings of a keep weigh as much as the mean of all
_GRAIN = 8  # of a value, in 256ths of a point; finer would only swell the file


def steps(rules: Rules) -> int:
    """How many times `train` calls `stepped`."""
    return ROUNDS * BATCHES + (len(endings.STANDINGS) + LESSONS if rules.seats == 2 else 0)


def train(rules: Rules, seed: int, size: int, stepped: Callable[[], object]) -> dict[str, Array]:
    """The arrays of `Learned`, by name. Each part of the course is a few times `size` deals."""
    rng, anything = np.random.default_rng(seed), np.ones((rules.seats, len(SETS)))
    nothing = np.empty(0)
    habits = Habits(anything, anything, anything)
    learning = Learned(np.zeros(CELLS, np.float32), nothing, nothing, habits, race=nothing)
    if rules.seats == 2:
        traits = np.zeros((CELLS, stakes.TRAITS), np.float32)
        learning = replace(learning, traits=traits, stakes=stakes.first_stakes(rules, rng))
    for_points = _learn_points(rules, learning, size // 20, rng, stepped)
    dealt = deals.deal(size, for_points, rng, rules)
    pegs = values.pegs(learning, dealt)
    race = races.win_table(dealt, pegs) if rules.sides == 2 else races.still_short(dealt, pegs)
    learning = replace(learning, habits=deals.habits(dealt), race=race)
    if rules.seats == 2:
        _learn_the_win(rules, learning, for_points, 4 * size, rng, stepped)
        refilled = endings.refill(rules, learning, size // 100, for_points, seed)
        race = races.win_table(dealt, pegs, {place: race[place] for place in refilled})
    return _as_stored(replace(learning, race=race))


def _learn_points(
    rules: Rules,
    learning: Learned,
    size: int,
    rng: np.random.Generator,
    stepped: Callable[[], object],
) -> Judge:
    """Discards and pegging depend on each other, so they take turns. It gives how to discard."""
    throws, net = learning.habits.throws, np.zeros((rules.seats, len(SETS)))

    def judge() -> Judge:
        crib = deals.crib_means(throws, rules)
        return partial(discard_points, crib=crib, net_pegging=net, rules=rules)

    for _ in range(ROUNDS):
        for_points, (sums, sightings) = judge(), np.zeros((2, *net.shape))
        for batch in range(BATCHES):
            dealt = deals.deal(size, for_points, rng, rules, at_random=_ODD_THROWS)
            gains = values.learn(learning, dealt, min(0.3, 1.5 / (batch + 1)), rng)
            for role, keeps in enumerate(dealt.keeps.T):
                sums[role] += np.bincount(keeps, gains[rules.side_of(role)], len(SETS))
                sightings[role] += np.bincount(keeps, minlength=len(SETS))
            stepped()
        usual = sums.sum(axis=1, keepdims=True) / sightings.sum(axis=1, keepdims=True)
        net = (sums + _DOUBT * usual) / (sightings + _DOUBT)
        throws = deals.habits(deals.deal(size, judge(), rng, rules)).throws
    return judge()


def _learn_the_win(
    rules: Rules,
    learning: Learned,
    for_points: Judge,
    size: int,
    rng: np.random.Generator,
    stepped: Callable[[], object],
) -> None:
    dealt = []
    for needs in rng.permutation(endings.STANDINGS):
        dealt.append(
            endings.deal(rules, needs, size // len(endings.STANDINGS) + 1, for_points, rng)
        )
        stepped()
    spots, *rest = zip(*dealt, strict=True)
    pool = Plays(Spot(*np.concatenate(spots, axis=-1)), *(np.concatenate(e, axis=-1) for e in rest))
    coach = stakes.Coach(rules, learning, rng)
    for hands in np.array_split(rng.permutation(len(pool.crib)), LESSONS):
        coach.teach(pool.pick(hands))
        stepped()


def _as_stored(learned: Learned) -> dict[str, Array]:
    habits = {name: each.astype(np.float32) for name, each in arrays_of(learned.habits).items()}
    return habits | {
        "values": (_GRAIN * np.round(learned.values / _GRAIN)).astype(np.int16),
        "traits": np.round(learned.traits).clip(-127, 127).astype(np.int8),
        "stakes": np.round(learned.stakes).clip(-127, 127).astype(np.int8),
        "race": learned.race.astype(np.float32),
    }
