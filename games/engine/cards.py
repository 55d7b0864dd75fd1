"""The 52 cards, and their two-character codes."""

from collections.abc import Iterable
from typing import NamedTuple

__all__ = [
    "PACK",
    "Card",
    "Cards",
    "NotationError",
    "codes",
    "parse_card",
    "parse_cards",
    "total_value",
]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
RANK_NAMES = (
    "ace", "two", "three", "four", "five", "six", "seven",
    "eight", "nine", "ten", "jack", "queen", "king",
)  # fmt: skip
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
ACE, JACK, QUEEN, KING = (RANKS.index(letter) for letter in "AJQK")


class NotationError(ValueError):
    """Text that cannot be read as cards. The message names the cause."""


class Card(NamedTuple):
    """A card. Its rank makes pairs and runs; its value makes counts.

    >>> card = parse_card("JH")
    >>> card.rank, card.value, card.name
    (10, 10, 'jack of hearts')
    """

    rank: int
    suit: int

    @property
    def value(self) -> int:
        return min(self.rank + 1, 10)

    @property
    def name(self) -> str:
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"

    def __repr__(self) -> str:
        return RANKS[self.rank] + SUITS[self.suit]


Cards = tuple[Card, ...]

PACK: Cards = tuple(Card(rank, suit) for rank in range(len(RANKS)) for suit in range(len(SUITS)))
_BY_CODE = {str(card): card for card in PACK}


def parse_card(code: object) -> Card:
    """The card with exactly this code. `notation` reads what people type."""
    if not isinstance(code, str) or code not in _BY_CODE:
        raise NotationError(f"{code!r:.20} is not a card; write cards like 5H or TC")
    return _BY_CODE[code]


def parse_cards(text: str) -> Cards:
    """The cards whose codes are separated by spaces."""
    return tuple(map(parse_card, text.split()))


def codes(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def total_value(cards: Iterable[Card]) -> int:
    return sum(card.value for card in cards)


def without(cards: Iterable[Card], removed: Cards) -> Cards:
    return tuple(card for card in cards if card not in removed)
