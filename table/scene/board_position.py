"""Each side's chance of winning as the hand was dealt, and with six cards its nearest par hole."""

from dataclasses import dataclass

from games.bots.expert.estimates import before_the_deal
from games.engine.state import opening_scores
from games.review.par import nearest_par, par_holes
from table.scene.board import Point, hole_at
from table.scene.scene import Scene


@dataclass(frozen=True, slots=True)
class Prospect:
    who: str
    chance: int  # per cent
    par: int | None  # the nearest such hole, in the forms that have them
    marks: list[Point]


def prospects(scene: Scene) -> list[Prospect]:
    hand, rules = scene.hand, scene.view.rules
    if not (scene.wants_board_position and hand and hand.shows_board_position) or scene.view.result:
        return []
    dealer, scores = hand.seen.dealer, hand.scores_before
    scores = scores if any(scores) else opening_scores(rules, dealer)
    chances, found = before_the_deal(scores, dealer, rules), []
    for side in scene.sides:
        chance = min(max(round(100 * chances[side]), 1), 99)  # No game is decided before its deal.
        deals, score = side == rules.side_of(dealer), scores[side]
        holes = par_holes(rules, dealer=deals) if rules.has_standard_deal else ()
        par = nearest_par(score, rules, dealer=deals) if holes else None
        marks = [hole_at(side, hole, rules.target) for hole in holes]
        found.append(Prospect(scene.side_name(side), chance, par, marks))
    return found
