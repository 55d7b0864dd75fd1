"""Scoring the show. `show_items` is the scorer; `show_total` looks up what it found."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from games.engine.cards import JACK, RANKS, SUITS, Card, Cards, total_value
from games.engine.items import Item, Items, Kind, points_of

__all__ = ["show_items", "show_total"]

SHORTEST_RUN = 3

_JACK_OF = tuple(Card(JACK, suit) for suit in range(len(SUITS)))

# A rank pattern is a number in base five: one digit a rank, for how many of it there are.
_BASE = len(SUITS) + 1
_DIGIT = tuple(_BASE**rank for rank in range(len(RANKS)))


def show_items(hand: Cards, starter: Card | None, *, crib: bool = False) -> Items:
    """Every score in a hand and the starter; without one, in the hand as it stands.

    >>> from games.engine.cards import parse_card, parse_cards
    >>> for item in show_items(parse_cards("JH 5C 2D 2S"), parse_card("9H")):
    ...     print(item.kind, item.cards, item.points)
    fifteen (5C, JH) 2
    pair (2D, 2S) 2
    nob (JH,) 1
    """
    items = list(_rank_items(sorted(hand if starter is None else (*hand, starter))))
    if flush := _flush(hand, starter, crib):
        items.append(Item(Kind.FLUSH, flush, len(flush)))
    if starter is not None and _JACK_OF[starter.suit] in hand:
        items.append(Item(Kind.NOB, (_JACK_OF[starter.suit],), 1))
    return tuple(items)


def show_total(hand: Cards, starter: Card, *, crib: bool = False) -> int:
    """What `show_items` adds up to, without listing it.

    >>> from games.engine.cards import parse_card, parse_cards
    >>> show_total(parse_cards("5H 5C 5D JS"), parse_card("5S"))
    29
    """
    if len(hand) != 4:
        by_suit = len(_flush(hand, starter, crib)) + (_JACK_OF[starter.suit] in hand)
        return rank_total((*hand, starter)) + by_suit
    a, b, c, d = hand
    total = _RANK_POINTS[
        _DIGIT[a.rank] + _DIGIT[b.rank] + _DIGIT[c.rank] + _DIGIT[d.rank] + _DIGIT[starter.rank]
    ]
    if a.suit == b.suit == c.suit == d.suit:
        total += len(_flush(hand, starter, crib))
    return total + (_JACK_OF[starter.suit] in hand)


def rank_total(cards: Iterable[Card]) -> int:
    """The part of `show_total` that suits can't change: fifteens, pairs and runs."""
    return _RANK_POINTS[sum(_DIGIT[card.rank] for card in cards)]


def is_run(cards: Sequence[Card]) -> bool:
    """Whether the cards, in any order, have consecutive ranks. The ace is only ever low."""
    ranks = {card.rank for card in cards}
    return len(cards) >= SHORTEST_RUN and len(cards) == len(ranks) == max(ranks) - min(ranks) + 1


def _rank_items(cards: Sequence[Card]) -> Iterator[Item]:
    for size in range(2, len(cards) + 1):
        for subset in combinations(cards, size):
            if total_value(subset) == 15:
                yield Item(Kind.FIFTEEN, subset, 2)
    for first, second in combinations(cards, 2):
        if first.rank == second.rank:
            yield Item(Kind.PAIR, (first, second), 2)
    for size in range(len(cards), SHORTEST_RUN - 1, -1):
        if runs := [subset for subset in combinations(cards, size) if is_run(subset)]:
            yield from (Item(Kind.RUN, run, size) for run in runs)
            break


def _flush(hand: Cards, starter: Card | None, crib: bool) -> Cards:
    suit = hand[0].suit
    if any(card.suit != suit for card in hand):
        return ()
    if starter is not None and starter.suit == suit:
        return tuple(sorted((*hand, starter)))
    return () if crib else tuple(sorted(hand))


class _RankPoints(dict[int, int]):
    """Points for fifteens, pairs and runs by rank pattern, itemised when first asked for."""

    def __missing__(self, pattern: int) -> int:
        cards = [
            Card(rank, suit)
            for rank, digit in enumerate(_DIGIT)
            for suit in range(pattern // digit % _BASE)
        ]
        points = self[pattern] = points_of(_rank_items(cards))
        return points


_RANK_POINTS = _RankPoints()
