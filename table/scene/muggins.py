"""The show under muggins: the hand that is being counted, and how each count was settled."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.engine.cards import Cards
from games.engine.events import Accepted, CalledMuggins, Caught, Claimed, Event, Slip
from table.scene.scene import Scene

_SLIPS = {
    Slip.OVERCLAIM: "the overclaim",
    Slip.MISSED_POINTS: "muggins",
    Slip.FALSE_CALL: "the false call",
}


@dataclass(frozen=True, slots=True)
class Unsettled:
    """Cards, and what has been said of them. It has nothing of what they score."""

    seat: int
    title: str
    cards: Cards
    crib: bool
    claim: str


def unsettled(scene: Scene) -> Unsettled | None:
    seen = scene.hand.seen if scene.hand else None
    if not (seen and seen.rules.muggins and seen.to_count) or scene.view.result:
        return None
    seat, crib = seen.to_count.seat, seen.to_count.crib
    title = f"{scene.whose(seat)} {'crib' if crib else 'hand'}"
    claim = "" if seen.claim is None else f"{scene.does(seat, 'claim')} {seen.claim}"
    if claim and scene.hand and scene.hand.by_bot[-1] and not scene.sitter(seat).level:
        claim = f"The computer claims {seen.claim}"
    return Unsettled(seat, title, seen.to_count.cards, crib, claim)


def settlement(scene: Scene, events: Sequence[tuple[Event, bool]], held: int) -> str:
    """From the events of one count, each with whether a bot did it, and its true total."""
    sentences, missed = [], 0
    for event, is_a_bots in events:
        if isinstance(event, Claimed):
            missed = held - event.total
            how = (
                "right"
                if not missed
                else f"{missed} missed"
                if missed > 0
                else f"{-missed} too many"
            )
            claim = _told(scene, event.seat, f"claimed {event.total}", by_bot=is_a_bots)
            sentences.append(f"{claim}: {how}.")
        elif isinstance(event, CalledMuggins | Caught) or (isinstance(event, Accepted) and missed):
            sentences.append(f"{_told(scene, event.seat, deed(event), by_bot=is_a_bots)}.")
    return " ".join(sentences)


def _told(scene: Scene, seat: int, did: str, *, by_bot: bool) -> str:
    if by_bot and not scene.sitter(seat).level:
        return f"The computer {did} for {scene.who(seat, me='you')}"
    return f"{scene.who(seat)} {did}"


def deed(event: Claimed | Accepted | CalledMuggins | Caught) -> str:
    match event:
        case Claimed():
            return f"claimed {event.total} for the {'crib' if event.crib else 'hand'}"
        case Accepted():
            return "accepted the claim"
        case CalledMuggins():
            return f"called muggins, at {event.total}"
        case Caught():
            return f"pegged {event.points} for {_SLIPS[event.slip]}"
