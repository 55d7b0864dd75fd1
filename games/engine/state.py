"""One hand of a game, hidden cards and all. Players and bots get a `SeatView` instead."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from games.engine.cards import PACK, Cards, without
from games.engine.deal import Deal, deal
from games.engine.events import Event, ForLast, Pegged, Shown
from games.engine.items import Item, Kind
from games.engine.rules import Rules
from games.engine.seats import with_seat
from games.engine.sharing import shared

__all__ = ["Stage", "State", "first_hand", "next_hand"]


class Stage(StrEnum):
    DISCARD = "discard"
    PLAY = "play"
    SHOW = "show"  # the play is over, and a hand or the crib has yet to be counted
    COUNTED = "counted"


@dataclass(frozen=True, slots=True)
class State:
    rules: Rules
    dealer: int
    deal: Deal
    scores: tuple[int, ...]  # by side
    held: tuple[Cards, ...]
    discards: tuple[Cards, ...]
    stage: Stage = Stage.DISCARD
    turn: int | None = None
    sequence: Cards = ()
    laid_last: int | None = None
    said_go: frozenset[int] = frozenset()
    winner: int | None = None  # a side
    events: tuple[Event, ...] = ()
    claim: int | None = None  # under muggins, one that is waiting for its answer

    @property
    def crib(self) -> Cards:
        return tuple(
            sorted(card for cards in (*self.discards, self.deal.to_crib) for card in cards)
        )

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that owe a move: all who have yet to discard, or the one whose turn it is."""
        if self.stage is Stage.DISCARD:
            return tuple(seat for seat, cards in enumerate(self.discards) if not cards)
        return () if self.turn is None else (self.turn,)

    def kept(self, seat: int) -> Cards:
        return tuple(sorted(without(self.deal.hands[seat], self.discards[seat])))

    def score_of(self, seat: int) -> int:
        return self.scores[self.rules.side_of(seat)]

    def with_event(self, event: Event) -> Self:
        recurs = not isinstance(event, Shown)
        return replace(self, events=(*self.events, shared(event) if recurs else event))

    def pegged(self, seat: int, points: int) -> Self:
        """Every point is scored through here. The first side to the game hole wins at once."""
        if not points:
            return self
        side = self.rules.side_of(seat)
        score = min(self.scores[side] + points, self.rules.target)
        winner = side if score == self.rules.target else None
        moved = replace(self, scores=with_seat(self.scores, side, score), winner=winner)
        return moved.with_event(Pegged(seat, points, score))


def first_hand(rules: Rules, deck: Cards, dealer: int) -> State:
    return start_hand(rules, deck, dealer, scores=(0,) * rules.sides)


def opening_scores(rules: Rules, dealer: int) -> tuple[int, ...]:
    """By side, as the first hand is dealt. Only five-card's three for last makes any of them."""
    return first_hand(rules, PACK, dealer).scores


def next_hand(state: State, deck: Cards) -> State:
    return start_hand(state.rules, deck, state.rules.after(state.dealer)[0], state.scores)


def start_hand(rules: Rules, deck: Cards, dealer: int, scores: tuple[int, ...]) -> State:
    dealt = deal(rules, deck, dealer)
    held = tuple(tuple(sorted(hand)) for hand in dealt.hands)
    state = State(rules, dealer, dealt, scores, held, discards=((),) * rules.seats)
    if any(scores) or not rules.for_last:  # Someone scores in every hand, so only the first is 0–0.
        return state
    pone, items = rules.after(dealer)[0], (Item(Kind.FOR_LAST, (), rules.for_last),)
    return state.with_event(ForLast(pone, items)).pegged(pone, rules.for_last)
