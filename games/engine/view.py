"""What one seat may know of a hand. Nothing reaches a page or a bot but through here."""

from dataclasses import dataclass

from games.engine.cards import Card, Cards
from games.engine.events import Event, Shown
from games.engine.pegging import fitting
from games.engine.rules import STANDARD, Rules
from games.engine.showing import next_to_count
from games.engine.state import Stage, State

__all__ = ["SeatView", "seat_view"]


@dataclass(frozen=True, slots=True)
class SeatView:
    seat: int | None
    stage: Stage
    dealer: int
    scores: tuple[int, ...]  # by side
    to_move: tuple[int, ...]
    cards_held: tuple[int, ...]
    starter: Card | None
    sequence: Cards
    events: tuple[Event, ...]
    dealt: Cards
    hand: Cards
    discarded: Cards
    rules: Rules = STANDARD
    to_count: Shown | None = None  # next in the show: its own or, under muggins, anyone's
    claim: int | None = None  # that has been made for it

    @property
    def my_move(self) -> bool:
        return self.seat in self.to_move

    @property
    def usable(self) -> Cards:
        """The cards that this seat may discard or lay now."""
        return fitting(self.hand, self.sequence) if self._chooses_a_card else ()

    @property
    def must_say_go(self) -> bool:
        return self._chooses_a_card and not self.usable

    @property
    def _chooses_a_card(self) -> bool:
        return self.seat in self.to_move and self.stage is not Stage.SHOW


def seat_view(state: State, seat: int | None) -> SeatView:
    """The allow-list. With no seat, it gives what an onlooker would see."""
    next_up = next_to_count(state) if state.stage is Stage.SHOW else None
    return SeatView(
        seat=seat,
        stage=state.stage,
        dealer=state.dealer,
        scores=state.scores,
        to_move=state.to_move,
        cards_held=tuple(map(len, state.held)),
        starter=None if state.stage is Stage.DISCARD else state.deal.starter,
        sequence=state.sequence,
        events=state.events,
        dealt=() if seat is None else state.deal.hands[seat],
        hand=() if seat is None else state.held[seat],
        discarded=() if seat is None else state.discards[seat],
        rules=state.rules,
        to_count=next_up if next_up and (next_up.seat == seat or state.rules.muggins) else None,
        claim=state.claim,
    )
