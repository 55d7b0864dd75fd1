"""The figures that set one choice above another, in a sentence. `lessons` has it without them."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots.expert.options import Lay, Option, Throw
from games.bots.expert.playing import pegs_out
from games.bots.observation import Observation
from games.bots.plays import AWKWARD_COUNTS
from games.calls.play import call
from games.calls.speech import listed
from games.engine.cards import RANK_NAMES, total_value
from games.engine.items import points_of
from games.engine.pegging import peg_items
from games.engine.rules import FIVE_CARD, PARTNERS, Rules

# With so few holes to go many points are never counted, and only the chance of winning tells.
# It is about what the dealer's side scores in a hand.
LAST_HAND = 15
_LAST_HAND_IN = {FIVE_CARD.name: 10, PARTNERS.name: 22}
WORTH_SAYING = 0.05  # in points; less would print as 0.0
_PLAINLY_SAFER = 0.15
CHANCE_WORTH_SAYING = 0.001
_PLAINLY_RARER = 0.02  # of two chances that the reply pegs out


def is_near_the_end(scores: tuple[int, ...], rules: Rules) -> bool:
    """
    >>> from games.engine.rules import SHORT, STANDARD
    >>> is_near_the_end((20, 46), SHORT), is_near_the_end((20, 46), STANDARD)
    (True, False)
    """
    return not holes_from_the_last_hand(scores, rules)


def holes_from_the_last_hand(scores: tuple[int, ...], rules: Rules) -> int:
    """How far the leader must go to be near the end."""
    return max(0, rules.target - max(scores) - _LAST_HAND_IN.get(rules.name, LAST_HAND))


def is_a_race_home(seen: Observation) -> bool:
    return is_near_the_end(seen.scores, seen.rules)


def is_settled_in_the_play(seen: Observation) -> bool:
    """Whether the game is nearly sure to be over before this player's hand is counted."""
    rules = seen.rules
    mine, theirs = rules.target - seen.scores[0], rules.target - max(seen.scores[1:])
    counts_first = not seen.dealer and seen.dealer_seat in (None, rules.seats - 1)
    if rules.one_count:  # which is too short for anyone to be sure of pegging
        return not counts_first and theirs <= 2
    if rules.sides > 2:  # and the pegging is shared among three
        return not counts_first and theirs <= 4
    return theirs <= 2 if counts_first else mine <= 2 or theirs <= 4


def can_be_answered(seen: Observation) -> bool:
    """Whether the next who may lay a card in this count is an opponent."""
    others = range(1, seen.rules.seats)
    still_in = (seat for seat in others if seen.held_by(seat) and seat not in seen.said_go)
    return seen.rules.side_of(next(still_in, 0)) != 0


class Gains(NamedTuple):
    """What one discard gains on another, in points. A smaller crib is a gain if it is theirs."""

    hand: float
    pegging: float
    crib: float


def gains_of(seen: Observation, best: Throw, other: Throw) -> Gains:
    """The crib is counted last, and so in a race home it gains nothing."""
    crib = (best.crib - other.crib) * (1 if seen.our_crib else -1 / (seen.rules.sides - 1))
    return Gains(
        best.hand - other.hand, best.pegging - other.pegging, 0 if is_a_race_home(seen) else crib
    )


def pegs(seen: Observation, lay: Lay) -> int:
    return points_of(peg_items((*seen.sequence, *lay.cards)))


def is_plainly_harder_to_peg_out_on(best: Lay, other: Lay) -> bool:
    return other.reply_wins - best.reply_wins >= _PLAINLY_RARER


def wins_more_often(best: Option, others: Sequence[Option]) -> bool:
    """Than at least one of them, and by enough to show in the figures."""
    return any(best.chance - other.chance > CHANCE_WORTH_SAYING for other in others)


def why_rather(seen: Observation, best: Option, other: Option) -> str:
    if isinstance(best, Throw) and isinstance(other, Throw):
        return _why_throw(seen, best, other)
    assert isinstance(best, Lay)
    assert isinstance(other, Lay)
    return _why_lay(seen, best, other)


