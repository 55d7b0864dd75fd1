"""Which card the typist marked as the starter: by a word, by brackets, or by setting it apart."""

import re

from games.engine.cards import NotationError
from games.engine.notation.scanning import CRIB, HAND, STARTER

WITH_STARTER = 5  # cards in a counted crib, and in a hand of every form but five-card

_STARTER = re.compile(rf"\b{STARTER}\b")
_HAND = re.compile(rf"\b(?:{HAND}|{CRIB})\b")
_BREAK = re.compile(r"[,;.|/\\+&]|\b(?:AND|WITH|PLUS)\b")
_BRACKETS = {"(": ")", "[": "]", "{": "}"}
# The ways to part two cards, from the one that parts them most.
_PARTINGS = (r"[|/\\+;:&=]", r"[,.A-Z]| [-–—]", " ", ".", "")


def marked_starter(gaps: list[str], size: int = WITH_STARTER) -> int | None:
    """Its place among the cards. `gaps` is the text before each card, and after the last.

    `size` is how many cards make a count, with the starter.
    """
    marked = {_labelled(gaps, at) for at, gap in enumerate(gaps) if _STARTER.search(gap)}
    marked |= _enclosed(gaps, size)
    if len(marked) > 1:
        raise NotationError("more than one card is marked as the starter; mark just one")
    if marked:
        return marked.pop()
    return 0 if sets_first_apart(gaps, size) and _parting(gaps[1]) == 0 else None


def sets_first_apart(gaps: list[str], size: int = WITH_STARTER) -> bool:
    """Whether the cards of a count are written as one and then the rest."""
    partings = [_parting(gap) for gap in gaps[1:-1]]
    return len(partings) == size - 1 and partings[0] < min(partings[1:])


def may_set_first_apart(gaps: list[str], size: int = WITH_STARTER) -> bool:
    """Whether the first of a count is parted from the rest in any way that they are not."""
    between = gaps[1:-1]
    if len(between) != size - 1:
        return False
    first, *others = between
    return sets_first_apart(gaps, size) or (" " in first and {first} != set(others) == {others[0]})


def _parting(gap: str) -> int:
    return next(rank for rank, marks in enumerate(_PARTINGS) if re.search(marks, gap))


def _labelled(gaps: list[str], at: int) -> int:
    """The card that a word in this gap names: the one after, in "cut 5", or before, in "5 cut"."""
    before, *_, after = _STARTER.split(gaps[at])
    cards = len(gaps) - 1
    if at == cards:
        if (
            at == 0
            or _parting(before) == 0
            or "," in before
            or _HAND.search(before)
            or ":" in after
        ):
            raise NotationError("a starter is mentioned, but not its card")
        return at - 1
    if at == 0:
        return 0
    if _HAND.search(after):
        return at - 1
    if at == cards - 1 or _HAND.search(before):
        return at
    breaks_before = bool(_BREAK.search(before) or ("(" in before and ")" not in after))
    breaks_after = bool(_BREAK.search(after) or ")" in after)
    if breaks_before != breaks_after:
        return at if breaks_before else at - 1
    if at == 1:
        return 0
    raise NotationError("the starter could be either of two cards; write it last")


def _enclosed(gaps: list[str], size: int) -> set[int]:
    """The cards that brackets or stars pick out from the rest."""
    dresses, inside, starred = [], "", _starred(gaps)
    for at, gap in enumerate(gaps[:-1]):
        for mark in gap:
            if mark in _BRACKETS:
                inside += mark
            elif mark in _BRACKETS.values():
                inside = inside[:-1]
        dresses.append(inside + "*" * (at in starred))
    if len(dresses) < size - 1:
        return set()
    alone = {at for at, dress in enumerate(dresses) if dresses.count(dress) == 1}
    if len(dresses) != size:
        return {at for at in alone if dresses[at]}
    if alone or len(set(dresses)) == 1:
        return alone or _in_a_group_of_its_own(gaps)
    raise NotationError("the brackets don't pick out one starter; write it last")


def _starred(gaps: list[str]) -> range:
    """The cards between two stars, or the one that a lone star touches."""
    match [at for at, gap in enumerate(gaps) if "*" in gap]:
        case [first, last]:
            return range(first, last)
        case [at]:
            card = at - (at > 0 and gaps[at].startswith("*"))
            return range(card, card + 1)
    return range(0)


def _in_a_group_of_its_own(gaps: list[str]) -> set[int]:
    """The first card of "(5H) (JH 5C 5D 5S)"."""
    closes = [any(mark in gap for mark in _BRACKETS.values()) for gap in gaps[1:-1]]
    return {0} if closes[0] and not any(closes[1:]) else set()
