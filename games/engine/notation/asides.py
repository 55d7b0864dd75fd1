"""What people write round their cards: whose crib it is, the scores, a question or a count."""

import re
from typing import NamedTuple

from games.engine.cards import NotationError
from games.engine.notation.scanning import CRIB, HIGHEST_CARD, NUMBERS, STARTER, scan
from games.engine.notation.scores import take_scores
from games.engine.rules import STANDARD, Rules

_I_AM = r"I(?: AM|['’]?M| WAS)"
_THEY = r"(?:OPP(?:ONENT)?|THEY|HE|SHE)"
_THEY_ARE = rf"{_THEY}(?: IS| ARE| WAS| WERE|['’]S|['’]RE)"
_HAVE = r"(?:(?:HAVE|HAS|HAD)(?: GOT)?|GOT|GETS?|OWNS?)"
_PONE = r"(?:THE )?(?:NON[- ]?DEALER|PONE)"
_DEALER = r"(?:(?:THE )?DEALER|DEALING)"
_WHOSE_CRIB = re.compile(
    rf"\b(?:(?P<theirs>(?:THEIR|HIS|HER|NOT MY|OPP(?:ONENT)?['’]?S?) (?:{CRIB}|DEAL)"
    rf"|{_THEY} DEAL[ST]?(?: ME)?|{_THEY_ARE} {_DEALER}|{CRIB} IS (?:THEIRS|HIS|HERS)"
    rf"|(?:{_THEY} {_HAVE}|I DON['’]?T HAVE|WITHOUT) (?:THE )?{CRIB}"
    rf"|(?:{_I_AM} )?(?:{_PONE}|NOT {_DEALER}))"
    rf"|(?:(?:I|WE) {_HAVE}|I['’]VE(?: GOT)?|HAVING|WITH) (?:THE )?{CRIB}"
    rf"|(?:MY|OUR|OWN|YOUR) (?:{CRIB}|DEAL)|I DEALT?|{CRIB} IS MINE|{_THEY_ARE} {_PONE}"
    rf"|(?:{_I_AM} )?{_DEALER})\b(?!['’])"
)
_NUMBER = rf"(?:\d\d?|{'|'.join(NUMBERS)})\b"
_CALLS = re.compile(
    r"\b(?:FIFTEEN[- ](?:FOR )?|15(?:[-–]| FOR ))"
    r"(?:[2468]|1[0246]|TWO|FOUR|SIX|EIGHT|TEN|TWELVE|FOURTEEN|SIXTEEN)\b"
    rf"|\b(?:PAIR|(?:DOUBLE )?RUN(?: OF \w+)?) (?:IS|FOR|MAKES) {_NUMBER}"
)
_CALL_OF_THE_PLAY = re.compile(r"[(\[](?P<count>\d\d?) ?[-–] ?\d\d?[)\]]")
# These say nothing of the cards.
_CHATTER = re.compile(
    r"^ *(?:WHAT IS|WHAT['’]?S|HOW MUCH IS|HOW MANY(?: POINTS)?|SCORE|COUNT)\b"
    r"|\b(?:WHAT|WHICH)(?: TWO)? (?:(?:DO|SHOULD|WOULD) (?:I|YOU)|TO) (?:THROW|TOSS|DISCARD|KEEP)"
    r"(?: FROM)?\b"
    r"|(?:=|\bFOR|\bIS)? ?\b\d\d? ?(?:POINTS?|PTS?)\b"
    rf"|(?:=|\bFOR|\bSCORES?|\bTOTAL):? ?{_NUMBER}(?=[ .?!)]*$)"
)
_NAMES_THE_HAND = re.compile(r"(?<!CRIB )(?<!BOX )\b(?:HAND|KEEP|KEPT|HOLD|HOLDING|HELD)\b")
_LABEL_EQUALS = re.compile(rf"\b({STARTER}|CARD) ?=")
_SCORE_OR_CARDS = re.compile(r"[(\[](2[2-9])[)\]]")
_AS = re.compile(
    rf"\bAS (?=(?P<role>{_PONE}|{_DEALER})|(?:THE |MY )?(?:{STARTER}|{CRIB}|HAND)\b|THE )"
)


class Asides(NamedTuple):
    rest: str  # the cards, and whatever marks the starter
    dealer: bool | None
    scores: tuple[int, int] | None
    crib: bool  # whether the cards are called a crib


def set_aside(text: str, rules: Rules) -> Asides:
    """Of tidy text."""
    without_as = _set_aside(_AS.sub(" ", text))
    if (found := _AS.search(text)) and _is_the_ace(found, without_as.rest, rules):
        return _set_aside(_AS.sub(" ", text[: found.start()] + "A♠ " + text[found.end() :]))
    return without_as


def take_whose_crib(text: str, by_the_star: bool | None = None) -> tuple[str, bool | None]:
    """The rest of the text, and whether it says that the crib is the typist's."""
    if re.search(rf"\bDEALER['’]?S {CRIB}", text):
        raise NotationError("every crib is the dealer's; say my crib or their crib")
    dealers = {not whose["theirs"] for whose in _WHOSE_CRIB.finditer(text)} | {by_the_star}
    return _WHOSE_CRIB.sub(" HAND ", text), one_dealer(dealers)


def one_dealer(said: set[bool | None]) -> bool | None:
    if {True, False} <= said:
        raise NotationError("that says both that the crib is yours and that it is theirs")
    return next(iter(said - {None}), None)


def _set_aside(text: str) -> Asides:
    scores = take_scores(_CALL_OF_THE_PLAY.sub(_unless_it_is_the_count, text))
    text = _CHATTER.sub(" ", _LABEL_EQUALS.sub(r"\1:", _CALLS.sub(" ", scores.rest)))
    if number := _SCORE_OR_CARDS.search(text):
        raise NotationError(f"{number[1]} could be a score or two cards; leave it out")
    is_crib = re.search(rf"\b{CRIB}\b", text) and not _NAMES_THE_HAND.search(text)
    rest, dealer = take_whose_crib(text, scores.dealer)
    return Asides(rest, dealer, scores.holes, bool(is_crib))


def _unless_it_is_the_count(call: re.Match[str]) -> str:
    """In "4 4 (8-2)" it is. After a whole hand, "(8-2)" is more likely the discard."""
    try:
        before = scan(_CALL_OF_THE_PLAY.sub(" ", call.string[: call.start()]))
    except NotationError:
        return call[0]
    said = int(call["count"])
    could_be_cards = said <= HIGHEST_CARD and len(before) >= STANDARD.kept
    is_the_count = said == sum(card.value for card in before) and 0 < len(before) < STANDARD.dealt
    return " " if is_the_count and not could_be_cards else call[0]


def _is_the_ace(found: re.Match[str], others: str, rules: Rules) -> bool:
    """In "5H as the starter" it is a word, and in "2H 3H 4H 5H AS cut" the ace of spades."""
    cards = scan(others)
    has_suits = any(card.suit is not None for card in cards)
    if not found.start():
        return False
    if not found["role"]:
        if (
            has_suits
            or len(cards) != rules.kept
            or re.match(r"AS (?:THE|MY) ", found.string[found.start() :])
        ):
            return has_suits and len(cards) == rules.kept
    elif (
        not has_suits
        or len(cards) in (rules.kept, rules.dealt)
        or re.search(rf"\b{STARTER}\b", others)
    ):
        return False
    raise NotationError("'as' could be the word or the ace of spades; leave it out, or write A♠")
