"""The names and scores above the board."""

from dataclasses import dataclass

from games.display.scene import Scene


@dataclass(frozen=True, slots=True)
class Side:
    seat: int
    name: str
    note: str
    score: int
    deals: bool
    to_move: bool


def sides(scene: Scene) -> list[Side]:
    view = scene.view
    levels = dict(enumerate(scene.levels))
    return [
        Side(
            seat=seat,
            name=scene.name(seat),
            note="You" if seat == view.seat else levels.get(seat, ""),
            score=view.scores[seat],
            deals=view.hand is not None and view.hand.seen.dealer == seat,
            to_move=seat in view.to_move,
        )
        for seat in scene.seats
    ]
