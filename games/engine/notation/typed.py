"""Cards that were typed, and what was left unsaid about them."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from games.engine import show
from games.engine.cards import RANKS, SUITS, Card, Cards, NotationError
from games.engine.items import Items, Kind

NO_SUITS = "No suits were given, so a flush and his nob were not counted."
SOME_SUITS = "A card with no suit was taken to be no part of a flush or his nob."
RANK_MATTERS = "the rank of a ten-card matters here; write T, J, Q or K for each x"


class Typed(NamedTuple):
    rank: int
    suit: int | None = None


@dataclass(frozen=True, slots=True)
class TypedCards:
    """Cards in the order typed, but with a marked starter last.

    `suited` is whether every suit was typed. If not, only those of `with_suits` are real, and the
    rest just tell equal ranks apart. The ranks of `any_tens`, typed as x, are stand-ins too.
    """

    cards: Cards
    suited: bool
    with_suits: frozenset[Card] = frozenset()
    any_tens: frozenset[Card] = frozenset()
    assumptions: tuple[str, ...] = field(default=(), compare=False)  # those that change the answer
    crib: bool = False  # whether the text calls them a crib
    dealer: bool | None = None  # whether it says that the crib is the typist's
    marked: bool = field(default=False, compare=False)  # whether it picks out a starter
    scores: tuple[int, int] | None = None  # the typist's first
    goes: tuple[int, ...] = ()  # for each that is written in a play, how many cards come before it

    @property
    def note(self) -> str:
        return " ".join(self.assumptions)

    @property
    def bare(self) -> frozenset[Card]:
        """Those that were typed with no suit."""
        return frozenset(card for card in self.cards if not self.has_suit(card))

    def has_suit(self, card: Card) -> bool:
        return self.suited or card in self.with_suits

    def write(self, cards: Cards) -> list[str]:
        """Codes for some of these cards, claiming no suit or rank that was not typed."""
        return [
            ("X" if card in self.any_tens else RANKS[card.rank])
            + (SUITS[card.suit] if self.has_suit(card) else "")
            for card in cards
        ]

    def show_items(self, *, crib: bool) -> Items:
        """The count of a hand and then the starter, claiming no suit that was not typed."""
        items = show.show_items(self.cards[:-1], self.cards[-1], crib=crib)
        if self.suited or self.with_suits:
            return items
        return tuple(item for item in items if item.kind not in (Kind.FLUSH, Kind.NOB))

    def as_typed(self) -> list[Typed]:
        """For a use in which every rank matters."""
        if self.any_tens:
            raise NotationError(RANK_MATTERS)
        return [Typed(c.rank, c.suit if self.has_suit(c) else None) for c in self.cards]

    def assuming(self, assumption: str) -> Self:
        return replace(self, assumptions=(*self.assumptions, assumption))
