"""One sentence on why Expert prefers one choice to another. It suits either player's ears."""

from games.bots.expert.discarding import Throw
from games.bots.expert.options import Option
from games.bots.expert.playing import Lay, pegs_out
from games.bots.observation import Observation
from games.bots.plays import AWKWARD_COUNTS
from games.calls.play import call
from games.calls.speech import listed
from games.engine.cards import RANK_NAMES, total_value
from games.engine.items import points_of
from games.engine.pegging import peg_items
from games.engine.rules import STANDARD

WORTH_SAYING = 0.05  # in points; less would print as 0.0
_PLAINLY_SAFER = 0.15
_SURE = 0.999


def why_rather(seen: Observation, best: Option, other: Option, *, named: bool = False) -> str:
    """`named` is whether the reader already has the other choice before them."""
    if isinstance(best, Throw) and isinstance(other, Throw):
        return _why_throw(seen, best, other, named)
    assert isinstance(best, Lay)
    assert isinstance(other, Lay)
    return _why_lay(seen, best, other)


def _why_throw(seen: Observation, best: Throw, other: Throw, named: bool) -> str:
    hand, crib, pegging = (
        best.hand - other.hand,
        best.crib - other.crib,
        best.pegging - other.pegging,
    )
    effects = [
        (hand, f"keeps {_amount(hand)} in the hand"),
        (crib if seen.dealer else -crib, f"gives the crib {_amount(crib)}"),
        (pegging, f"pegs {_amount(pegging)}"),
    ]
    gains = [words for gain, words in sorted(effects, reverse=True) if gain >= WORTH_SAYING]
    losses = [words for gain, words in sorted(effects) if gain <= -WORTH_SAYING]
    beside = "On average that" if named else "Against the next best, that"
    if _is_for_the_board(best, other):
        return f"{beside} {listed(losses or ['scores no more'])}; but {_at_this_score(seen)}."
    if not gains:
        return f"{'The two are' if named else 'The next best is'} almost exactly as good."
    return f"{beside} {listed(gains)}{f', though it {listed(losses)}' if losses else ''}."


def _why_lay(seen: Observation, best: Lay, other: Lay) -> str:
    mine, theirs = (f"the {RANK_NAMES[option.cards[0].rank]}" for option in (best, other))
    items, others_items = (peg_items((*seen.sequence, *each.cards)) for each in (best, other))
    count = total_value((*seen.sequence, *other.cards))
    if pegs_out(seen, best.cards[0]):
        return "It pegs out, and wins the game."
    if points_of(items) > points_of(others_items):
        return f"It scores at once: {call(items).lower()}."
    if other.risk - best.risk >= _PLAINLY_SAFER:
        opening = f"makes {count}, for any ten-card, and " if count in AWKWARD_COUNTS else ""
        taking = f"pegs {points_of(others_items)}, but " if others_items else opening
        return (
            f"{theirs.capitalize()} {taking}offers the next card {other.risk:.1f} points on "
            f"average; {mine} offers {best.risk:.1f}."
        )
    if _is_for_the_board(best, other):
        return f"It pegs no better than {theirs} on average, but {_at_this_score(seen)}."
    if (gain := best.points - other.points) < WORTH_SAYING:
        return f"There is next to nothing between it and {theirs}."
    return f"It leaves better cards than {theirs} does for the rest of the play, by {gain:.1f}."


def _is_for_the_board(best: Option, other: Option) -> bool:
    return best.points < other.points + WORTH_SAYING and best.chance - other.chance > 1 - _SURE


def _at_this_score(seen: Observation) -> str:
    mine, theirs = (STANDARD.target - score for score in seen.scores)
    return f"it wins more often with {mine} to go against {theirs}"


def _amount(points: float) -> str:
    return f"{abs(points):.1f} {'more' if points > 0 else 'less'}"