def _why_throw(seen: Observation, best: Throw, other: Throw) -> str:
    hand, pegging, crib = gains_of(seen, best, other)
    if is_settled_in_the_play(seen) and is_for_the_board(seen, best, other):
        return f"{_needing(seen).capitalize()}, that gets home first more often, in the play."
    effects = [
        (hand, f"keeps {_amount(hand)} in the hand"),
        (pegging, f"pegs {_amount(pegging)}"),
        (crib, f"gives the crib {_amount(best.crib - other.crib)}"),
    ]
    gains = listed([words for gain, words in sorted(effects)[::-1] if gain >= WORTH_SAYING])
    losses = listed([words for gain, words in sorted(effects) if gain <= -WORTH_SAYING])
    though = f", though it {losses}" if losses else ""
    if is_for_the_board(seen, best, other):
        how = f": on average it {gains}" if gains else ""
        return f"{_needing(seen).capitalize()}, that gets home first more often{how}{though}."
    return f"On average that {gains}{though}." if gains else "The two are almost exactly as good."


def _why_lay(seen: Observation, best: Lay, other: Lay) -> str:
    mine, theirs = (f"the {RANK_NAMES[option.cards[0].rank]}" for option in (best, other))
    for_the_board = is_for_the_board(seen, best, other)
    if pegs_out(seen, best.cards[0]):
        return "It pegs out, and wins the game."
    if pegs(seen, best) > pegs(seen, other):
        at_once = f"scores at once: {call(peg_items((*seen.sequence, *best.cards))).lower()}."
        return f"{_needing(seen).capitalize()}, it {at_once}" if for_the_board else f"It {at_once}"
    if is_plainly_harder_to_peg_out_on(best, other):
        return (
            f"{_needing(seen).capitalize()}, the reply to {theirs} pegs out "
            f"{other.reply_wins:.0%} of the time; to {mine}, {best.reply_wins:.0%}."
        )
    if other.risk - best.risk >= _PLAINLY_SAFER and not (for_the_board and is_a_race_home(seen)):
        return f"{theirs.capitalize()} {_danger(seen, other)}; after {mine}, {best.risk:.1f}."
    if for_the_board:
        return f"{_needing(seen).capitalize()}, it gets home first more often than {theirs}."
    if (gain := best.points - other.points) < WORTH_SAYING:
        return f"There is next to nothing between it and {theirs}."
    return f"Over the rest of the play it does {gain:.1f} points better than {theirs}, on average."


def _danger(seen: Observation, lay: Lay) -> str:
    reply = f"the reply averages {lay.risk:.1f} points"
    if points := pegs(seen, lay):
        return f"pegs {points}, but {reply}"
    if (count := total_value((*seen.sequence, *lay.cards))) in AWKWARD_COUNTS:
        return f"lets any ten-card make {count + 10}, and {reply}"
    return f"is riskier: {reply}"


def is_for_the_board(seen: Observation, best: Option, other: Option) -> bool:
    """Whether the score, more than the points, is what sets the two apart."""
    points_mislead = is_a_race_home(seen) or best.points < other.points + WORTH_SAYING
    return points_mislead and wins_more_often(best, [other])


def _needing(seen: Observation) -> str:
    return needing(seen.scores, seen.rules)


def needing(scores: tuple[int, ...], rules: Rules) -> str:
    """
    >>> from games.engine.rules import THREE_HANDED
    >>> needing((116, 118), PARTNERS), needing((116, 90, 118), THREE_HANDED)
    ('needing 5 to the opponents’ 3', 'needing 5 to the opponents’ 31 and 3')
    """
    mine, *theirs = (rules.target - score for score in scores)
    if {*theirs} == {mine}:
        everyone = "both sides" if rules.partners else "all three" if theirs[1:] else "both"
        return f"with {everyone} needing {mine}"
    whose = "opponent’s" if rules.seats == 2 else "opponents’"
    return f"needing {mine} to the {whose} {listed([str(each) for each in theirs])}"


def _amount(points: float) -> str:
    return f"{abs(points):.1f} {'more' if points > 0 else 'less'}"
