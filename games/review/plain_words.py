"""Why a choice is good, as one player would tell another. `reasons` has the figures."""

from collections import Counter
from collections.abc import Sequence

from games.bots.expert.discarding import Throw
from games.bots.expert.options import Option
from games.bots.expert.playing import Lay
from games.bots.observation import Observation
from games.bots.plays import AWKWARD_COUNTS
from games.calls.play import call
from games.calls.speech import listed, of_a_kind, spoken
from games.engine.cards import RANK_NAMES, SUITS, Cards, total_value, without
from games.engine.items import Kind, points_of
from games.engine.pegging import COUNT_LIMIT, peg_items
from games.engine.show import show_items
from games.review.reasons import (
    CHANCE_WORTH_SAYING,
    PLAINLY_RARER,
    WORTH_SAYING,
    can_be_answered,
    is_a_race_home,
    is_settled_in_the_play,
    needing,
)

_PLAINLY_MORE = 0.25  # points


def why_throw(seen: Observation, best: Throw, others: Sequence[Throw]) -> str:
    kept = without(seen.hand, best.cards)
    keeps = f"That keeps {what_it_holds(kept)}"
    if not show_items(kept, None) and any(each.hand > best.hand + WORTH_SAYING for each in others):
        keeps = "That keeps no points before the starter"
    if is_a_race_home(seen) and not wins_more_often(best, others):
        return f"{keeps}. {_no_choice_tells(best)}"
    if is_settled_in_the_play(seen):
        pegs_best = all(best.pegging >= other.pegging for other in others)
        does = "pegs best" if pegs_best else "wins most often"
        return f"{needing(seen).capitalize()}, the play should settle it, and that keep {does}."
    if is_a_race_home(seen):
        return f"{keeps}: {needing(seen)}, the best chance of getting home first."
    gives = _worth_to_a_crib(best.cards)
    if seen.our_crib:
        return f"{keeps}, and gives {_the_crib(seen)} {gives}." if gives else f"{keeps}."
    for tempting in sorted(others, key=lambda other: -other.hand):
        as_good_a_hand = tempting.hand > best.hand - _PLAINLY_MORE
        feeds = _worth_to_a_crib(tempting.cards)
        if as_good_a_hand and feeds and tempting.crib > best.crib + _PLAINLY_MORE:
            return f"{keeps}; throwing {_named(tempting.cards)} would feed their crib."
    if gives:
        return f"{keeps}. Their crib gets {gives}, but your hand is worth it."
    withheld = "pair, five or fifteen" if seen.rules.discards > 1 else "five"
    return f"{keeps}, and gives their crib no {withheld}."


def why_throw_uncounted(seen: Observation, *, tells: bool = True) -> str:
    """The same whatever the cards, so that it gives nothing of their count away.

    `tells` is whether the choice makes any difference to who wins.
    """
    aim = f"balance of your hand and {_the_crib(seen)}"
    if is_a_race_home(seen) and tells:
        aim = "chance of getting home first"
    return f"That is the best {aim}. With muggins, the counting is left to you."


def what_it_holds(kept: Cards) -> str:
    """
    >>> from games.engine.cards import parse_cards
    >>> what_it_holds(parse_cards("7C 8D 8H 9S"))
    'a double run and two fifteens'
    """
    items = show_items(kept, None)
    kinds = Counter(item.kind for item in items)
    held = []
    if kinds[Kind.RUN]:
        length = next(len(item.cards) for item in items if item.kind is Kind.RUN)
        held.append("a double run" if kinds[Kind.RUN] > 1 else f"a run of {spoken(length)}")
    elif kinds[Kind.PAIR]:
        alike = max(Counter(card.rank for card in kept).values())
        held.append("two pairs" if kinds[Kind.PAIR] == 2 else of_a_kind(alike))
    if fifteens := kinds[Kind.FIFTEEN]:
        held.append(f"{spoken(fifteens)} fifteens" if fifteens > 1 else "a fifteen")
    if kinds[Kind.FLUSH]:
        held.append("a flush")
    return listed(held) or "the cards that the starter is likeliest to help"


