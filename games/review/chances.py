"""Seat 0's chance of winning, as Expert's tables estimate it between two of its own kind."""

import numpy as np

from games.bots.expert import board
from games.bots.expert.tables import PONE, tables, win_table
from games.bots.rank_sets import set_of
from games.engine.rules import STANDARD, Rules
from games.engine.show import show_total
from games.engine.state import State


def before_the_deal(scores: tuple[int, ...], dealer: int, rules: Rules = STANDARD) -> float:
    scores = board.by_holes_to_go(scores, rules)
    dealers = float(win_table()[scores[not dealer], scores[dealer]])
    return 1 - dealers if dealer else dealers


def before_the_play(state: State) -> float:
    """With the starter just turned, and every card known."""
    dealer, pone, starter = state.dealer, int(not state.dealer), state.deal.starter
    shows = (
        show_total(state.kept(pone), starter),
        show_total(state.kept(dealer), starter) + show_total(state.crib, starter, crib=True),
    )
    holes = board.by_holes_to_go(state.scores, state.rules)
    scores, keeps = (holes[pone], holes[dealer]), np.array([set_of(state.kept(pone))])
    pones = board.before_the_play(tables(), scores, PONE, keeps, (shows[0] + 1, shows[1] + 1))
    return float(pones[0][shows] if dealer else 1 - pones[0][shows])


def after_the_count(state: State) -> float:
    if state.winner is not None:
        return float(state.winner == 0)
    return before_the_deal(state.scores, state.rules.after(state.dealer)[0], state.rules)
