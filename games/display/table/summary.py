"""Where a finished game's points came from."""

from collections import Counter
from dataclasses import dataclass

from games.display.table.counts import title_of
from games.display.table.scene import Scene
from games.engine.events import Pegged, Shown
from games.engine.items import points_of


@dataclass(frozen=True, slots=True)
class Points:
    """They add up to the side's score, so any past the game hole are left out."""

    seat: int
    who: str
    play: int
    hands: int
    cribs: int
    total: int


@dataclass(frozen=True, slots=True)
class Summary:
    points: tuple[Points, ...]
    best: Shown
    best_title: str
    best_points: int


def summary(scene: Scene) -> Summary | None:
    """None until a hand has been counted."""
    pegged: Counter[tuple[int, str]] = Counter()
    scores, shows, source = Counter[int](), [], "play"
    for event in (event for hand in scene.view.hands for event in hand.seen.events):
        if isinstance(event, Pegged):
            pegged[event.seat, source] += event.score - scores[event.seat]
            scores[event.seat] = event.score
        elif isinstance(event, Shown):
            source = "cribs" if event.crib else "hands"
            shows += [event] * event.counted
        else:
            source = "play"
    if not shows:
        return None
    best = max(shows, key=lambda shown: (points_of(shown.items), shown.seat == scene.view.seat))
    points = tuple(
        Points(
            seat,
            scene.who(seat),
            play=pegged[seat, "play"],
            hands=pegged[seat, "hands"],
            cribs=pegged[seat, "cribs"],
            total=scores[seat],
        )
        for seat in scene.seats
    )
    return Summary(points, best, title_of(scene, best), points_of(best.items))
