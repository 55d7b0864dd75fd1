"""Real cards for what a typed position leaves unsaid: suits, the discard and the starter."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from games.engine.cards import JACK, RANKS, SUITS, Card, without
from games.engine.notation.filling import check_the_pack, with_suits_given
from games.engine.notation.typed import Typed
from games.engine.show import show_total
from games.positions.position import Position

# Those that do least for most hands and cribs come first.
_PLAINEST_RANKS = [RANKS.index(rank) for rank in "K8Q2A93T7465J"]
_SHARES_A_CARD = 12  # so that a rank's shares divide among one, two, three or four suits


class Outline(NamedTuple):
    hand: list[Typed]  # dealt, or only those kept
    thrown: list[int]  # places in the hand
    starter: list[Typed]  # one or none
    laid: list[Typed]
    laid_from: list[int | None]  # a place in the hand, unless the card is theirs
    is_any_starter: bool = False  # and this is only one that it might be

    @property
    def mine(self) -> list[Typed]:
        """The hand, with any suit that was given only as its card was laid."""
        laid = zip(self.laid_from, self.laid, strict=True)
        suited = {place: card for place, card in laid if card.suit is not None}
        return [suited.get(place, card) for place, card in enumerate(self.hand)]

    @property
    def theirs(self) -> list[Typed]:
        return [c for c, place in zip(self.laid, self.laid_from, strict=True) if place is None]

    @property
    def named(self) -> list[Typed]:
        return [*self.mine, *self.theirs, *self.starter]


def filled(blank: Position, outline: Outline, *, rich_discard: bool = False) -> Position:
    """A discard that was left out does little for the crib, or if `rich_discard`, much."""
    check_the_pack(named := outline.named)
    if len(outline.hand) == blank.rules.dealt and not outline.thrown:
        return replace(blank, dealt=tuple(sorted(with_suits_given(outline.hand))))
    if not outline.starter:
        stand_in = _plainest(named, blank.rules.discards + 1)[-1:]  # the next after a discard
        outline = outline._replace(starter=stand_in, is_any_starter=True)
    [(rank, suit)] = outline.starter
    suits = _free_suits(rank, named) if suit is None else [suit]
    each = (_with_starter(blank, outline, Card(rank, s), rich=rich_discard) for s in suits)
    return min(each, key=shown_with_the_starter)


def each_starter(outline: Outline) -> Iterator[tuple[Outline, int]]:
    """Every card that may have been turned, with its share of the chance."""
    named = outline.named
    for rank in range(len(RANKS)):
        suits = _free_suits(rank, named)
        if left := len(SUITS) - sum(card.rank == rank for card in named):
            for suit in suits:
                shares = _SHARES_A_CARD * left // len(suits)
                yield outline._replace(starter=[Typed(rank, suit)], is_any_starter=True), shares


def shown_with_the_starter(position: Position) -> tuple[int, bool]:
    """All that is known of what its suit is worth: my hand, and whether his nob has been laid."""
    assert position.starter
    kept = without(position.dealt, position.thrown)
    return show_total(kept, position.starter), Card(JACK, position.starter.suit) in position.laid


def _with_starter(blank: Position, outline: Outline, starter: Card, *, rich: bool) -> Position:
    typed = [Card(rank, suit) for rank, suit in outline.named if suit is not None]
    dealt = with_suits_given(outline.mine, (starter, *typed), starter)
    theirs = with_suits_given(outline.theirs, (starter, *typed, *dealt), starter)
    if not (thrown := tuple(dealt[place] for place in outline.thrown)):
        seen = (starter, *dealt, *theirs)
        # Every starter of an average goes with the same plain discard, which the page names.
        known = seen[1:] if outline.is_any_starter else seen
        how_many = blank.rules.discards
        ranks = _richest(seen, how_many) if rich else _plainest(known, how_many)
        thrown = with_suits_given(ranks, seen, starter)
    others = iter(theirs)
    return replace(
        blank,
        dealt=tuple(sorted((*without(dealt, thrown), *thrown))),
        thrown=tuple(sorted(thrown)),
        starter=starter,
        laid=tuple(next(others) if place is None else dealt[place] for place in outline.laid_from),
    )


def _free_suits(rank: int, named: list[Typed]) -> list[int]:
    return [suit for suit in range(len(SUITS)) if Typed(rank, suit) not in named]


def _plainest(on_view: Sequence[Typed | Card], how_many: int) -> list[Typed]:
    seen = Counter(card.rank for card in on_view)
    return [Typed(rank) for rank in sorted(_PLAINEST_RANKS, key=seen.__getitem__)[:how_many]]


def _richest(on_view: Sequence[Card], how_many: int) -> list[Typed]:
    seen = Counter(card.rank for card in on_view)
    ranks = (r for r in _PLAINEST_RANKS[::-1] if r != JACK and seen[r] + how_many <= len(SUITS))
    return [Typed(next(ranks))] * how_many
