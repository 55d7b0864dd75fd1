"""Each side's chance of winning, as Expert's tables estimate it among players of its own kind."""

import numpy as np

from games.bots.expert import board
from games.bots.expert.sampling import judging, race
from games.bots.expert.sampling.guesses import guess
from games.bots.expert.sampling.learned import learned
from games.bots.expert.sampling.plays import play_out
from games.bots.expert.tables import PONE, tables, win_table
from games.bots.observation import observe
from games.bots.rank_sets import Array, set_of
from games.engine.rules import STANDARD, Rules
from games.engine.show import show_total
from games.engine.state import State
from games.engine.view import seat_view


def before_the_deal(
    scores: tuple[int, ...], dealer: int, rules: Rules = STANDARD
) -> tuple[float, ...]:
    """By side, as `scores` is. `dealer` is a seat. Three for last must be in the scores already."""
    needs = rules.target - np.roll(scores, -dealer - 1)
    table = win_table() if rules.has_standard_deal else learned(rules.name).race
    return _by_side(race.before_the_deal(table, needs[:, None]), dealer)


def before_the_play(state: State) -> tuple[float, ...]:
    """By side, with the starter just turned, knowing what every hand and the crib will count."""
    if state.winner is not None:  # by his heels
        return after_the_count(state)
    rules, starter, seats = state.rules, state.deal.starter, state.rules.after(state.dealer)
    shows = [show_total(state.kept(seat), starter) for seat in seats]
    crib = show_total(state.crib, starter, crib=True)
    keep = set_of(state.kept(seats[0]))
    if rules.has_standard_deal:
        holes = board.by_holes_to_go(state.scores, rules)
        scores, shape = (holes[seats[0]], holes[seats[1]]), (shows[0] + 1, shows[1] + crib + 1)
        pones = board.before_the_play(tables(), scores, PONE, np.array([keep]), shape)[0, -1, -1]
        return _by_side(np.array([[pones], [1 - pones]]), state.dealer)

    known, seen = learned(rules.name), observe(seat_view(state, seats[0]), random="")
    guessed = guess(known, seen, [], judging.GUESSES)
    start = judging.as_guessed(seen, guessed, judging.opening(rules), [keep])
    played = play_out(rules, known.values, start)
    chances = race.after_the_play(rules, known.race, played, np.array(shows), np.array(crib))
    return _by_side(chances, state.dealer)


def after_the_count(state: State) -> tuple[float, ...]:
    """By side."""
    if state.winner is not None:
        return tuple(float(side == state.winner) for side in range(state.rules.sides))
    return before_the_deal(state.scores, state.rules.after(state.dealer)[0], state.rules)


def _by_side(from_the_dealers_left: Array, dealer: int) -> tuple[float, ...]:
    return tuple(np.roll(from_the_dealers_left.mean(axis=1), dealer + 1).tolist())
