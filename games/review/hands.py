"""The review of one hand, which is the unit that is worked out and stored."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from games.bots.expert import estimates
from games.bots.observation import observe
from games.engine.cards import Cards
from games.engine.moves import Discard, Move, Play
from games.engine.rules import RULES
from games.engine.state import Stage, State
from games.engine.turns import apply
from games.engine.view import SeatView, seat_view
from games.review import luck
from games.review.verdicts import Verdict, judge

__all__ = ["HandReview", "Judged", "review_hand"]


@dataclass(frozen=True, slots=True)
class Judged:
    step: int  # which of the hand's moves, from 1
    seat: int
    verdict: Verdict

    @property
    def is_discard(self) -> bool:
        """Every seat throws before any card is laid."""
        return self.step <= RULES[self.verdict.form].seats


@dataclass(frozen=True, slots=True)
class HandReview:
    decisions: tuple[Judged, ...]
    deal_luck: tuple[float, ...]  # by seat
    starter_luck: tuple[float, ...]
    # Each side's: before the deal, at the starter, and after the count.
    chances: tuple[tuple[float, ...], ...]


def review_hand(as_dealt: State, moves: Sequence[Move]) -> HandReview:
    """The hand need not have been finished."""
    states = each_state(as_dealt, moves)
    decisions = [
        Judged(step, moves[step - 1].seat, verdict)
        for step, view, chosen in each_choice(states, moves)
        if (verdict := judge(observe(view, random=""), chosen))
    ]
    seats = range(as_dealt.rules.seats)
    return HandReview(
        decisions=tuple(decisions),
        deal_luck=tuple(luck.of_the_deal(as_dealt, seat) for seat in seats),
        starter_luck=tuple(luck.of_the_starter(states[-1], seat) for seat in seats),
        chances=_chances(states),
    )


def each_state(as_dealt: State, moves: Sequence[Move]) -> list[State]:
    """As dealt, and then after each move."""
    return list(accumulate(moves, lambda state, move: apply(state, move)[0], initial=as_dealt))


def each_choice(
    states: Sequence[State], moves: Sequence[Move]
) -> Iterator[tuple[int, SeatView, Cards]]:
    """Each discard and card laid: its step, what its player saw, and the cards."""
    for step, (before, move) in enumerate(zip(states, moves, strict=False), start=1):
        if isinstance(move, Discard | Play):
            chosen = move.cards if isinstance(move, Discard) else (move.card,)
            yield step, seat_view(before, move.seat), chosen


def _chances(states: Sequence[State]) -> tuple[tuple[float, ...], ...]:
    as_dealt = states[0]
    chances = [estimates.before_the_deal(as_dealt.scores, as_dealt.dealer, as_dealt.rules)]
    if turned := next((state for state in states if state.stage is not Stage.DISCARD), None):
        chances.append(estimates.before_the_play(turned))
    if states[-1].stage is Stage.COUNTED:
        chances.append(estimates.after_the_count(states[-1]))
    return tuple(chances)
