"""From points to each side's chance of winning. The last axis of each array is the case."""

import numpy as np

from games.bots.expert.sampling.plays import NOBODY, Plays
from games.bots.rank_sets import Array
from games.engine.rules import Rules


def before_the_deal(race: Array, needs: Array) -> Array:
    """By side, given each one's holes to go.

    With two sides, `race` is the dealing side's chance, by the two scores. With three, such a table
    would be too large. It is then, by side, holes to go and moment from now, the chance that the
    side is still short of home, and the three are taken to race independently.
    """
    if len(needs) == 2:
        dealers = race[len(race) - needs[0], len(race) - needs[1]]
        return np.stack([1 - dealers, dealers])
    digits = race.shape[1] ** np.arange(len(needs))
    _, first, same = np.unique(digits @ needs, return_index=True, return_inverse=True)
    cases = needs[:, first]
    # Of two who get home at one moment, either is as likely to be first.
    home, short = race[..., :-1] - race[..., 1:], race[..., :-1] + race[..., 1:]
    rivals = [short[side, need] for side, need in enumerate(cases)]
    odds = np.stack(
        [
            np.einsum("ct,ct,ct->c", home[side, need], rivals[side - 1], rivals[side - 2])
            for side, need in enumerate(cases)
        ]
    )
    chances: Array = (odds / odds.sum(axis=0))[:, same]
    return chances


def after_the_play(rules: Rules, race: Array, played: Plays) -> Array:
    """By side, once the hands and then the crib have been counted."""
    needs, winner = played.needs.copy(), played.winner
    for role, points in (*enumerate(played.shows), (rules.seats - 1, played.crib)):
        side = rules.side_of(role)
        needs[side] -= points
        winner = np.where((needs[side] < 1) & (winner == NOBODY), side, winner)
    # The deal passes to the left, so each side comes one place sooner.
    next_deal = before_the_deal(race, np.roll(np.maximum(needs, 1), -1, axis=0))
    has_won = winner == np.arange(rules.sides)[:, None]
    return np.where(winner == NOBODY, np.roll(next_deal, 1, axis=0), has_won)
