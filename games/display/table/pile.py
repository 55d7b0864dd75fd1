"""The running count: the cards laid in it, and what each player last called."""

from dataclasses import dataclass

from games.calls.play import call
from games.display.table.scene import Scene
from games.engine.cards import Card
from games.engine.events import CountEnded, Event, Laid, SaidGo, Turned
from games.engine.items import Items, points_of
from games.engine.view import SeatView


@dataclass(frozen=True, slots=True)
class PileCard:
    card: Card
    seat: int
    near: bool
    points: int


@dataclass(frozen=True, slots=True)
class Call:
    words: str
    cards_before: range  # so that it can stand beside its card


@dataclass(frozen=True, slots=True)
class Pile:
    cards: list[PileCard]
    count: int
    ended: bool
    near_call: Call | None
    far_call: Call | None


def pile(scene: Scene, seen: SeatView) -> Pile:
    """The present count or, until the next lead, the one that has just ended."""
    near, far = scene.seats[0], scene.seats[-1]
    events = _latest_count(seen.events)
    ending = next((event for event in events if isinstance(event, CountEnded)), None)
    laid = [event for event in events if isinstance(event, Laid)]

    def earned(event: Laid) -> Items:
        return event.items + (ending.items if ending and event is laid[-1] else ())

    calls: dict[int, Call | None] = {}
    before = 0
    for event in events:
        if isinstance(event, SaidGo):
            calls[event.seat] = Call(f"{scene.does(event.seat, 'say')} go", range(before))
        elif isinstance(event, Turned) and event.items:
            calls[event.seat] = Call(call(event.items), range(0))
        elif isinstance(event, Laid):
            calls[event.seat] = Call(call(earned(event)), range(before)) if earned(event) else None
            before += 1

    return Pile(
        cards=[PileCard(e.card, e.seat, e.seat == near, points_of(earned(e))) for e in laid],
        count=laid[-1].count if laid else 0,
        ended=ending is not None,
        near_call=calls.get(near),
        far_call=calls.get(far),
    )


def _latest_count(events: tuple[Event, ...]) -> tuple[Event, ...]:
    leads = [i for i, e in enumerate(events) if isinstance(e, Laid) and e.count == e.card.value]
    return events[leads[-1] :] if len(leads) > 1 else events
