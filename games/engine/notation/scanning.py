"""From typed text to its cards, and the punctuation and small words between them."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import takewhile

from games.engine.cards import ACE, JACK, RANK_NAMES, RANKS, SUIT_NAMES, SUITS, NotationError

LONGEST_TEXT = 300

TEN = RANKS.index("T")
HIGHEST_CARD = 10  # a greater number is no card
_RANKS: dict[str, int | None] = {
    **{
        spelling.upper(): rank
        for names in (RANKS, RANK_NAMES)
        for rank, spelling in enumerate(names)
    },
    "1": ACE,
    "10": TEN,
    "DEUCE": 1,
    "TREY": 2,
    "KNAVE": JACK,
    "X": None,
}
_SUITS = {
    spelling.upper(): suit
    for spellings in (SUITS, "♣♦♥♠", "♧♢♡♤", SUIT_NAMES, [name[:-1] for name in SUIT_NAMES])
    for suit, spelling in enumerate(spellings)
} | {"❤": SUITS.index("H")}

_UNITS = ("ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE")
NUMBERS = (
    *_UNITS, "TEN", "ELEVEN", "TWELVE", "THIRTEEN", "FOURTEEN", "FIFTEEN", "SIXTEEN", "SEVENTEEN",
    "EIGHTEEN", "NINETEEN", "TWENTY", *(f"TWENTY-{unit}" for unit in _UNITS), "THIRTY",
    "THIRTY-ONE",
)  # fmt: skip

STARTER_WORDS = {
    "STARTER",
    "START",
    "CUT",
    "TURN",
    "TURNED",
    "TURNUP",
    "UP",
    "UPCARD",
    "FLIP",
    "FLIPPED",
}
HAND_WORDS = {"HAND", "HOLD", "HOLDING", "HELD", "HAVE", "HAD", "GOT", "KEEP", "KEPT", "DEALT"}
CRIB_WORDS = {"CRIB", "BOX", "KITTY"}
STARTER, HAND, CRIB = (  # patterns for any of those
    f"(?:{'|'.join(sorted(words))})" for words in (STARTER_WORDS, HAND_WORDS, CRIB_WORDS)
)
_SMALL_WORDS = {
    "AN", "AND", "ARE", "CARD", "CARDS", "FOR", "GO", "I", "IN", "IS", "MY", "OF", "ON", "PLUS",
    "THE", "THEN", "TOP", "W", "WAS", "WERE", "WITH",
}  # fmt: skip
_WORDS = STARTER_WORDS | HAND_WORDS | CRIB_WORDS | _SMALL_WORDS

_MARKS = r"""\s,;:.|/\\+&_\-–—·•、()\[\]{}"'`“”\u2018’=*?!>→"""
# The longest spelling comes first, so that SIX is never read as a spade.
_SPELLING = "|".join(sorted(_RANKS | _SUITS, key=len, reverse=True))
_PIECE = re.compile(
    rf"(?<![A-Z0-9])(?:{'|'.join(sorted(_WORDS))})(?![A-Z])|[{_MARKS}]|(?P<spelling>{_SPELLING})"
)
_CHUNK = re.compile(rf"[^{_MARKS}]+")

