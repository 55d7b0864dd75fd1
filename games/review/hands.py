"""The review of one hand, which is the unit that is worked out and stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from games.bots.levels import EXPERT
from games.bots.observation import observe
from games.engine.moves import Discard, Move, Play
from games.engine.state import Stage, State
from games.engine.turns import apply
from games.engine.view import seat_view
from games.review import chances, luck
from games.review.verdicts import Verdict, judge

__all__ = ["HandReview", "Judged", "review_hand"]


@dataclass(frozen=True, slots=True)
class Judged:
    step: int  # which of the hand's moves, from 1
    seat: int
    verdict: Verdict

    @property
    def is_discard(self) -> bool:
        """Where one card is thrown there is no Expert, and so no verdict on the play."""
        return len(self.verdict.chosen.cards) > 1 or not self.verdict.by_expert


@dataclass(frozen=True, slots=True)
class HandReview:
    decisions: tuple[Judged, ...]
    deal_luck: tuple[float, ...]  # by seat
    starter_luck: tuple[float, ...]
    # Seat 0's: before the deal, at the starter, and after the count. There are none without Expert.
    chances: tuple[float, ...]


def review_hand(as_dealt: State, moves: Sequence[Move]) -> HandReview:
    """The hand need not have been finished."""
    states = each_state(as_dealt, moves)
    decisions = []
    for step, (before, move) in enumerate(zip(states, moves, strict=False), start=1):
        if not isinstance(move, Discard | Play):
            continue
        chosen = move.cards if isinstance(move, Discard) else (move.card,)
        if verdict := judge(observe(seat_view(before, move.seat), random=""), chosen):
            decisions.append(Judged(step, move.seat, verdict))

    seats = range(as_dealt.rules.seats)
    return HandReview(
        decisions=tuple(decisions),
        deal_luck=tuple(luck.of_the_deal(as_dealt, seat) for seat in seats),
        starter_luck=tuple(luck.of_the_starter(states[-1], seat) for seat in seats),
        chances=_estimates(states) if EXPERT.can_play(as_dealt.rules) else (),
    )


def each_state(as_dealt: State, moves: Sequence[Move]) -> list[State]:
    """As dealt, and then after each move."""
    return list(accumulate(moves, lambda state, move: apply(state, move)[0], initial=as_dealt))


def _estimates(states: Sequence[State]) -> tuple[float, ...]:
    as_dealt = states[0]
    estimates = [chances.before_the_deal(as_dealt.scores, as_dealt.dealer, as_dealt.rules)]
    if turned := next((state for state in states if state.stage is not Stage.DISCARD), None):
        estimates.append(chances.before_the_play(turned))
    if states[-1].stage is Stage.COUNTED:
        estimates.append(chances.after_the_count(states[-1]))
    return tuple(estimates)
