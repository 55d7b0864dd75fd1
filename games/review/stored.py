"""A hand's review as JSON, which is how it is stored."""

from collections.abc import Iterator
from itertools import starmap
from typing import Any

from pydantic import TypeAdapter

from games.bots.expert.options import Option
from games.engine.cards import Card
from games.engine.rules import STANDARD
from games.review.hands import HandReview, Judged
from games.review.verdicts import Verdict

_AS_STORED = TypeAdapter(HandReview)


def as_stored(hand: HandReview) -> Any:
    return _AS_STORED.dump_python(hand, mode="json", by_alias=True, exclude_defaults=True)


def from_stored(hands: list[Any]) -> list[HandReview]:
    return [_AS_STORED.validate_python(hand | {"chances": _by_side(hand)}) for hand in hands]


def _by_side(hand: Any) -> list[Any]:
    """Early reviews, which had chances only for two players, stored just the first's."""
    return [each if isinstance(each, list) else [each, 1 - each] for each in hand["chances"]]


def decisions_in_brief(hand: Any) -> Iterator[Judged]:
    """With only the best choice and the one made, which is several times quicker to read."""
    for each in hand["decisions"]:
        verdict = each["verdict"]
        both = (verdict["options"][place] for place in (0, verdict["taken"]))
        options = tuple(
            Option(tuple(starmap(Card, o["cards"])), o["chance"], o["points"]) for o in both
        )
        brief = Verdict(options, 1, verdict["scores"], "", verdict.get("form", STANDARD.name))
        yield Judged(each["step"], each["seat"], brief)
