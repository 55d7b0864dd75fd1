"""All that a bot ever knows."""

from dataclasses import dataclass
from typing import Literal

from games.engine.cards import Card, Cards
from games.engine.events import Laid, SaidGo
from games.engine.rules import STANDARD, Rules
from games.engine.state import Stage
from games.engine.view import SeatView

__all__ = ["Observation", "observe"]

Who = Literal["me", "them"]


@dataclass(frozen=True, slots=True)
class Observation:
    """Seats are counted to the left from its own, which is 0, so that a partner is 2."""

    decision: Literal["discard", "play"]
    hand: Cards
    dealer: bool
    scores: tuple[int, ...]  # by side, its own first
    random: str
    discarded: Cards = ()
    starter: Card | None = None
    plays: tuple[tuple[Who, Card | None], ...] = ()  # None is a go
    sequence: Cards = ()
    rules: Rules = STANDARD
    # With two seats, `dealer` and `plays` say all that these would.
    dealer_seat: int | None = None
    play_seats: tuple[int, ...] = ()  # one for each of `plays`

    @property
    def our_crib(self) -> bool:
        """Its own, or its partner's."""
        return self.rules.side_of(self.dealer_seat) == 0 if self.dealer_seat else self.dealer

    @property
    def said_go(self) -> frozenset[int]:
        """The seats that have, in the present count."""
        seats, cards = set(), 0
        for seat, card in reversed(self.plays_by_seat):
            if cards == len(self.sequence):
                break
            if card:
                cards += 1
            else:
                seats.add(seat)
        return frozenset(seats)

    @property
    def cards_seen(self) -> Cards:
        laid = (card for _, card in self.plays)
        return tuple(filter(None, (*self.hand, *self.discarded, self.starter, *laid)))

    def held_by(self, seat: int) -> int:
        """How many cards, in the play. If it isn't told who laid what, as many as it has itself."""
        if not (plays := self.plays_by_seat):
            return len(self.hand)
        return max(0, self.rules.kept - sum(who == seat for who, card in plays if card))

    def laid_by(self, player: Who) -> Cards:
        return tuple(card for who, card in self.plays if card and who == player)

    @property
    def plays_by_seat(self) -> list[tuple[int, Card | None]]:
        if self.rules.seats == 2:
            return [(int(who == "them"), card) for who, card in self.plays]
        return [(seat, card) for seat, (_, card) in zip(self.play_seats, self.plays, strict=False)]


def observe(view: SeatView, random: str) -> Observation:
    seat = view.seat
    assert seat is not None
    side, seats = view.rules.side_of(seat), view.rules.seats
    plays = [event for event in view.events if isinstance(event, Laid | SaidGo)]
    return Observation(
        decision="discard" if view.stage is Stage.DISCARD else "play",
        hand=view.hand,
        dealer=view.dealer == seat,
        scores=view.scores[side:] + view.scores[:side],
        random=random,
        discarded=view.discarded,
        starter=view.starter,
        plays=tuple(
            (
                "me" if event.seat == seat else "them",
                event.card if isinstance(event, Laid) else None,
            )
            for event in plays
        ),
        sequence=view.sequence,
        rules=view.rules,
        dealer_seat=(view.dealer - seat) % seats if seats > 2 else None,
        play_seats=tuple((event.seat - seat) % seats for event in plays) if seats > 2 else (),
    )
