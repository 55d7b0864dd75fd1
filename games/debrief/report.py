"""Bot A's review, in words and as JSON."""

import json
from collections.abc import Iterator

from games.bots.levels import EXPERT
from games.bots.observation import Observation
from games.bots.protocol import write_observation
from games.calls.speech import listed
from games.debrief.costs import Costs, Decision
from games.engine.cards import Cards, codes, total_value


def as_json(costs: Costs) -> dict[str, object]:
    return {
        "judged_by": EXPERT.signature,
        "hands": costs.hands,
        "discards": round(costs.discards / costs.hands, 4),
        "pegging": round(costs.pegging / costs.hands, 4),
        "worst": [_decision_as_json(each) for each in costs.worst],
    }


def in_words(name: str, costs: Costs) -> Iterator[str]:
    """A line at a time."""
    gave = f"{name} gave away {costs.discards / costs.hands:.2f} points a hand in discards"
    over = f"over {costs.hands:,} hands"
    yield f"Beside Expert, {gave} and {costs.pegging / costs.hands:.2f} in pegging, {over}."
    yield "Its worst decisions:" if costs.worst else "No decision cost enough to list."
    for each in costs.worst:
        yield ""
        yield from _decision_in_words(each)


def _decision_as_json(made: Decision) -> dict[str, object]:
    verdict = made.verdict
    return {
        "pair": made.pair,
        "game": made.game,
        "hand": made.hand,
        "observation": json.loads(write_observation(made.seen)),
        "chosen": codes(verdict.chosen.cards),
        "best": codes(verdict.best.cards),
        "points": round(verdict.points_lost, 4),
        "chance": round(verdict.chance_lost, 4),
        "reason": verdict.reason,
    }


def _decision_in_words(made: Decision) -> Iterator[str]:
    seen, verdict = made.seen, made.verdict
    cost = f"{verdict.points_lost:.1f} points, and {verdict.chance_lost:.1%} of a win"
    did, does = ("threw", "throws") if seen.decision == "discard" else ("laid", "lays")
    yield f"Pair {made.pair}, game {made.game}, hand {made.hand}: {cost}."
    yield f"  {_position(seen)}"
    if seen.decision == "play":
        yield f"  {_the_play(seen)}"
    chosen, best = _written(verdict.chosen.cards), _written(verdict.best.cards)
    yield f"  It {did} {chosen}. Expert {does} {best}."
    yield f"  {verdict.reason}"


def _position(seen: Observation) -> str:
    own, *others = map(str, seen.scores)
    whose = "its own" if seen.dealer else "its partner's" if seen.our_crib else "an opponent's"
    held = _written(tuple(sorted(seen.hand)))
    return f"It held {held}, with {whose} crib, on {own} against {listed(others)}."


def _the_play(seen: Observation) -> str:
    laid = [card for _, card in seen.plays if card]
    earlier = tuple(laid[: len(laid) - len(seen.sequence)])
    gone = f" Earlier counts took {_written(earlier)}." if earlier else ""
    count = f"The count was {total_value(seen.sequence)}, from {_written(seen.sequence)}."
    return f"The starter was {seen.starter}.{gone} {count if seen.sequence else 'It was to lead.'}"


def _written(cards: Cards) -> str:
    return " ".join(codes(cards))
