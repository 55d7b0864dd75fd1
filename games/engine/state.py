"""One hand of a game, hidden cards and all. Players and bots get a `SeatView` instead."""

from dataclasses import dataclass
from enum import StrEnum

from games.engine.cards import Cards, without
from games.engine.deal import Deal, deal
from games.engine.events import Event
from games.engine.rules import Rules


class Stage(StrEnum):
    DISCARD = "discard"
    PLAY = "play"
    COUNTED = "counted"


@dataclass(frozen=True, slots=True)
class State:
    rules: Rules
    dealer: int
    deal: Deal
    scores: tuple[int, ...]
    held: tuple[Cards, ...]
    discards: tuple[Cards, ...]
    stage: Stage = Stage.DISCARD
    turn: int | None = None
    sequence: Cards = ()
    laid_last: int | None = None
    said_go: frozenset[int] = frozenset()
    winner: int | None = None
    events: tuple[Event, ...] = ()

    @property
    def crib(self) -> Cards:
        return tuple(sorted(card for cards in self.discards for card in cards))

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that owe a move: all who have yet to discard, or the one whose turn it is."""
        if self.stage is Stage.DISCARD:
            return tuple(seat for seat, cards in enumerate(self.discards) if not cards)
        return () if self.turn is None else (self.turn,)

    def kept(self, seat: int) -> Cards:
        return tuple(sorted(without(self.deal.hands[seat], self.discards[seat])))


def first_hand(rules: Rules, deck: Cards, dealer: int) -> State:
    return start_hand(rules, deck, dealer, scores=(0,) * rules.seats)


def next_hand(state: State, deck: Cards) -> State:
    return start_hand(state.rules, deck, state.rules.after(state.dealer)[0], state.scores)


def start_hand(rules: Rules, deck: Cards, dealer: int, scores: tuple[int, ...]) -> State:
    dealt = deal(rules, deck, dealer)
    held = tuple(tuple(sorted(hand)) for hand in dealt.hands)
    return State(rules, dealer, dealt, scores, held, discards=((),) * rules.seats)
