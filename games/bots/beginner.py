"""Gentle's choices: those of someone a few games in, who sees the plain scores and misses some."""

from itertools import combinations

from games.bots.observation import Observation
from games.engine.cards import Card, Cards, total_value, without
from games.engine.draws import Draws
from games.engine.items import Item, Kind, points_of
from games.engine.pegging import fitting, peg_items
from games.engine.show import show_items

# How often, in ten, it notices each kind of score.
_NOTICES_IN_THE_HAND = {Kind.PAIR: 10, Kind.RUN: 7, Kind.FIFTEEN: 7, Kind.FLUSH: 3}
_NOTICES_A_LONG_FIFTEEN = 3  # of three cards or more
_NOTICES_IN_THE_PLAY = {Kind.PAIR: 8, Kind.FIFTEEN: 8, Kind.THIRTY_ONE: 8, Kind.RUN: 3}


def discard(seen: Observation) -> Cards:
    """Keep whatever it has noticed, with no thought for the starter and little for the crib."""

    def worth(thrown: Cards) -> tuple[int, int, int]:
        kept = without(seen.hand, thrown)
        noticed = (item for item in show_items(kept, None) if _notices_in_the_hand(seen, item))
        # High cards look like good ones.
        return points_of(noticed), _for_the_crib(seen, thrown), total_value(kept)

    return max(combinations(sorted(seen.hand), seen.rules.discards), key=worth)


def play(seen: Observation) -> Card:
    """Take the points that it notices, or else be rid of its highest card."""

    def points(card: Card) -> int:
        items = peg_items((*seen.sequence, card))
        return points_of(i for i in items if _notices(seen, i, _NOTICES_IN_THE_PLAY[i.kind]))

    return max(fitting(seen.hand, seen.sequence), key=lambda card: (points(card), card))


def _for_the_crib(seen: Observation, thrown: Cards) -> int:
    """Where five cards are dealt, it knows that a five, a pair or a fifteen is good in a crib."""
    if seen.rules.has_standard_deal:
        return 0
    gifts = sum(card.value == 5 for card in thrown) + len(show_items(thrown, None, crib=True))
    return gifts if seen.our_crib else -gifts


def _notices_in_the_hand(seen: Observation, item: Item) -> bool:
    is_long = item.kind is Kind.FIFTEEN and len(item.cards) > 2
    return _notices(
        seen, item, _NOTICES_A_LONG_FIFTEEN if is_long else _NOTICES_IN_THE_HAND[item.kind]
    )


def _notices(seen: Observation, item: Item, in_ten: int) -> bool:
    """The same answer for the same ranks, however often it is asked in one decision."""
    ranks = sorted(card.rank for card in item.cards)
    return Draws(f"{seen.random}:{item.kind}:{ranks}").below(10) < in_ten
