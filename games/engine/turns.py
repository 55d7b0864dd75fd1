"""How a move takes a hand from one state to the next."""

from dataclasses import replace

from games.engine import errors, muggins
from games.engine.cards import JACK, Card, Cards, total_value, without
from games.engine.events import CountEnded, Discarded, Event, Laid, SaidGo, Turned
from games.engine.items import Item, Items, Kind, points_of
from games.engine.moves import Accept, Claim, Discard, Go, Move, Muggins, Play
from games.engine.pegging import COUNT_LIMIT, fitting, peg_items
from games.engine.seats import with_seat
from games.engine.showing import count_next
from games.engine.state import Stage, State

__all__ = ["apply", "step"]

HEELS = 2  # for the dealer, when the starter is a jack
_NOBODY: frozenset[int] = frozenset()


def apply(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    """The state after `move` and all that follows without a choice, and what happened.

    Raises an `IllegalMove` if the rules forbid it.
    """
    after = step(state, move)
    while after.stage is Stage.SHOW and after.turn is None:
        after = count_next(after)
    return after, after.events[len(state.events) :]


def step(state: State, move: Move) -> State:
    """As `apply`, but it stops before the show, which `count_next` takes a hand at a time."""
    match move:
        case Discard(seat, cards):
            return _discard(state, seat, cards)
        case Play(seat, card):
            return _play(state, seat, card)
        case Go(seat):
            return _go(state, seat)
        case Claim(seat, total):
            return muggins.claim(state, seat, total)
        case Accept(seat):
            return muggins.accept(state, seat)
        case Muggins(seat, total):
            return muggins.call(state, seat, total)


def _discard(state: State, seat: int, cards: Cards) -> State:
    if state.stage is not Stage.DISCARD:
        raise errors.WrongPhase("The crib is already made.")
    if seat not in state.to_move:
        raise errors.AlreadyDiscarded
    if not len(cards) == len(set(cards)) == state.rules.discards:
        how_many = (
            f"{state.rules.discards} different cards" if state.rules.discards > 1 else "one card"
        )
        raise errors.WrongDiscard(f"Send {how_many} to the crib.")
    state = _take_from_hand(state, seat, cards)
    state = replace(state, discards=with_seat(state.discards, seat, cards))
    state = state.with_event(Discarded(seat))
    return state if state.to_move else _turn_starter(state)


def _turn_starter(state: State) -> State:
    starter = state.deal.starter
    heels = (Item(Kind.HEELS, (starter,), HEELS),) if starter.rank == JACK else ()
    state = replace(state, stage=Stage.PLAY).with_event(Turned(state.dealer, starter, heels))
    return _lead(state.pegged(state.dealer, points_of(heels)), after=state.dealer)


def _play(state: State, seat: int, card: Card) -> State:
    _require_turn(state, seat)
    state = _take_from_hand(state, seat, (card,))
    sequence = (*state.sequence, card)
    count = total_value(sequence)
    if count > COUNT_LIMIT:
        raise errors.OverThirtyOne
    items = peg_items(sequence)
    state = replace(state, sequence=sequence, laid_last=seat)
    state = state.with_event(Laid(seat, card, count, items)).pegged(seat, points_of(items))
    if state.winner is not None:
        return _end_play(state)
    if count == COUNT_LIMIT:
        return _end_count(state, seat, items=())
    return _pass_turn(state, after=seat)


def _go(state: State, seat: int) -> State:
    _require_turn(state, seat)
    if fitting(state.held[seat], state.sequence):
        raise errors.MustPlay
    state = replace(state, said_go=state.said_go | {seat}).with_event(SaidGo(seat))
    return _pass_turn(state, after=seat)


def _pass_turn(state: State, after: int) -> State:
    for seat in state.rules.after(after):
        owes_go = state.held[seat] and seat != state.laid_last and seat not in state.said_go
        if owes_go or fitting(state.held[seat], state.sequence):
            return replace(state, turn=seat)
    assert state.laid_last is not None
    kind = Kind.GO if any(state.held) else Kind.LAST_CARD
    return _end_count(state, state.laid_last, (Item(kind, state.sequence[-1:], 1),))


def _end_count(state: State, seat: int, items: Items) -> State:
    state = state.with_event(CountEnded(seat, items)).pegged(seat, points_of(items))
    state = replace(state, sequence=(), laid_last=None, said_go=_NOBODY)
    return _end_play(state) if state.rules.one_count else _lead(state, after=seat)


def _lead(state: State, after: int) -> State:
    holders = [seat for seat in state.rules.after(after) if state.held[seat]]
    if state.winner is None and holders:
        return replace(state, turn=holders[0])
    return _end_play(state)


def _end_play(state: State) -> State:
    state = replace(state, stage=Stage.SHOW, turn=None)
    return muggins.ask_for_a_claim(state) if state.rules.muggins else state


def _require_turn(state: State, seat: int) -> None:
    if state.stage is Stage.DISCARD:
        raise errors.WrongPhase("The play starts once the crib is made.")
    if state.stage is not Stage.PLAY:
        raise errors.WrongPhase("The play of this hand is over.")
    if seat != state.turn:
        raise errors.OutOfTurn


def _take_from_hand(state: State, seat: int, cards: Cards) -> State:
    if not set(cards) <= set(state.held[seat]):
        raise errors.NotInHand
    return replace(state, held=with_seat(state.held, seat, without(state.held[seat], cards)))
