"""Every choice with its figures: Expert's where it plays, and elsewhere by points alone."""

from collections.abc import Sequence

from games.bots import exact, lookahead
from games.bots.expert import choices as expert
from games.bots.expert.options import Lay, Option, Throw
from games.bots.levels import EXPERT
from games.bots.observation import Observation

_NOT_ESTIMATED = 0.0  # the same for every choice, so that it never tells one from another


def options(seen: Observation) -> Sequence[Option]:
    """Best first. Without Expert, the first is what Hard does."""
    if EXPERT.can_play(seen.rules):
        return expert.options(seen)
    if seen.decision == "play":
        return [
            Lay(each.cards, _NOT_ESTIMATED, each.worth / lookahead.CERTAIN, each.risk)
            for each in lookahead.outlooks(seen)
        ]
    return throws_by_points(seen)


def throws_by_points(seen: Observation) -> list[Throw]:
    """By the exact averages of the hand and the crib."""
    return [
        Throw(
            each.thrown,
            chance=_NOT_ESTIMATED,
            points=float(each.net(dealer=seen.our_crib)),
            hand=float(each.hand),
            crib=float(each.crib),
            pegging=_NOT_ESTIMATED,
        )
        for each in exact.options(seen.hand, dealer=seen.our_crib, rules=seen.rules)
    ]
