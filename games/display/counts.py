"""The show: each hand in its order, with its count."""

from dataclasses import dataclass

from games.calls.near_misses import near_misses
from games.calls.show import Line, count_lines
from games.display.scene import Scene
from games.engine.events import Shown
from games.engine.items import points_of
from games.engine.view import SeatView


@dataclass(frozen=True, slots=True)
class Count:
    title: str
    shown: Shown
    points: int
    lines: list[Line]
    near_misses: list[str]


def title_of(scene: Scene, shown: Shown) -> str:
    return f"{scene.whose(shown.seat)} {'crib' if shown.crib else 'hand'}"


def counts(scene: Scene, seen: SeatView) -> list[Count]:
    return [
        Count(
            title=title_of(scene, event),
            shown=event,
            points=points_of(event.items),
            lines=count_lines(event.items),
            near_misses=near_misses(event.cards, seen.starter, event.items),
        )
        for event in seen.events
        if isinstance(event, Shown) and seen.starter
    ]
