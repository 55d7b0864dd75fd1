"""The running count: the cards laid in it, and what each side of the table last called."""

from dataclasses import dataclass
from typing import NamedTuple

from games.calls.play import call
from games.engine.cards import Card
from games.engine.events import CountEnded, Event, Laid, SaidGo, Turned
from games.engine.items import Items, points_of
from games.engine.pegging import COUNT_LIMIT
from games.engine.state import Stage
from games.engine.view import SeatView
from table.scene.scene import Scene

Events = tuple[Event, ...]


class PileCard(NamedTuple):
    card: Card
    seat: int
    near: bool
    points: int
    whose: str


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
    awaits_a_lead: bool = False  # and so the count is back to nothing
    before: str = ""  # how the count before ended, until this one is under way


def pile(scene: Scene, seen: SeatView) -> Pile:
    """The present count or, until the next lead, the one that has just ended."""
    earlier, events = _at_the_latest_count(seen.events)
    ending = next((event for event in events if isinstance(event, CountEnded)), None)
    laid = [event for event in events if isinstance(event, Laid)]

    def earned(event: Laid) -> Items:
        return event.items + (ending.items if ending and event is laid[-1] else ())

    calls: dict[bool, Call | None] = {}  # by whether it came from the viewer's side
    stuck: dict[bool, list[int]] = {True: [], False: []}
    before = 0
    for event in events:
        if isinstance(event, SaidGo):
            near = scene.is_ours(event.seat)
            stuck[near].append(event.seat)
            calls[near] = Call(_saying_go(scene, stuck[near]), range(before))
        elif isinstance(event, Turned) and event.items:
            calls[scene.is_ours(event.seat)] = Call(call(event.items), range(0))
        elif isinstance(event, Laid):
            items = earned(event)
            calls[scene.is_ours(event.seat)] = Call(call(items), range(before)) if items else None
            before += 1
    if ending and ending.items and scene.has_many_seats:  # Others' goes came after that card.
        calls[scene.is_ours(ending.seat)] = Call(call(earned(laid[-1])), range(before - 1))

    return Pile(
        cards=[
            PileCard(
                e.card, e.seat, scene.is_ours(e.seat), points_of(earned(e)), _whose(scene, e.seat)
            )
            for e in laid
        ],
        count=laid[-1].count if laid else 0,
        ended=ending is not None,
        near_call=calls.get(True),
        far_call=calls.get(False),
        awaits_a_lead=ending is not None and seen.stage is Stage.PLAY,
        before=_how_it_ended(scene, earlier) if len(laid) == 1 else "",
    )


def _saying_go(scene: Scene, seats: list[int]) -> str:
    return f"{scene.all_of(seats)} say go" if seats[1:] else f"{scene.does(seats[0], 'say')} go"


def _whose(scene: Scene, seat: int) -> str:
    if scene.view.seat is None or scene.has_many_seats:
        return scene.briefly(seat)
    return "You" if seat == scene.view.seat else "Them"


def _at_the_latest_count(events: Events) -> tuple[Events, Events]:
    """Those before it, and its own."""
    leads = [i for i, e in enumerate(events) if isinstance(e, Laid) and e.count == e.card.value]
    start = leads[-1] if len(leads) > 1 else 0
    return events[:start], events[start:]


def _how_it_ended(scene: Scene, earlier: Events) -> str:
    """A quick opponent may end a count and lead again before anyone could have read it."""
    events = _at_the_latest_count(earlier)[1]
    if not (laid := [event for event in events if isinstance(event, Laid)]):
        return ""
    stuck = [event.seat for event in events if isinstance(event, SaidGo)]
    goes = [f"{scene.all_of(stuck)} said go."] if stuck else []
    point = "2 for 31" if laid[-1].count == COUNT_LIMIT else f"1 at {laid[-1].count}"
    return " ".join([*goes, f"{scene.who(laid[-1].seat)} pegged {point}."])
