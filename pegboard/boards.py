"""Each of the site's boards, for a page that moves the pegs by itself."""

import json
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pegboard.models import FORMS
from table.scene.board import START_HOLES, face, hole_at


class Board(NamedTuple):
    sides: int
    target: int
    face: dict[str, object]
    holes: str  # as JSON: by side, where each is, from the first of the start holes
    skunk_lines: str


@cache
def boards() -> list[Board]:
    return [
        Board(
            sides,
            target,
            face(replace(rules, seats=sides)),
            json.dumps([_lane(side, target, sides) for side in range(sides)]),
            json.dumps(rules.skunk_lines),
        )
        for target, rules in FORMS.items()
        for sides in (2, 3)
    ]


def _lane(side: int, target: int, sides: int) -> list[str]:
    return [str(hole_at(side, hole, target, sides)) for hole in range(START_HOLES[0], target + 1)]
