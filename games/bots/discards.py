"""How each level chooses its cards for the crib.

Worth is compared in integers, and ties go to the lowest throw, so that a choice is the same on
every machine.
"""

from collections.abc import Callable
from itertools import combinations

from games.bots import exact
from games.bots.observation import Observation
from games.engine.cards import KING, PACK, QUEEN, RANKS, Card, Cards, without
from games.engine.draws import Draws
from games.engine.items import points_of
from games.engine.show import show_items, show_total

CRIB_SAMPLES = 220

# By rank: what a card brings to a crib, beside most cards, in quarter points.
_ALONE = {RANKS.index("5"): 8, QUEEN: -1, KING: -2}


def at_random(seen: Observation) -> Cards:
    throws = _throws(seen)
    return throws[Draws(seen.random).below(len(throws))]


def by_rule_of_thumb(seen: Observation) -> Cards:
    """The best hand as it stands, give or take a guess at what is thrown."""

    def quarter_points(kept: Cards, thrown: Cards) -> int:
        return 4 * points_of(show_items(kept, None)) + _lean(seen, thrown)

    return _best(seen, quarter_points)


def by_hand_mean(seen: Observation) -> Cards:
    """The best exact mean over every unseen starter, ignoring the crib."""
    unseen = without(PACK, seen.hand)
    return _best(seen, lambda kept, _: _hand_sum(kept, unseen))


def as_medium(seen: Observation) -> Cards:
    """Where five cards are dealt, a guess at the crib, at a quarter weight, settles close calls."""
    if seen.rules.has_standard_deal:
        return by_hand_mean(seen)
    unseen = without(PACK, seen.hand)
    return _best(
        seen, lambda kept, thrown: 16 * _hand_sum(kept, unseen) + len(unseen) * _lean(seen, thrown)
    )


def as_hard(seen: Observation) -> Cards:
    """Where five cards are dealt, the crib's mean is exact too."""
    if seen.rules.has_standard_deal:
        return by_hand_and_sampled_crib(seen)
    return exact.options(seen.hand, dealer=seen.our_crib, rules=seen.rules)[0].thrown


def by_hand_and_sampled_crib(seen: Observation) -> Cards:
    """The exact mean of the hand, give or take the crib's mean over one set of samples."""
    unseen = without(PACK, seen.hand)
    draws = Draws(seen.random)
    samples = [_draw_three(unseen, draws) for _ in range(CRIB_SAMPLES)]

    def worth(kept: Cards, thrown: Cards) -> int:
        crib_sum = sum(show_total((*thrown, a, b), starter, crib=True) for a, b, starter in samples)
        # Both means, over their common denominator.
        return _hand_sum(kept, unseen) * len(samples) + _crib_sign(seen) * crib_sum * len(unseen)

    return _best(seen, worth)


def _throws(seen: Observation) -> list[Cards]:
    return list(combinations(sorted(seen.hand), seen.rules.discards))


def _best(seen: Observation, worth: Callable[[Cards, Cards], int]) -> Cards:
    return max(_throws(seen), key=lambda thrown: worth(without(seen.hand, thrown), thrown))


def _hand_sum(kept: Cards, starters: Cards) -> int:
    return sum(show_total(kept, starter) for starter in starters)


def _crib_sign(seen: Observation) -> int:
    return 1 if seen.our_crib else -1


def _lean(seen: Observation, thrown: Cards) -> int:
    """A guess at what the throw does for this side, in quarter points."""
    together = sum(_guess(*two) for two in combinations(thrown, 2))
    alone = 0 if seen.rules.has_standard_deal else sum(_ALONE.get(c.rank, 0) for c in thrown)
    return _crib_sign(seen) * (together + alone)


def _guess(first: Card, second: Card) -> int:
    """What two cards may bring to a crib, in quarter points."""
    adjacent = 5 if first.suit == second.suit else 4
    by_distance = {0: 8, 1: adjacent, 2: 2}.get(abs(first.rank - second.rank), 0)
    return by_distance + (8 if first.value + second.value == 15 else 0)


def _draw_three(cards: Cards, draws: Draws) -> Cards:
    left = list(cards)
    return tuple(left.pop(draws.below(len(left))) for _ in range(3))
