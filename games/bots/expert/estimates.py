"""Each side's chance of winning, as Expert's tables estimate it among players of its own kind."""

import numpy as np

from games.bots.expert.sampling import judging, race
from games.bots.expert.sampling.guesses import guess
from games.bots.expert.sampling.learned import learned
from games.bots.expert.sampling.pegging import play_out
from games.bots.expert.sampling.plays import Spot
from games.bots.observation import observe
from games.bots.rank_sets import Array
from games.engine.rules import STANDARD, Rules
from games.engine.show import show_total
from games.engine.state import State
from games.engine.view import seat_view


def before_the_deal(
    scores: tuple[int, ...], dealer: int, rules: Rules = STANDARD
) -> tuple[float, ...]:
    """By side, as `scores` is. `dealer` is a seat. Three for last must be in the scores already."""
    needs = rules.target - np.roll(scores, -dealer - 1)
    return _by_side(race.before_the_deal(learned(rules).race, needs[:, None]), dealer)


def before_the_play(state: State) -> tuple[float, ...]:
    """By side, with the starter just turned, knowing what every hand and the crib will count.

    The pegging is what the leader's cards tend to bring, as one play of the real ones would be a
    guess that looked certain.
    """
    if state.winner is not None:  # by his heels
        return after_the_count(state)
    rules, starter, seats = state.rules, state.deal.starter, state.rules.after(state.dealer)
    shows = [show_total(state.kept(seat), starter) for seat in seats]
    crib = show_total(state.crib, starter, crib=True)
    seen = observe(seat_view(state, seats[0]), random="")
    guessed = guess(seen, [], judging.GUESSES)
    start = judging.as_guessed(seen, guessed, Spot.opening(rules), [(seen.hand, seen.discarded)])
    start.shows.T[:], start.crib[:] = shows, crib
    played = play_out(rules, learned(rules), start)
    return _by_side(race.after_the_play(rules, learned(rules).race, played), state.dealer)


def after_the_count(state: State) -> tuple[float, ...]:
    """By side."""
    if state.winner is not None:
        return tuple(float(side == state.winner) for side in range(state.rules.sides))
    return before_the_deal(state.scores, state.rules.after(state.dealer)[0], state.rules)


def _by_side(from_the_dealers_left: Array, dealer: int) -> tuple[float, ...]:
    return tuple(np.roll(from_the_dealers_left.mean(axis=1), dealer + 1).tolist())
