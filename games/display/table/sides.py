"""The names and scores above the board."""

from dataclasses import dataclass

from games.display.table.scene import Scene


@dataclass(frozen=True, slots=True)
class Side:
    seat: int
    name: str
    note: str
    presence: str
    score: int
    deals: bool
    to_move: bool


def sides(scene: Scene) -> list[Side]:
    view = scene.view
    return [
        Side(
            seat=seat,
            name=scene.sitter(seat).name,
            note="You" if seat == view.seat else scene.sitter(seat).level,
            presence=_presence(scene, seat),
            score=view.scores[seat],
            deals=scene.hand is not None and scene.hand.seen.dealer == seat,
            to_move=seat in view.to_move and not view.paused,
        )
        for seat in scene.seats
    ]


def _presence(scene: Scene, seat: int) -> str:
    sitter = scene.sitter(seat)
    if scene.view.seat in (None, seat) or not scene.is_between_people:
        return ""
    if sitter.covered_in == 0:
        return "Bot"
    return "Away" if sitter.away else "Here"
