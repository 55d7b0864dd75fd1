"""The show: each hand in its order, with its count."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from games.calls.near_misses import near_misses
from games.calls.show import Line, count_lines
from games.engine.events import Moved, Shown
from games.engine.items import Items, points_of
from games.engine.view import SeatView
from table.scene.muggins import settlement
from table.scene.own_count import feedback
from table.scene.scene import Scene


@dataclass(frozen=True, slots=True)
class Count:
    title: str
    shown: Shown
    points: int
    lines: tuple[Line, ...]
    near_misses: tuple[str, ...]
    feedback: str = ""


def title_of(scene: Scene, shown: Shown) -> str:
    return f"{scene.whose(shown.seat)} {'crib' if shown.crib else 'hand'}"


def counts(scene: Scene, seen: SeatView, by_bot: Iterable[bool]) -> list[Count]:
    """`by_bot` is for each of the hand's moves, and may run on past those that are `seen`."""
    flags = iter(by_bot)
    events = [(event, isinstance(event, Moved) and next(flags)) for event in seen.events]
    found: list[Count] = []
    begun = 0  # where the events of the present count begin
    for index, event in enumerate(seen.events):
        if isinstance(event, Shown):
            said = scene.totals_said.get(event.crib) if event.seat == seen.seat else None
            count = count_of(title_of(scene, event), event, event.items)
            told = {miss for earlier in found for miss in earlier.near_misses}
            count = replace(count, near_misses=tuple(m for m in count.near_misses if m not in told))
            if seen.rules.muggins:
                settled = settlement(scene, events[begun:index], count.points)
                count, begun = replace(count, feedback=settled), index
            elif said is not None:
                count = replace(count, feedback=feedback(event, said))
            found.append(count)
    return found


def count_of(title: str, shown: Shown, items: Items) -> Count:
    """`items` are the hand's own, but for one that was typed without its suits."""
    misses = near_misses(shown.cards, shown.starter, items)
    return Count(title, shown, points_of(items), tuple(count_lines(items)), tuple(misses))
