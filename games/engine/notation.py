"""Cards as people type them: any case, 10 or T, suits as letters, symbols or words, or no suits."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass

from games.engine import show
from games.engine.cards import ACE, RANK_NAMES, RANKS, SUIT_NAMES, SUITS, Card, Cards, NotationError
from games.engine.items import Items, Kind

LONGEST_TEXT = 300

_RANKS = {
    spelling.upper(): rank
    for spellings in (RANKS, RANK_NAMES)
    for rank, spelling in enumerate(spellings)
} | {"1": ACE, "10": RANKS.index("T")}
_SUITS = {
    spelling.upper(): suit
    for spellings in (SUITS, "♣♦♥♠", "♧♢♡♤", SUIT_NAMES, [name[:-1] for name in SUIT_NAMES])
    for suit, spelling in enumerate(spellings)
} | {"❤": SUITS.index("H")}

_RANK = "|".join(sorted(_RANKS, key=len, reverse=True))
_SUIT = "|".join(sorted(_SUITS, key=len, reverse=True))
# SIX and SEVEN begin with a suit's letter, so "5 SIX" must not be read as the five of spades.
_RANK_FIRST = re.compile(rf"(?P<rank>{_RANK})(?: ?(?:OF )?(?!SIX|SEVEN)(?P<suit>{_SUIT}))?")
_SUIT_FIRST = re.compile(rf"(?P<suit>{_SUIT}) ?(?P<rank>{_RANK})")
_SEPARATORS = re.compile(r"""[\s,;:.|/\\+&_\-–—·•、()\[\]{}"'`“”\u2018’]+""")
_NUMBERED_COURT = re.compile(rf"(?<!\S)1[123](?:{_SUIT})?(?!\S)")


@dataclass(frozen=True, slots=True)
class TypedCards:
    """Cards in the order typed. Without `suited`, their suits only tell equal ranks apart."""

    cards: Cards
    suited: bool

    def write(self, cards: Cards) -> list[str]:
        """Codes for some of these cards, claiming no suit that was not typed."""
        return [str(card) if self.suited else RANKS[card.rank] for card in cards]

    def show_items(self, *, crib: bool) -> Items:
        """The count of four cards and then the starter, claiming no suit that was not typed."""
        items = show.show_items(self.cards[:-1], self.cards[-1], crib=crib)
        by_suit = (Kind.FLUSH, Kind.NOB)
        return tuple(item for item in items if self.suited or item.kind not in by_suit)


def read_cards(text: str) -> TypedCards:
    """Read typed cards, or raise `NotationError` rather than guess.

    >>> read_cards("10h, 5♣ + jack of spades").cards
    (TH, 5C, JS)
    >>> read_cards("2310JQ").suited
    False
    """
    if len(text) > LONGEST_TEXT:
        raise NotationError(f"that is too long to be cards: {LONGEST_TEXT} characters at most")
    text = _tidy(text)
    if court := _NUMBERED_COURT.search(text):
        raise NotationError(f"{court[0]} could be one card or two; write J, Q or K, and A for ace")

    found = _scan(text)
    bare = [match[0] for match in found if not match["suit"]]
    if not bare:
        return _with_suits([Card(_RANKS[match["rank"]], _SUITS[match["suit"]]) for match in found])
    if len(bare) < len(found):
        raise NotationError(f"{bare[0]} has no suit; give every card a suit, or none")
    return _without_suits([_RANKS[rank] for rank in bare])


def _tidy(text: str) -> str:
    """Upper case, single spaces for separators, and none of the marks that pasting brings."""
    visible = "".join(
        character
        for character in unicodedata.normalize("NFKC", text)
        if unicodedata.category(character) not in ("Cf", "Mn")
    )
    return _SEPARATORS.sub(" ", visible.upper()).strip()


def _scan(text: str) -> list[re.Match[str]]:
    suit_first = _SUIT_FIRST.match(text) and not _RANK_FIRST.match(text)
    pattern = _SUIT_FIRST if suit_first else _RANK_FIRST
    found = []
    position = 0
    while position < len(text):
        match = pattern.match(text, position)
        if match is None:
            word = text[text.rfind(" ", 0, position) + 1 :].split()[0]
            raise NotationError(f"{word[:30]!r} is not a card; write cards like 5H, 10♣ or JS")
        found.append(match)
        position = match.end() + text.startswith(" ", match.end())
    return found


def _with_suits(cards: list[Card]) -> TypedCards:
    for card, times in Counter(cards).items():
        if times > 1:
            raise NotationError(f"{card} is there more than once; a pack has one {card.name}")
    return TypedCards(tuple(cards), suited=True)


def _without_suits(ranks: list[int]) -> TypedCards:
    for rank, times in Counter(ranks).items():
        if times > len(SUITS):
            plural = RANK_NAMES[rank] + ("es" if RANK_NAMES[rank] == "six" else "s")
            raise NotationError(f"that is {times} {plural}, and a pack has four {plural}")
    cards = (Card(rank, ranks[:index].count(rank)) for index, rank in enumerate(ranks))
    return TypedCards(tuple(cards), suited=False)
