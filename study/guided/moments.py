"""The moments at which a learner has been asked to do something, from their view of the game."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.engine.cards import Cards, without
from games.engine.events import CountEnded, Discarded, Event, Laid, SaidGo, Shown
from games.engine.pegging import fitting
from games.engine.view import SeatView
from games.gamelog.view import HandView, TableView


@dataclass(frozen=True, slots=True)
class Moment:
    hand: int
    seen: SeatView  # of the whole hand so far, which may have gone past this moment
    events: tuple[Event, ...]  # up to this moment
    since: int  # how many of them there were at the moment before
    is_show: bool = False

    @property
    def news(self) -> tuple[Event, ...]:
        return self.events[self.since :]

    @property
    def is_discard(self) -> bool:
        return Discarded(self.seen.seat or 0) not in self.events

    @property
    def is_play(self) -> bool:
        return not (self.is_discard or self.is_show)

    @property
    def sequence(self) -> Cards:
        cards: Cards = ()
        for event in self.events:
            if isinstance(event, Laid | CountEnded):
                cards = (*cards, event.card) if isinstance(event, Laid) else ()
        return cards

    @property
    def is_alone(self) -> bool:
        """Whether the other player has said go in this count, or has no cards left."""
        laid, said_go = 0, False
        for event in self.events:
            if isinstance(event, CountEnded):
                said_go = False
            elif event.seat != self.seen.seat:
                laid += isinstance(event, Laid)
                said_go |= isinstance(event, SaidGo)
        return said_go or laid == self.seen.rules.kept

    @property
    def usable(self) -> Cards:
        """The cards that they could lay."""
        gone = (*self.seen.discarded, *(e.card for e in self.events if isinstance(e, Laid)))
        return fitting(without(self.seen.dealt, gone), self.sequence) if self.is_play else ()


def moments(view: TableView) -> Iterator[Moment]:
    """In order. While the computer is moving, the last is the one that they have just answered."""
    for hand in view.hands:
        yield from _moments_of(hand)


def _moments_of(hand: HandView) -> Iterator[Moment]:
    seen, since = hand.seen, 0
    stops = [
        index
        for index, event in enumerate(seen.events)
        if isinstance(event, Discarded | Laid | SaidGo) and event.seat == seen.seat
    ]
    for stop in [*stops, *[len(seen.events)] * seen.my_move]:
        yield Moment(hand.number, seen, seen.events[:stop], since)
        since = stop
    if seen.to_count or any(isinstance(event, Shown) for event in seen.events):
        yield Moment(hand.number, seen, seen.events, since, is_show=True)
