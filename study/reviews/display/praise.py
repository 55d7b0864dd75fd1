"""What went well for the reader. An onlooker is told nothing."""

from games.engine.events import Shown
from games.engine.items import points_of
from games.review.lessons import Because, Reason
from study.reviews.display.decisions import Decision, Reading

_NO_CREDIT = {Because.CLOSE_THROW, Because.CLOSE_LAY, Because.LOST, Because.WON, Because.NO_MATTER}


def went_well(reading: Reading, decisions: list[Decision]) -> list[str]:
    seat = reading.scene.view.seat
    mine = [decision for decision in decisions if decision.seat == seat]
    said = [
        _how_often("made a good throw", [each for each in mine if each.is_discard]),
        _how_often("laid a good card", [d for d in mine if not d.is_discard]),
        _finest(reading, mine) or _best_hand(reading),
    ]
    return [sentence for sentence in said if sentence]


def _how_often(did: str, decisions: list[Decision]) -> str:
    good, made = sum(not each.verdict.is_mistake for each in decisions), len(decisions)
    if not good:
        return ""
    if good == made:
        return f"You {did}{' every time' * (made > 1)}."
    return f"You {did} {good} time{'s' * (good > 1)} out of {made}."


def _finest(reading: Reading, mine: list[Decision]) -> str:
    """The best choice that gained most over a middling one, in a hand without hints."""

    def gain(decision: Decision) -> float:
        options = decision.verdict.options
        return options[0].points - options[len(options) // 2].points

    found = [
        each
        for each in mine
        if each.verdict.taken == 0
        and isinstance(each.verdict.why, Reason)
        and each.verdict.why.kind not in _NO_CREDIT
        and not reading.state.hands[each.hand - 1].assisted
    ]
    finest = max(found, key=gain, default=None)
    return finest.verdict.told(_you_in(reading, finest.hand)) if finest else ""


def _best_hand(reading: Reading) -> str:
    shows = [
        (points_of(event.items), hand.number)
        for hand in reading.state.hands
        for event in hand.state.events
        if isinstance(event, Shown) and event.counted and event.seat == reading.scene.view.seat
    ]
    points, hand = max(shows, default=(0, 0))
    return f"{_you_in(reading, hand)} counted {points} in the show." if points else ""


def _you_in(reading: Reading, hand: int) -> str:
    return f"In hand {hand} you" if len(reading.state.hands) > 1 else "You"
