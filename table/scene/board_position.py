"""Each side's chance of winning as the hand was dealt, and the par hole nearest to it."""

from dataclasses import dataclass

from games.review.chances import before_the_deal
from games.review.par import nearest_par, par_holes
from table.scene.board import Point, hole_at
from table.scene.scene import Scene


@dataclass(frozen=True, slots=True)
class Prospect:
    side: int
    chance: int  # per cent
    par: int  # the nearest such hole
    marks: list[Point]


def prospects(scene: Scene) -> list[Prospect]:
    hand, rules = scene.hand, scene.view.rules
    if not (scene.wants_board_position and hand and hand.shows_board_position) or scene.view.result:
        return []
    # No game is decided before its cards are dealt.
    first = min(
        max(round(100 * before_the_deal(hand.scores_before, hand.seen.dealer, rules)), 1), 99
    )
    found = []
    for side in scene.sides:
        deals, score = side == hand.seen.dealer, hand.scores_before[side]
        par = nearest_par(score, rules, dealer=deals)
        marks = [hole_at(side, hole, rules.target) for hole in par_holes(rules, dealer=deals)]
        found.append(Prospect(side, 100 - first if side else first, par, marks))
    return found
