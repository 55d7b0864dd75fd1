"""Why a choice is better, as a kind and its cards. `plain_words` says it, and reviews store it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from games.bots.expert.options import Lay, Option, Throw
from games.bots.expert.playing import pegs_out
from games.bots.observation import Observation
from games.bots.plays import AWKWARD_COUNTS
from games.engine.cards import SUITS, Cards, total_value, without
from games.engine.items import points_of
from games.engine.pegging import COUNT_LIMIT
from games.engine.show import show_items
from games.review.reasons import (
    CHANCE_WORTH_SAYING,
    WORTH_SAYING,
    can_be_answered,
    gains_of,
    is_a_race_home,
    is_for_the_board,
    is_plainly_harder_to_peg_out_on,
    pegs,
    wins_more_often,
)


class Because(StrEnum):
    """The values are stored, so none may be renamed or dropped."""

    # A discard, with the cards to keep. The first four have the values of the scores' own kinds.
    FIFTEEN = auto()
    PAIR = auto()
    RUN = auto()
    FLUSH = auto()
    STARTER = auto()
    PEGGING = auto()
    KEEP_FOR_HOME = auto()
    KEEP_FOR_THE_BOARD = auto()
    # With the cards to throw; for GIFT, with those not to.
    OWN_CRIB = auto()
    THEIR_CRIB = auto()
    GIFT = auto()
    CLOSE_THROW = auto()
    # A card to lay. Where it has cards, they are the count that it makes or avoids.
    PEGS_OUT = auto()
    SCORES = auto()
    STOPS_THEM = auto()
    LAY_FOR_HOME = auto()
    LAY_FOR_THE_BOARD = auto()
    LOW_LEAD = auto()
    THREE_OF_A_KIND = auto()
    AWKWARD_COUNT = auto()
    PAST_FIFTEEN = auto()
    GO = auto()
    SAFER = auto()
    LATER = auto()
    CLOSE_LAY = auto()
    LOST = auto()
    WON = auto()
    NO_MATTER = auto()


@dataclass(frozen=True, slots=True)
class Reason:
    kind: Because
    cards: Cards = ()


def reason_to_prefer(seen: Observation, best: Option, other: Option) -> Reason:
    if isinstance(best, Throw) and isinstance(other, Throw):
        return _reason_to_throw(seen, best, other)
    assert isinstance(best, Lay)
    assert isinstance(other, Lay)
    return reason_to_lay(seen, best, [other])


def _reason_to_throw(seen: Observation, best: Throw, other: Throw) -> Reason:
    """Whichever of the hand, the crib and the play gains most, unless the score decides."""
    kept = tuple(sorted(without(seen.hand, best.cards)))
    if is_for_the_board(seen, best, other):
        is_a_race = is_a_race_home(seen)
        return Reason(Because.KEEP_FOR_HOME if is_a_race else Because.KEEP_FOR_THE_BOARD, kept)
    gains = gains_of(seen, best, other)
    if (most := max(gains)) < WORTH_SAYING:
        return Reason(Because.CLOSE_THROW, best.cards)
    if most == gains.hand:
        return _reason_to_keep(kept, without(seen.hand, other.cards))
    if most == gains.pegging:
        return Reason(Because.PEGGING, kept)
    if seen.our_crib:
        return Reason(Because.OWN_CRIB, best.cards)
    is_a_gift = worth_to_a_crib(other.cards) and not worth_to_a_crib(best.cards)
    return (
        Reason(Because.GIFT, other.cards) if is_a_gift else Reason(Because.THEIR_CRIB, best.cards)
    )


def _reason_to_keep(kept: Cards, instead: Cards) -> Reason:
    ours, others = show_items(kept, None), show_items(instead, None)
    if points_of(ours) <= points_of(others):
        return Reason(Because.STARTER, kept)

    def gain(kind: str) -> int:
        mine, theirs = (sum(i.points for i in each if i.kind == kind) for each in (ours, others))
        return mine - theirs

    kind = max((item.kind for item in ours), key=gain)
    cards = {card for item in ours if item.kind is kind for card in item.cards}
    return Reason(Because(kind), tuple(sorted(cards)))


def worth_to_a_crib(thrown: Cards) -> str:
    """Nothing, unless a player would see it at a glance."""
    if len(thrown) == 1:
        return "a five" if thrown[0].value == 5 else ""
    low, high = sorted(thrown)
    if low.rank == high.rank:
        return "a pair"
    if low.value + high.value == 15:
        return "a fifteen"
    if 5 in (low.value, high.value):
        return "a five"
    return "the start of a run" if high.rank - low.rank == 1 else ""


def reason_to_lay(seen: Observation, best: Lay, others: Sequence[Lay]) -> Reason:
    if pegs_out(seen, best.cards[0]):
        return Reason(Because.PEGS_OUT)
    if any(pegs(seen, best) > pegs(seen, other) for other in others):
        return Reason(Because.SCORES, (*seen.sequence, *best.cards))
    if is_a_race_home(seen) and not wins_more_often(best, others):
        return no_choice_tells(best)
    if is_a_race_home(seen) and any(other.reply_wins for other in others):
        is_safest = all(is_plainly_harder_to_peg_out_on(best, other) for other in others)
        return Reason(Because.STOPS_THEM if is_safest else Because.LAY_FOR_HOME)
    if can_be_answered(seen) and (why := _with_an_eye_on_the_reply(seen, best, others)):
        return why
    if is_a_race_home(seen):
        return Reason(Because.LAY_FOR_HOME)
    gains = [best.points - other.points for other in others]
    if min(gains) >= -WORTH_SAYING and max(gains) > WORTH_SAYING:
        return Reason(Because.LATER)
    return Reason(Because.LAY_FOR_THE_BOARD if wins_more_often(best, others) else Because.CLOSE_LAY)


def no_choice_tells(best: Option) -> Reason:
    if best.chance < CHANCE_WORTH_SAYING:
        return Reason(Because.LOST)
    return Reason(Because.WON if best.chance > 1 - CHANCE_WORTH_SAYING else Because.NO_MATTER)


def _with_an_eye_on_the_reply(seen: Observation, best: Lay, others: Sequence[Lay]) -> Reason | None:
    [card], left = best.cards, without(seen.hand, best.cards)
    before = total_value(seen.sequence)
    count = before + card.value
    counts = {before + other.cards[0].value: other.cards for other in others}
    if not before and count < 5 <= max(counts):
        return Reason(Because.LOW_LEAD)
    on_view = {
        *seen.hand,
        *seen.discarded,
        *seen.laid_by("me"),
        *seen.laid_by("them"),
        seen.starter,
    }
    can_be_paired = sum(bool(each and each.rank == card.rank) for each in on_view) < len(SUITS)
    comes_straight_back = seen.rules.seats == 2 and count + 2 * card.value <= COUNT_LIMIT
    if can_be_paired and comes_straight_back and card.rank in {each.rank for each in left}:
        return Reason(Because.THREE_OF_A_KIND, (*seen.sequence, card))
    if count not in AWKWARD_COUNTS and (awkward := counts.keys() & {*AWKWARD_COUNTS}):
        return Reason(Because.AWKWARD_COUNT, (*seen.sequence, *counts[min(awkward)]))
    if before < 15 < count and min(counts) < 15:
        return Reason(Because.PAST_FIFTEEN)
    if count > COUNT_LIMIT - 10 and count > max(counts):
        return Reason(Because.GO)
    risks = [other.risk for other in others]
    is_safest = best.risk <= min(risks) and best.risk + WORTH_SAYING < max(risks)
    return Reason(Because.SAFER) if is_safest else None
