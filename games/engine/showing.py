"""The show, a step at a time: each hand from the dealer's left, and then the crib."""

from dataclasses import replace

from games.engine.errors import WrongPhase
from games.engine.events import Shown
from games.engine.show import show_total
from games.engine.state import Stage, State

__all__ = ["count_next"]


def next_to_count(state: State) -> Shown:
    """What is about to be counted. Without muggins it is for its owner's eyes alone."""
    if state.stage is not Stage.SHOW:
        raise WrongPhase("There is nothing to count just now.")
    done = sum(isinstance(event, Shown) for event in state.events)
    crib = done == state.rules.seats
    seat = state.dealer if crib else state.rules.after(state.dealer)[done]
    cards = state.crib if crib else state.kept(seat)
    return Shown(seat, cards, state.deal.starter, crib, counted=state.winner is None)


def count_next(state: State) -> State:
    """Turn it up, and peg it unless the game has been won."""
    shown = next_to_count(state)
    state = state.with_event(shown)
    if shown.counted:
        state = state.pegged(shown.seat, show_total(shown.cards, shown.starter, crib=shown.crib))
    return replace(state, stage=Stage.COUNTED) if shown.crib else state
