"""Who gets there first: in the play of a hand, and to the end of the game."""

from collections.abc import Mapping

import numpy as np

from games.bots.expert.tables import DEALER, MOST_PEGGED, PONE, ROLES, Habits
from games.bots.rank_sets import COUNTS, FULL_PACK, KEEPS, SETS, Array
from games.bots.training.deals import Deals, keep_weights
from games.bots.training.pegging import Player, play_out
from games.engine.cards import JACK, SUITS
from games.engine.turns import HEELS

_MOST_IN_A_DEAL = 80
_MOST_HANDS = 14  # of three sides, one is all but sure to be home by then


def keep_tables(player: Player, habits: Habits) -> tuple[Array, Array, Array]:
    """`Prospects.net_pegging`, `pegged` and `pone_first`, from every keep against every keep."""
    net = np.zeros((len(ROLES), len(SETS)))
    pegged, first = np.zeros((2, *net.shape, MOST_PEGGED + 1, MOST_PEGGED + 1))
    for role in ROLES:
        pairs = np.column_stack([KEEPS, KEEPS])
        for keep in KEEPS:
            pairs[:, role] = keep
            chance = keep_weights(habits, 1 - role, FULL_PACK - COUNTS[keep])
            pegs = play_out(player, pairs)
            net[role, keep] = (chance * (pegs[:, -1, role] - pegs[:, -1, 1 - role])).sum()
            pegged[role, keep], first[role, keep] = race(pegs, chance, MOST_PEGGED)
    return net, pegged, first


def win_table(deals: Deals, pegs: Array, known: Mapping[tuple[int, int], float] = {}) -> Array:
    """The dealing side's chance before a deal, by the other side's score and its own."""
    steps, target = _in_counting_order(deals, pegs), deals.rules.target
    totals, pone_first = race(steps, np.full(len(steps), 1 / len(steps)), _MOST_IN_A_DEAL)

    wins = np.zeros((target, target))
    # Every deal scores, so each position leads only to those with a greater sum.
    for pone, dealer in sorted(np.ndindex(wins.shape), key=sum, reverse=True):
        needs = min(target - pone, _MOST_IN_A_DEAL), min(target - dealer, _MOST_IN_A_DEAL)
        next_deal = wins.T[pone : pone + needs[0], dealer : dealer + needs[1]]
        for_points = (
            (totals[: needs[0], : needs[1]] * (1 - next_deal)).sum()
            + totals[: needs[0], needs[1] :].sum()
            + totals[needs[0] :, needs[1] :].sum() * (1 - pone_first[needs])
        )
        wins[pone, dealer] = known.get((pone, dealer), for_points)
    return wins


def still_short(deals: Deals, pegs: Array) -> Array:
    """By side, holes to go and moment from now: the chance that it has not got home.

    A hand's moments are the ends of his heels, of each round of cards and of each count.
    """
    rules, steps = deals.rules, _in_counting_order(deals, pegs)
    cards, holes = pegs.shape[1], rules.target + 1
    moments = [*range(0, cards + 1, rules.seats), *range(cards + 1, steps.shape[1])]
    # By side and moment of a hand: the chance of each number of points since it was dealt.
    spreads = [
        [np.bincount(step, minlength=holes) / len(step) for step in side[moments]]
        for side in steps.T
    ]
    short = []
    for side in range(rules.sides):
        scored = [np.eye(holes)[0]]
        for hand in range(_MOST_HANDS):
            dealt_on, spread = scored[-1], spreads[(side - hand) % rules.sides]
            scored += [np.convolve(dealt_on, each)[:holes] for each in spread]
        short.append(np.cumsum(scored, axis=1) - scored)
    return np.transpose(short, (0, 2, 1))


def _in_counting_order(deals: Deals, pegs: Array) -> Array:
    """By deal, step and side: points so far, after his heels, each card, each hand and the crib.

    The dealer's hand and crib are one step, as nobody scores between them.
    """
    seats, cards = deals.rules.seats, pegs.shape[1]
    steps = np.concatenate(
        [np.zeros_like(pegs[:, :1]), pegs, *[pegs[:, -1:]] * seats], axis=1, dtype=np.int16
    )
    steps[:, :, -1] += HEELS * (deals.starter // len(SUITS) == JACK)[:, None]
    for role in range(seats):
        hand = deals.totals(deals.kept[:, role])
        steps[:, cards + 1 + role :, deals.rules.side_of(role)] += hand[:, None]
    steps[:, -1, -1] += deals.totals(deals.crib, crib=True)
    return steps


def race(steps: Array, chance: Array, most: int) -> tuple[Array, Array]:
    """From each case's running scores: the chance of each pair of totals; and for each pair of
    needs, the non-dealer's share of the cases in which both are met."""
    steps = np.minimum(steps, most)
    size = most + 1

    def gather(pones: Array, dealers: Array, weight: Array) -> Array:
        return np.bincount(pones * size + dealers, weight, size * size).reshape(size, size)

    totals = gather(steps[:, -1, PONE], steps[:, -1, DEALER], chance)
    both = _at_least(_at_least(totals, axis=0), axis=1)
    # A step that takes the non-dealer past a need wins against any that the dealer meets later.
    pones, dealers = steps[:, :, PONE], steps[:, :, DEALER]
    before = np.hstack([np.zeros_like(pones[:, :1]), pones[:, :-1]])
    case, step = np.nonzero(pones > before)
    edges = sum(
        sign * gather(reached[case, step], met, chance[case])
        for reached, met, sign in (
            (pones, dealers[case, -1], 1),
            (pones, dealers[case, step], -1),
            (before, dealers[case, -1], -1),
            (before, dealers[case, step], 1),
        )
    )
    first = _at_least(_at_least(np.asarray(edges), axis=0), axis=1)
    return totals, np.divide(first, both, np.zeros_like(both), where=both > 1e-12).clip(0, 1)


def _at_least(chances: Array, axis: int) -> Array:
    return np.flip(np.flip(chances, axis).cumsum(axis), axis)
