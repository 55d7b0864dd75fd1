"""Count it yourself: the show stops at each of the player's hands until they give its total."""

from collections import Counter
from dataclasses import replace

from games.calls.speech import listed, spoken
from games.engine.events import Pegged, Shown
from games.engine.items import Kind, points_of
from games.match.state import Phase
from games.match.view import TableView
from games.models import HandRecord

_NAMES = {Kind.NOB: "his nob", Kind.FLUSH: "the flush"}


def totals_said(record: HandRecord | None) -> dict[bool, int]:
    """By whether it was the crib."""
    said = {False: record.hand_said, True: record.crib_said} if record else {}
    return {crib: total for crib, total in said.items() if total is not None}


def held_back(view: TableView, said: dict[bool, int]) -> tuple[TableView, Shown | None]:
    """The game just before the first show that its player has yet to count, and that show."""
    assert view.hand
    events = view.hand.seen.events
    for index, event in enumerate(events):
        if not (isinstance(event, Shown) and event.seat == view.seat):
            continue
        if event.counted and event.crib not in said:
            earlier = [*(e for hand in view.hands[:-1] for e in hand.seen.events), *events[:index]]
            pegs = {e.seat: e.score for e in earlier if isinstance(e, Pegged)}
            scores = tuple(pegs.get(seat, 0) for seat in range(view.rules.seats))
            seen = replace(view.hand.seen, events=events[:index], scores=scores)
            hands = (*view.hands[:-1], replace(view.hand, seen=seen))
            return replace(view, hands=hands, scores=scores, phase=Phase.SHOW, result=None), event
    return view, None


def feedback(shown: Shown, said: int) -> str:
    missed = points_of(shown.items) - said
    if missed == 0:
        return f"You said {said}: right."
    if missed < 0:
        return f"You said {said}: {-missed} too many."
    # A total can't say which cards were missed, only which kinds of score would make up the gap.
    suspects = [
        _NAMES.get(kind) or (f"a {kind}" if missed == each else f"{spoken(missed // each)} {kind}s")
        for (kind, each), there_are in Counter((i.kind, i.points) for i in shown.items).items()
        if missed % each == 0 and missed // each <= there_are
    ]
    advice = f"Was it {listed(suspects, last=' or ')}?" if suspects else "Here is all of it."
    return f"You said {said}, and missed {missed}. {advice}"
