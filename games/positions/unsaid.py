"""Real cards for what a typed position leaves unsaid: suits, the discard and the starter."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from games.engine.cards import JACK, RANKS, SUITS, Card, Cards, without
from games.engine.notation import filling
from games.engine.notation.scanning import Spelled
from games.positions.position import Position

# Those that do least for most hands and cribs come first.
_PLAINEST_RANKS = [RANKS.index(rank) for rank in "K8Q2A93T7465J"]


class Typed(NamedTuple):
    rank: int
    suit: int | None = None


class Outline(NamedTuple):
    hand: list[Typed]  # dealt, or only those kept
    thrown: list[int]  # places in the hand
    starter: list[Typed]  # one or none
    laid: list[Typed]
    laid_from: list[int | None]  # a place in the hand, unless the card is theirs


def check_the_pack(cards: Sequence[Typed]) -> None:
    filling.check_the_pack([Spelled(*card, start=0, end=0) for card in cards])


def filled(blank: Position, outline: Outline) -> Position:
    hand, theirs = list(outline.hand), []
    for card, place in zip(outline.laid, outline.laid_from, strict=True):
        if place is None:
            theirs.append(card)
        elif card.suit is not None:
            hand[place] = card
    pack = _Pack([*hand, *theirs, *outline.starter])
    cut = pack.take([card for card in outline.starter if card.suit is not None])
    dealt, their_cards = pack.take(hand, beside=cut), pack.take(theirs, beside=cut)
    if len(dealt) == blank.rules.dealt and not outline.thrown:
        return replace(blank, dealt=tuple(sorted(dealt)))

    [starter] = cut or pack.take(outline.starter or pack.plainest(1), (*dealt, *their_cards))
    thrown = tuple(dealt[place] for place in outline.thrown)
    thrown = thrown or pack.take(pack.plainest(blank.rules.discards))
    others = iter(their_cards)
    return replace(
        blank,
        dealt=tuple(sorted((*without(dealt, thrown), *thrown))),
        thrown=tuple(sorted(thrown)),
        starter=starter,
        laid=tuple(next(others) if place is None else dealt[place] for place in outline.laid_from),
    )


class _Pack:
    def __init__(self, named: list[Typed]) -> None:
        check_the_pack(named)
        self._taken = {Card(rank, suit) for rank, suit in named if suit is not None}

    def take(self, cards: list[Typed], beside: Cards = ()) -> Cards:
        """Where it can, it gives them suits that make no flush, and no nob with those `beside`."""
        used, found = Counter(card.suit for card in cards), []
        for rank, suit in cards:
            nobs = {card.suit for card in beside if JACK in (rank, card.rank)}
            free = [each for each in range(len(SUITS)) if Card(rank, each) not in self._taken]
            given = min(free, key=lambda s: (s in nobs, used[s])) if suit is None else suit
            used[given] += suit is None
            found.append(Card(rank, given))
            self._taken.add(found[-1])
        return tuple(found)

    def plainest(self, how_many: int) -> list[Typed]:
        seen = Counter(card.rank for card in self._taken)
        return [Typed(rank) for rank in sorted(_PLAINEST_RANKS, key=seen.__getitem__)[:how_many]]
