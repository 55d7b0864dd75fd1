"""Where a finished game's points came from."""

from collections import Counter
from dataclasses import dataclass

from games.engine.events import Caught, Claimed, Pegged, Shown
from games.engine.items import points_of
from table.scene.counts import title_of
from table.scene.scene import Scene


@dataclass(frozen=True, slots=True)
class Points:
    """They add up to the side's score, so any past the game hole are left out."""

    side: int
    who: str
    play: int
    hands: int
    cribs: int
    total: int
    muggins: int = 0


@dataclass(frozen=True, slots=True)
class Summary:
    points: tuple[Points, ...]
    best: Shown
    best_title: str
    best_points: int
    has_muggins: bool


def summary(scene: Scene) -> Summary | None:
    """None until a hand has been counted."""
    pegged: Counter[tuple[int, str]] = Counter()
    scores, shows, source = Counter[int](), [], "play"
    for event in (event for hand in scene.view.hands for event in hand.seen.events):
        if isinstance(event, Pegged):
            side = scene.view.rules.side_of(event.seat)
            pegged[side, source] += event.score - scores[side]
            scores[side] = event.score
        elif isinstance(event, Shown | Claimed):
            source = "cribs" if event.crib else "hands"
            shows += [event] if isinstance(event, Shown) and event.counted else []
        else:
            source = "muggins" if isinstance(event, Caught) else "play"
    if not shows:
        return None
    best = max(shows, key=lambda shown: (points_of(shown.items), shown.seat == scene.view.seat))
    points = tuple(
        Points(
            side,
            scene.side_name(side),
            play=pegged[side, "play"],
            hands=pegged[side, "hands"],
            cribs=pegged[side, "cribs"],
            total=scores[side],
            muggins=pegged[side, "muggins"],
        )
        for side in scene.sides
    )
    title, muggins = title_of(scene, best), scene.view.rules.muggins
    return Summary(points, best, title, points_of(best.items), muggins)
