"""The show under muggins: each total is claimed, and the opponent may have what it missed."""

from dataclasses import replace

from games.engine import errors
from games.engine.events import Accepted, CalledMuggins, Caught, Claimed, Shown, Slip
from games.engine.show import show_total
from games.engine.showing import next_to_count
from games.engine.state import Stage, State

BEST_HAND = 29
NINETEEN = 19  # which no hand scores, and players say for nothing


def ask_for_a_claim(state: State) -> State:
    """From the owner of what is next in the show, unless the game has been won."""
    is_going_on = state.stage is Stage.SHOW and state.winner is None
    return replace(state, turn=next_to_count(state).seat if is_going_on else None, claim=None)


def as_meant(total: int) -> int:
    return 0 if total == NINETEEN else total


def truth(shown: Shown) -> int:
    return show_total(shown.cards, shown.starter, crib=shown.crib)


def claim(state: State, seat: int, total: int) -> State:
    shown = _asked_of(state, seat, answering=False)
    if not 0 <= total <= BEST_HAND:
        raise errors.WrongTotal(f"A hand scores from 0 to {BEST_HAND}.")
    total, held = as_meant(total), truth(shown)
    opponent = state.rules.after(seat)[0]
    state = state.with_event(Claimed(seat, total, shown.crib)).pegged(seat, min(total, held))
    if state.winner is not None:
        return _settle(state, shown)
    if total > held:
        return _settle(_award(state, Caught(opponent, Slip.OVERCLAIM, total - held)), shown)
    # Even if the claim is right, or the question would give that away.
    return replace(state, turn=opponent, claim=total)


def accept(state: State, seat: int) -> State:
    shown = _asked_of(state, seat, answering=True)
    return _settle(state.with_event(Accepted(seat)), shown)


def call(state: State, seat: int, total: int) -> State:
    shown = _asked_of(state, seat, answering=True)
    claimed, held = state.claim or 0, truth(shown)
    if not claimed < total <= BEST_HAND:
        raise errors.WrongTotal(
            f"To call muggins, give the whole total: more than the {claimed} claimed, "
            f"and {BEST_HAND} at most."
        )
    if held > claimed:
        caught = Caught(seat, Slip.MISSED_POINTS, min(total, held) - claimed)
    else:
        caught = Caught(shown.seat, Slip.FALSE_CALL, total - claimed)
    return _settle(_award(state.with_event(CalledMuggins(seat, total)), caught), shown)


def _asked_of(state: State, seat: int, *, answering: bool) -> Shown:
    if not state.rules.muggins:
        raise errors.WrongPhase("This game has no muggins.")
    shown = next_to_count(state)
    if seat != state.turn:
        raise errors.OutOfTurn
    if answering and state.claim is None:
        raise errors.WrongPhase("There is no claim to answer.")
    if not answering and state.claim is not None:
        raise errors.WrongPhase("Accept their claim, or call muggins.")
    return shown


def _award(state: State, caught: Caught) -> State:
    return state.with_event(caught).pegged(caught.seat, caught.points)


def _settle(state: State, shown: Shown) -> State:
    stage = Stage.COUNTED if shown.crib else Stage.SHOW
    return ask_for_a_claim(replace(state.with_event(shown), stage=stage))
