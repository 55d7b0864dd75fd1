"""All that a bot ever knows."""

from dataclasses import dataclass
from typing import Literal

from games.engine.cards import Card, Cards
from games.engine.events import Laid, SaidGo
from games.engine.rules import STANDARD, Rules
from games.engine.state import Stage
from games.engine.view import SeatView

Who = Literal["me", "them"]


@dataclass(frozen=True, slots=True)
class Observation:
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

    def laid_by(self, player: Who) -> Cards:
        return tuple(card for who, card in self.plays if card and who == player)


def observe(view: SeatView, random: str) -> Observation:
    seat = view.seat
    assert seat is not None
    side = view.rules.side_of(seat)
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
            for event in view.events
            if isinstance(event, Laid | SaidGo)
        ),
        sequence=view.sequence,
        rules=view.rules,
    )