def why_lay(seen: Observation, best: Lay, others: Sequence[Lay]) -> str:
    items = peg_items((*seen.sequence, *best.cards))
    if seen.scores[0] + points_of(items) >= seen.rules.target:
        return "It pegs out, and wins the game."
    if items:
        return f"It scores at once: {call(items).lower()}."
    if is_a_race_home(seen) and not wins_more_often(best, others):
        return _no_choice_tells(best)
    if is_a_race_home(seen) and any(other.reply_wins for other in others):
        is_safest = all(best.reply_wins + PLAINLY_RARER <= other.reply_wins for other in others)
        does = "is least likely to let them peg out" if is_safest else "gets home first most often"
        return f"{needing(seen).capitalize()}, it {does}."
    if can_be_answered(seen) and (why := _with_an_eye_on_the_reply(seen, best, others)):
        return why
    if is_a_race_home(seen):
        return f"{needing(seen).capitalize()}, it gets home first most often."
    if any(other.points > best.points + WORTH_SAYING for other in others):
        return "Another card pegs more, but at this score none wins more often."
    if any(best.points > other.points + WORTH_SAYING for other in others):
        return "It does best over the rest of the play, on average."
    return "There is next to nothing between your cards."


def wins_more_often(best: Option, others: Sequence[Option]) -> bool:
    """Than at least one of them, and by enough to show in the figures."""
    return any(best.chance - other.chance > CHANCE_WORTH_SAYING for other in others)


def _no_choice_tells(best: Option) -> str:
    if best.chance < CHANCE_WORTH_SAYING:
        return "The game is as good as lost, whichever you choose."
    if best.chance > 1 - CHANCE_WORTH_SAYING:
        return "The game is as good as won, whichever you choose."
    return "Your chance of winning is the same, whichever you choose."


def _with_an_eye_on_the_reply(seen: Observation, best: Lay, others: Sequence[Lay]) -> str:
    [card], left = best.cards, without(seen.hand, best.cards)
    before = total_value(seen.sequence)
    count = before + card.value
    if not before and count < 5:
        return "No card can make fifteen on a lead under five."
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
        return f"If they pair it, your other {RANK_NAMES[card.rank]} makes three of a kind."
    counts = {before + other.cards[0].value for other in others}
    if count not in AWKWARD_COUNTS and (awkward := sorted(counts & {*AWKWARD_COUNTS})):
        return f"It keeps the count off {awkward[0]}, where any ten-card makes {awkward[0] + 10}."
    if before < 15 < count and min(counts) < 15:
        return "It takes the count past fifteen, so they can’t make that."
    if count > COUNT_LIMIT - 10 and count > max(counts):
        return "It leaves them little room, so you may get the go."
    risks = [other.risk for other in others]
    is_safest = best.risk <= min(risks) and best.risk + WORTH_SAYING < max(risks)
    return "It gives them the least to score on." if is_safest else ""


def _the_crib(seen: Observation) -> str:
    if seen.dealer:
        return "your crib"
    return "your partner’s crib" if seen.our_crib else "their crib"


def _named(thrown: Cards) -> str:
    if len(thrown) == 1:
        return f"the {RANK_NAMES[thrown[0].rank]}"
    low, high = (RANK_NAMES[card.rank] for card in sorted(thrown))
    return f"two {low}{'es' if low == 'six' else 's'}" if low == high else f"the {low} and {high}"


def _worth_to_a_crib(thrown: Cards) -> str:
    """Nothing, unless a player would see it at a glance."""
    if len(thrown) == 1:
        return "a five" if thrown[0].value == 5 else ""
    low, high = sorted(thrown)
    if low.rank == high.rank:
        return _named(thrown)
    if low.value + high.value == 15:
        return "a fifteen"
    if 5 in (low.value, high.value):
        return "a five"
    return "the start of a run" if high.rank - low.rank == 1 else ""
