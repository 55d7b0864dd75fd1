"""Cards in templates. Each of the 52 is rendered once: a table has dozens, at every move."""

from collections.abc import Iterable
from functools import cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.engine.cards import RANKS, SUITS, Card

register = template.Library()


@register.filter
def face(card: Card) -> SafeString:
    """The markings alone, for a button that is itself the card."""
    return _rendered("face", card)


@register.filter
def drawn(card: Card, suitless: bool = False) -> SafeString:
    return _rendered("bare_card" if suitless else "card", card)


@register.filter
def chip(card: Card) -> SafeString:
    return _rendered("chip", card)


@register.filter
def chips(cards: Iterable[Card], suitless: bool = False) -> SafeString:
    """Cards small enough to stand in a sentence."""
    return SafeString(
        " ".join(_rendered("bare_chip" if suitless else "chip", card) for card in cards)
    )


@register.filter
def backs(how_many: int) -> SafeString:
    return SafeString('<span class="card back"></span>' * how_many)


@cache
def _rendered(name: str, card: Card) -> SafeString:
    context = {"card": card, "rank": RANKS[card.rank].replace("T", "10"), "suit": SUITS[card.suit]}
    return SafeString(render_to_string(f"cards/{name}.html", context).strip())
