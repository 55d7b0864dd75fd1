"""The count of a hand in the traditional cadence, with its running total."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from games.calls.speech import capitalised, listed, of_a_kind, spoken
from games.engine.cards import Cards
from games.engine.items import Items, Kind, points_of

__all__ = ["Line", "cadence", "count_lines"]


@dataclass(frozen=True, slots=True)
class Line:
    """One phrase of the count, the cards that it is about, and the total so far."""

    words: str
    groups: tuple[Cards, ...]
    points: int
    total: int
    kind: Kind | None = None


def count_lines(items: Items) -> list[Line]:
    lines = []
    total = 0
    for together in _said_together(items):
        points = points_of(together)
        total += points
        kind, groups = together[0].kind, _groups(together)
        lines.append(Line(_phrase(kind, groups, total), groups, points, total, kind))
    return lines


def cadence(items: Items) -> str:
    """The whole count as a sentence.

    >>> from games.engine.cards import parse_card, parse_cards
    >>> from games.engine.show import show_items
    >>> cadence(show_items(parse_cards("7C 8D 8H 9S"), parse_card("KC")))
    'Fifteen two, fifteen four, a pair is six, and two runs of three are twelve'
    """
    return capitalised(
        listed([line.words for line in count_lines(items)], last=", and ") or "nineteen"
    )


def _said_together(items: Items) -> Iterator[Items]:
    """Fifteens are called one by one; the pairs in one breath, and the runs in another."""
    for kind, alike in groupby(items, key=lambda item: item.kind):
        if kind is Kind.FIFTEEN:
            yield from ((item,) for item in alike)
        else:
            yield tuple(alike)


def _groups(items: Items) -> tuple[Cards, ...]:
    if items[0].kind is not Kind.PAIR:
        return tuple(item.cards for item in items)
    paired = sorted({card for item in items for card in item.cards})
    return tuple(tuple(alike) for _, alike in groupby(paired, key=lambda card: card.rank))


def _phrase(kind: Kind, groups: tuple[Cards, ...], total: int) -> str:
    so_far = spoken(total)
    sizes = sorted(map(len, groups))
    match kind:
        case Kind.FIFTEEN:
            return f"fifteen {so_far}"
        case Kind.NOB:
            return "one for his nob" + (f" is {so_far}" if total > 1 else "")
        case Kind.PAIR:
            subject = "two pairs" if sizes == [2, 2] else listed([of_a_kind(n) for n in sizes])
        case Kind.RUN if len(groups) > 1:
            subject = f"{spoken(len(groups))} runs of {spoken(sizes[0])}"
        case _:
            subject = f"a {kind} of {spoken(sizes[0])}"
    return f"{subject} {'are' if len(groups) > 1 else 'is'} {so_far}"
