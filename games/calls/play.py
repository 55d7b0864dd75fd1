"""The call that goes with a card in the play."""

from games.calls.speech import capitalised, listed, of_a_kind, spoken
from games.engine.items import Item, Items, Kind

__all__ = ["call"]

_NAMES = {
    Kind.FIFTEEN: "fifteen",
    Kind.THIRTY_ONE: "thirty-one",
    Kind.GO: "a go",
    Kind.LAST_CARD: "last card",
    Kind.HEELS: "his heels",
}


def call(items: Items) -> str:
    """
    >>> from games.engine.cards import parse_cards
    >>> from games.engine.pegging import peg_items
    >>> call(peg_items(parse_cards("4C 6D 5H")))
    'Fifteen for 2 and a run of three for 3'
    """
    return capitalised(listed(list(map(_said, items))))


def _said(item: Item) -> str:
    if item.kind is Kind.FOR_LAST:
        return f"{spoken(item.points)} for last"
    return f"{_name(item)} for {item.points}"


def _name(item: Item) -> str:
    if item.kind is Kind.PAIR:
        return of_a_kind(len(item.cards))
    if item.kind is Kind.RUN:
        return f"a run of {spoken(len(item.cards))}"
    return _NAMES[item.kind]
