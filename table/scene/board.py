"""The board: three streets that wind down to the game hole, and the pegs."""

import json
from functools import cache
from itertools import chain
from typing import NamedTuple

from games.engine.events import Pegged, Shown, pegged_in
from games.engine.rules import Rules
from games.gamelog.view import TableView

STREETS = 3
GROUP = 5
START_HOLES = (-1, 0)

_LEFT, _RIGHT, _GAP = 31, 327.2, 6.1
_TOP, _STREET_PITCH = 15, 31
_LANE_PITCH = {2: 10.8, 3: 7.6}  # by how many lanes there are


class Point(NamedTuple):
    x: float
    y: float

    def __str__(self) -> str:
        return f"{self.x:.1f} {self.y:.1f}"


class Peg(NamedTuple):
    number: int
    side: int
    hole: int
    front: bool
    target: int
    lanes: int

    @property
    def transform(self) -> str:
        at = hole_at(self.side, self.hole, self.target, self.lanes)
        return f"translate({at}) scale({1 if self.front else 0.72})"


@cache
def hole_at(side: int, hole: int, target: int, lanes: int = 2) -> Point:
    if hole in START_HOLES:
        return Point(_LEFT - 11 + hole * 11, _lane(side, 0, lanes))
    if hole == target:
        return Point(_RIGHT + 17, _middle(STREETS - 1))
    holes = target // STREETS
    street, place = divmod(hole - 1, holes)
    pitch = (_RIGHT - _LEFT - (holes // GROUP - 1) * _GAP) / (holes - 1)
    along = place * pitch + place // GROUP * _GAP
    return Point(_RIGHT - along if street % 2 else _LEFT + along, _lane(side, street, lanes))


def pegs(view: TableView) -> list[Peg]:
    return _pegs_after(view.rules, _all_pegged(view))


def stages_of_the_show(view: TableView) -> str:
    """As JSON, the board before each count of the latest show, for the page to peg them in turn."""
    pegged, events = _all_pegged(view), view.hands[-1].seen.events
    boards = [
        _pegs_after(view.rules, pegged[: len(pegged) - len(pegged_in(events[index:]))])
        for index, event in enumerate(events)
        if isinstance(event, Shown)
    ]
    return json.dumps(
        [
            {
                "scores": [peg.hole for peg in board if peg.front],
                "pegs": [[peg.transform, peg.front, peg.hole] for peg in board],
            }
            for board in boards
        ]
    )


def _all_pegged(view: TableView) -> list[Pegged]:
    return list(chain.from_iterable([hand.pegged for hand in view.hands]))


def _pegs_after(rules: Rules, pegged: list[Pegged]) -> list[Peg]:
    """Two a side, each keeping its place in the list while the back one jumps the front."""
    visited = [list(START_HOLES) for _ in range(rules.sides)]
    by_seat = [visited[rules.side_of(seat)] for seat in range(rules.seats)]
    for each in pegged:
        by_seat[each.seat].append(each.score)
    holes = [each[:-3:-1] if len(each) % 2 else each[-2:] for each in visited]
    placed = [(side, hole, hole == max(pair)) for side, pair in enumerate(holes) for hole in pair]
    board = rules.target, len(holes)
    return [Peg(number, *peg, *board) for number, peg in enumerate(placed, start=1)]


def _middle(street: int) -> float:
    return _TOP + street * _STREET_PITCH


def _lane(side: int, street: int, lanes: int) -> float:
    """The lanes change places at each bend, as those of a road do."""
    offset = (side - (lanes - 1) / 2) * _LANE_PITCH[lanes]
    return _middle(street) + (-offset if street % 2 else offset)


def _track(side: int, target: int, lanes: int) -> str:
    second, third = _lane(side, 1, lanes), _lane(side, 2, lanes)
    start = hole_at(side, START_HOLES[0], target, lanes)
    return (
        f"M{start}H{_RIGHT:.1f}A1 1 0 0 1 {Point(_RIGHT, second)}"
        f"H{_LEFT}A1 1 0 0 0 {Point(_LEFT, third)}H{_RIGHT:.1f}"
    )


@cache
def face(rules: Rules) -> dict[str, object]:
    """The board with no pegs in it."""
    sides, target = range(rules.sides), rules.target

    def beside(*holes: int) -> Point:
        across = sum(hole_at(0, hole, target).x for hole in holes) / len(holes)
        return Point(across, _middle((holes[0] - 1) // (target // STREETS)))

    return {
        "tracks": [_track(side, target, rules.sides) for side in sides],
        # Each hole is a stroke of no length, which a round cap draws as a dot.
        "holes": [
            "".join(
                f"M{hole_at(side, hole, target, rules.sides)}h0"
                for hole in range(START_HOLES[0], target)
            )
            for side in sides
        ],
        "game_hole": hole_at(0, target, target),
        "target": target,
        "skunk_lines": [
            (beside(line, line + 1), "skunk" if rules.skunks(line) == 1 else "double skunk")
            for line in rules.skunk_lines
        ],
        "numbers": [
            (beside(hole), hole) for hole in range(10, target, 10) if hole not in rules.skunk_lines
        ],
    }