_HOW_MANY = {"PAIR OF": 2, "TWO": 2, "THREE": 3, "FOUR": 4, "2": 2, "3": 3, "4": 4}
_NAME = "|".join(name for name in _RANKS if len(name) > 2)
_SEVERAL = re.compile(
    rf"(?:(?:\bA )?\b(?P<many>PAIR OF|TWO|THREE|FOUR|[234](?! (?:10|\w)S\b)) )?"
    rf"\b(?:(?P<name>{_NAME})[E'’]?S|(?P<rank>10|[2-9AJQK])(?P<apostrophe>['’])?S)\b",
    re.IGNORECASE,
)
_NAME_AND_LETTER = re.compile(rf"\b(?:{_NAME})[CDH]\b", re.IGNORECASE)
_ARTICLE = re.compile(r"(?<![^\s,(])[aA] +")
_AS_A_WORD = re.compile(rf"\bAS (?=THE |MY |DEALER|NON|PONE|{STARTER}\b)")
_ARTICLE_OF_A_WORD = re.compile(
    r"(?:(?<=\band )|(?<=\bfor )|(?<=, )|(?<=\())a (?=(?:pair|run|double|go)\b)"
    rf"|(?:(?<=\bwith )|(?<=\band )|(?<=, ))a (?={STARTER}(?: card)?(?: of\b|:))"
    r"|(?<=\bas )a (?=(?:crib|hand|dealer|non-?dealer)\b)"
    rf"|(?<=\bwith )a (?={STARTER}(?: card)? \w)",
    re.IGNORECASE,
)
_UNSURE_ARTICLE = "'a' could be the word or an ace; leave it out, or write ace"
_TIMES = re.compile(r"(?:10|\w)X[234]|[234]X(?:10|\w)")
_TENS_AND_UNITS = re.compile(rf"\b(TWENTY|THIRTY) (?=(?:{'|'.join(_UNITS)})\b)")
_LIST_NUMBER = re.compile(r"(?<![^ ,])(\d)[.)] ?(?=[^ ,.)]+(?:[ ,]|$))")
_BARE_RANK = re.compile(r"10|[2-9AJQKT]", re.IGNORECASE)
_ALL_ONE_SUIT = re.compile(
    rf"\b(?P<ranks>(?:(?:{_BARE_RANK.pattern})[ ,-]+)+)ALL (?P<suit>{'|'.join(SUIT_NAMES)})\b",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Spelled:
    """One card as it was typed, and where. A rank of None is x, for any ten-card."""

    rank: int | None
    suit: int | None
    start: int
    end: int

    @property
    def value(self) -> int:
        return min(TEN if self.rank is None else self.rank, TEN) + 1


def tidy(text: str) -> str:
    """Upper case, each card spelled by itself, and none of the marks that pasting brings."""
    if len(text) > LONGEST_TEXT:
        raise NotationError(f"that is too long to be cards: {LONGEST_TEXT} characters at most")
    visible = "".join(
        character
        for character in unicodedata.normalize("NFKC", text)
        if unicodedata.category(character) not in ("Cf", "Mn", "Me")
    )
    spaced = re.sub(r"\s+", " ", re.sub(r"\s*[\r\n]\s*", ", ", visible.strip()))
    spaced = _ALL_ONE_SUIT.sub(_each_with_the_suit, _without_list_numbers(spaced))
    if not _NAME_AND_LETTER.search(spaced):  # Beside "fiveH", "fiveS" is no plural.
        spaced = _SEVERAL.sub(_one_by_one, spaced)
    return _TENS_AND_UNITS.sub(r"\1-", _without_articles(spaced).upper())


def _without_list_numbers(text: str) -> str:
    """Those of "1. 9 2. 9" are no ace and two."""
    numbers = [int(number) for number in _LIST_NUMBER.findall(text)]
    is_a_list = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    return _LIST_NUMBER.sub("", text) if is_a_list else text


def _each_with_the_suit(alike: re.Match[str]) -> str:
    return " ".join(rank + alike["suit"][0] for rank in _BARE_RANK.findall(alike["ranks"]))


def _one_by_one(several: re.Match[str]) -> str:
    rank = several["name"] or several["rank"]
    if several["many"]:
        return " ".join([rank] * _HOW_MANY.get(several["many"].upper(), 0))
    if several["name"] or several["apostrophe"]:
        raise NotationError(f"{several[0]!r} doesn't say how many; write each card, like 5 5 5")
    return several[0]


def _without_articles(text: str) -> str:
    """The "a" of "with a 5" is no ace. Where a capital would tell them apart, it is trusted."""
    has_capitals = text.isupper()
    text = _ARTICLE_OF_A_WORD.sub(lambda a: a[0] * (a[0].isupper() and not has_capitals), text)
    if re.search(r"\ba (?:pair|run|double)\b", text):
        raise NotationError(_UNSURE_ARTICLE)
    articles, is_prose = [], False
    for a in _ARTICLE.finditer(text):
        if a[0].isupper() and not text.isupper():
            continue
        word = re.split("[^A-Z]", text[: a.start()].upper().rstrip())[-1]
        cards = _cards_in_phrase(text[a.end() :].upper())
        if cards == 1:
            articles.append(a)
            is_prose = is_prose or word in _WORDS
        elif cards and word in _WORDS - {"HAND", *CRIB_WORDS, *STARTER_WORDS}:
            raise NotationError(_UNSURE_ARTICLE)
    for a in reversed(articles if is_prose else []):
        text = text[: a.start()] + text[a.end() :]
    return text


def _cards_in_phrase(text: str) -> int:
    """How many come before the next word or comma."""
    pieces = (piece[0] for piece in _PIECE.finditer(_AS_A_WORD.sub(",", text)))
    ends = _WORDS - {"OF"} | {",", ";"}
    return sum(piece in _RANKS for piece in takewhile(lambda piece: piece not in ends, pieces))


def scan(text: str) -> list[Spelled]:
    """The cards in tidy text."""
    _refuse_numbers(text)
    pieces = _pieces(text)
    suit_first = _is_suit_first(pieces)
    cards: list[Spelled] = []
    for index, piece in enumerate(pieces):
        owner = index + (1 if suit_first else -1)
        if piece[0] in _RANKS:
            suit = pieces[index - 1 : index] if suit_first else pieces[index + 1 : index + 2]
            parts = [piece, *(each for each in suit if each[0] in _SUITS)]
            start, end = min(p.start() for p in parts), max(p.end() for p in parts)
            cards.append(Spelled(_RANKS[piece[0]], _SUITS.get(parts[-1][0]), start, end))
        elif not (0 <= owner < len(pieces) and pieces[owner][0] in _RANKS):
            raise _not_a_card(text, piece.start())
    _refuse_words_that_spell_cards(text, cards)
    return cards


def _refuse_numbers(text: str) -> None:
    """As 1 is an ace and x a ten-card, these would otherwise be read as two or three cards."""
    for chunk in (chunks := _CHUNK.findall(text)):
        if re.fullmatch(r"11[1-9]|12[01]|100", chunk):
            raise NotationError(f"{chunk} looks like a score; write both scores, like 119*-113")
        if len(chunks) > 1 and _TIMES.fullmatch(chunk) and chunk.count("X") == 1:
            raise NotationError(f"the x of {chunk} could mean times or a ten-card; write each card")
        if chunk[:2] in ("11", "12", "13") and chunk[2:] in ("", *_SUITS):
            raise NotationError(f"{chunk} could be one card or two; write J, Q or K, and A for ace")
        if re.fullmatch("1[4-9]|[23]1", chunk):
            raise NotationError(f"{chunk} could be a count or two cards; write A for ace")


def _pieces(text: str) -> list[re.Match[str]]:
    """Its ranks and its suits."""
    pieces, position = [], 0
    while position < len(text):
        piece = _PIECE.match(text, position)
        if piece is None:
            raise _not_a_card(text, position)
        if piece["spelling"]:
            pieces.append(piece)
        position = piece.end()
    return pieces


def _is_suit_first(pieces: list[re.Match[str]]) -> bool:
    """Whether the first suit belongs to the rank after it, as in "5 ♥J"."""
    first = next((index for index, piece in enumerate(pieces) if piece[0] in _SUITS), None)
    if first is None or first == len(pieces) - 1:
        return False
    suit = pieces[first]
    return first == 0 or (
        pieces[first - 1].end() < suit.start()
        and suit.end() == pieces[first + 1].start()
        and pieces[-1][0] in _RANKS
    )


def _refuse_words_that_spell_cards(text: str, cards: list[Spelled]) -> None:
    """THAT is not the ten of hearts, an ace and a ten, nor is a suit of use to an x."""
    for chunk in _CHUNK.finditer(text):
        inside = [card for card in cards if chunk.start() <= card.start < chunk.end()]
        is_mixed = len({card.suit is None for card in inside}) > 1
        if is_mixed and chunk[0].isalpha():
            raise _not_a_card(text, chunk.start())
    for card in cards:
        if card.rank is None and card.suit is not None:
            raise NotationError("x is any ten-card, so it takes no suit; name its rank instead")
        if set(re.findall("[A-Z]+", text[card.start : card.end])) & _WORDS - {"OF"}:
            raise _not_a_card(text, card.end - 1)


def _not_a_card(text: str, position: int) -> NotationError:
    word = next(chunk[0] for chunk in _CHUNK.finditer(text) if chunk.end() > position)
    return NotationError(f"{word[:30]!r} is not a card; write cards like 5H, 10♣ or JS")
