"""The rest of a hand from a position, against Expert. Nothing is stored.

A seed deals whatever the position doesn't show, so the same choices always meet the same replies.
"""

from dataclasses import dataclass

from games.bots.expert import estimates
from games.bots.levels import EXPERT
from games.bots.observation import observe
from games.bots.seat import bot_move, random_value
from games.engine.cards import Cards
from games.engine.deal import shuffle
from games.engine.errors import IllegalMove
from games.engine.moves import Discard, Go, Move, Play
from games.engine.state import Stage, State, next_hand
from games.engine.turns import apply
from games.engine.view import SeatView, seat_view
from games.positions import hidden
from games.positions.position import ME, THEM, Position
from games.positions.ranking import rank
from games.review.verdicts import Verdict


@dataclass(frozen=True, slots=True)
class Played:
    view: SeatView
    moves: tuple[Move, ...]  # those of the player's that could be made
    refusal: str = ""  # of the next one
    verdict: Verdict | None = None  # on the last of them, if there was a choice
    winner: int | None = None
    chance: float | None = None  # of winning, once the hand is counted
    next_deal: Position | None = None


def play_on(position: Position, seed: str, thrown: Cards, laid: Cards) -> Played:
    moves: list[Move] = [Discard(ME, thrown)] if thrown else []
    moves += [Play(ME, card) for card in laid]
    state, refusal = _until_my_choice(hidden.dealt(position, seed), seed), ""
    made: list[tuple[SeatView, Cards]] = []
    for move, cards in zip(moves, filter(None, [thrown, *zip(laid)]), strict=True):
        try:
            after, _ = apply(state, move)
        except IllegalMove as error:
            refusal = error.reason
            break
        made.append((seat_view(state, ME), cards))
        state = _until_my_choice(after, seed)

    goes_on = state.stage is Stage.COUNTED and state.winner is None
    dealt_next = next_hand(state, shuffle(seed, hidden.MIX, 2)) if goes_on else None
    return Played(
        view=seat_view(state, ME),
        moves=tuple(moves[: len(made)]),
        refusal=refusal,
        verdict=_verdict(*made[-1]) if made else None,
        winner=state.winner,
        chance=estimates.after_the_count(state)[ME] if goes_on else None,
        next_deal=Position.of(seat_view(dealt_next, ME)) if dealt_next else None,
    )


def _until_my_choice(state: State, seed: str) -> State:
    while True:
        if THEM in state.to_move:
            view = seat_view(state, THEM)
            move = bot_move(EXPERT, view, random_value(view, seed, hidden.MIX))
        elif seat_view(state, ME).must_say_go:
            move = Go(ME)
        else:
            return state
        state, _ = apply(state, move)


def _verdict(view: SeatView, chosen: Cards) -> Verdict | None:
    return rank(observe(view, random="")).verdict_on(chosen)
