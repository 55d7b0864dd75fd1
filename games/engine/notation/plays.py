"""A count in the play as people write it: "4C 6D 5H", "3 x 2", or the forums' "9 9 (18-2)"."""

import re
from dataclasses import replace

from games.engine.cards import NotationError, total_value
from games.engine.items import Items, points_of
from games.engine.notation.asides import take_whose_crib
from games.engine.notation.filling import filled
from games.engine.notation.scanning import CRIB, HIGHEST_CARD, NUMBERS, STARTER, Spelled, scan, tidy
from games.engine.notation.typed import TypedCards
from games.engine.pegging import COUNT_LIMIT, peg_items

_NOT_OF_THE_PLAY = re.compile(rf"\b(?:{STARTER}|{CRIB})\b")
_EACH_IN_BRACKETS = re.compile(r"(?:[(\[]\w+[)\]][^\w(\[]*)+")
_SPOKEN_CALL = re.compile(
    r"\b(?:FIFTEEN[- ](?:FOR )?(?:TWO|2)|15 TWO|(?:1|ONE) FOR (?:THE )?LAST(?: CARD)?"
    r"|(?:PAIR(?: ROYAL)?|RUN(?: OF \w+)?|THIRTY-ONE|LAST CARD) FOR \w+)\b"
    r"|[(\[](?:PAIR(?: ROYAL)?|RUN(?: OF \w+)?|FIFTEEN|LAST CARD)[)\]]"
)
_CALL_OF_A_GO = re.compile(r"\b(?:(?:1|ONE) FOR (?:THE )?GO|GO FOR (?:1|ONE))\b")
_GO_AND_ONE = re.compile(r"\bGO,? 1\b(?! ?(?:POINT|PT))")
_SPELT = "|".join(sorted(NUMBERS, key=len, reverse=True))
_SPELT_IN_A_CALL = re.compile(rf"(?<=\bFOR )(?:{_SPELT})\b|\b(?:{_SPELT})(?= FOR )")
_POINTS = r" ?(?:POINTS?|PTS?)\b"
# Numbers that may be a call and not cards: a count, the points that it pegged, or both.
_NUMBERS = re.compile(
    rf"(?P<surely>(?:\b(?:FOR|IS|MAKES|SCORES)|=) ?\d\d?\b(?:{_POINTS})?|\b\d\d?{_POINTS}"
    rf"|[(\[] ?\+ ?\d\d?(?:{_POINTS})? ?[)\]])"
    r"|(?:(?P<bracket>[(\[]) ?|(?<![^ ,])(?P<plus>\+ ?)?)(?P<first>\d\d?)"
    r"(?:(?P<joint>(?(bracket) ?(?:[-–—,:/ ]|FOR) ?|(?:[-–:]| FOR )))(?P<second>\d\d?))?"
    rf"(?:{_POINTS})?(?(bracket) ?[)\]]|(?![^ ,.!]))"
)


def read_play(text: str) -> TypedCards:
    """The cards of one count in the order laid, without the calls that were written among them.

    >>> read_play("7H 8C (15-2) 9D (24-3)").cards
    (7H, 8C, 9D)
    """
    spelled = scan(_without_calls(tidy(text), is_one_count=True))
    return _count_of(spelled, is_one_count=True)


def read_whole_play(text: str) -> TypedCards:
    """As `read_play`, but the count may start again. It also gives the `goes` that were written.

    >>> play = read_whole_play("KH QC 9D go (29-1) 7S 7C (14-2)")
    >>> play.cards, play.goes
    ((KH, QC, 9D, 7S, 7C), (3,))
    """
    text, dealer = take_whose_crib(tidy(text))
    spelled = scan(text := _without_calls(text, is_one_count=False))
    goes = (sum(card.end <= go.start() for card in spelled) for go in re.finditer(r"\bGO\b", text))
    return replace(filled(spelled, None), goes=tuple(goes), dealer=dealer)


def _without_calls(text: str, *, is_one_count: bool) -> str:
    text = _CALL_OF_A_GO.sub(" GO ", _SPOKEN_CALL.sub(" ", text))
    text = _SPELT_IN_A_CALL.sub(lambda word: str(NUMBERS.index(word[0]) + 1), text)
    if word := _NOT_OF_THE_PLAY.search(text):
        raise NotationError(f"{word[0]!r} is no part of the play; give only the cards laid")
    if go := _GO_AND_ONE.search(text):
        raise _unsure(go)
    cards, position = "", 0
    for numbers in _NUMBERS.finditer(text):
        cards += text[position : numbers.start()]
        is_a_call = _is_a_call(numbers, cards, is_one_count=is_one_count)
        cards += " " if is_a_call else numbers[0].partition("FOR")[0]
        position = numbers.end()
    return cards + text[position:]


def _count_of(spelled: list[Spelled], *, is_one_count: bool) -> TypedCards:
    """The latest. A new one starts with the first card that doesn't fit, and never sooner."""
    values = [card.value for card in spelled]
    if is_one_count and (count := sum(values)) > COUNT_LIMIT:
        raise NotationError(f"those cards count {count}, and a count stops at {COUNT_LIMIT}")
    start = 0
    for place in range(len(values)):
        if sum(values[start : place + 1]) > COUNT_LIMIT:
            start = place
    return filled(spelled[start:], _pegged)


def _pegged(typed: TypedCards) -> Items:
    return peg_items(typed.cards)


def _is_a_call(numbers: re.Match[str], before: str, *, is_one_count: bool) -> bool:
    if numbers["surely"] or (re.search(_POINTS, numbers[0]) and not numbers["second"]):
        return True
    is_a_rank = int(numbers["first"]) <= HIGHEST_CARD and not numbers["second"]
    if is_a_rank and (numbers[0].isdecimal() or _EACH_IN_BRACKETS.fullmatch(before)):
        return False
    laid = _count_of(scan(before), is_one_count=is_one_count)
    if not laid.cards:
        return False
    count, points = total_value(laid.cards), points_of(_pegged(laid))
    pegs = {points, points + 1} - {0}  # A go is worth one more.
    if int(numbers["first"]) > HIGHEST_CARD:
        return _is_the_count(numbers, count, pegs)
    return _is_a_low_call(numbers, count, pegs, has_pluses="+" in before)


def _is_the_count(numbers: re.Match[str], count: int, pegs: set[int]) -> bool:
    said = int(numbers["first"])
    if numbers["bracket"] or numbers["second"]:
        if said != count:
            raise NotationError(f"{numbers[0]} says {said}, but the cards before it count {count}")
        return True
    # After K Q 3, 23 could as well be a two and a three. In 7 8 15 2, so could the 2 be a card.
    following = re.match(r"[ ,]+(\d\d?)\b", numbers.string[numbers.end() :])
    if said == count and (22 <= said <= 29 or (following and int(following[1]) in pegs)):
        raise _unsure(numbers)
    return said == count


def _is_a_low_call(numbers: re.Match[str], count: int, pegs: set[int], *, has_pluses: bool) -> bool:
    """Numbers that could be cards are a call only if both their form and their values say so."""
    said = int(numbers["first"])
    if numbers["second"]:
        fits = said == count and int(numbers["second"]) in (0, *pegs)
    elif numbers["bracket"]:
        fits = said in (count, *pegs)
    else:
        fits = not has_pluses and said in pegs - {1}
    has_the_form = bool(numbers["bracket"]) and numbers["joint"] not in (None, " ")
    if fits != has_the_form:
        raise _unsure(numbers)
    return fits


def _unsure(numbers: re.Match[str]) -> NotationError:
    return NotationError(f"{numbers[0]} could be cards or a call; write only the cards")
