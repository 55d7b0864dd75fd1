"""Cards in templates."""

from collections.abc import Iterable

from django import template
from django.utils.safestring import SafeString

from games.engine.cards import JACK, RANKS, SUITS, Card
from table.pips import EVERY_CARDS_PIPS
from web.templatetags.fragments import fragment

register = template.Library()


@register.filter
def face(card: Card) -> SafeString:
    """The markings alone, for a button that is itself the card."""
    return fragment(card, "cards/face.html")


@register.filter
def drawn(card: Card, suitless: bool = False) -> SafeString:
    return (
        fragment(rank(card), "cards/bare_card.html")
        if suitless
        else fragment(card, "cards/card.html")
    )


@register.filter
def chip(card: Card) -> SafeString:
    return fragment(card, "cards/chip.html")


@register.filter
def chips(cards: Iterable[Card], suitless: bool = False) -> SafeString:
    """Cards small enough to stand in a sentence."""
    each = (
        fragment(rank(card), "cards/bare_chip.html") if suitless else chip(card) for card in cards
    )
    return SafeString(" ".join(each))


@register.filter
def backs(how_many: int) -> SafeString:
    return SafeString('<span class="card back"></span>' * how_many)


@register.filter
def rank(card: Card) -> str:
    return RANKS[card.rank].replace("T", "10")


@register.filter
def suit(card: Card) -> str:
    return SUITS[card.suit]


@register.filter
def is_court(card: Card) -> bool:
    return card.rank >= JACK


@register.simple_tag
def pips() -> SafeString:
    """What the faces of the number cards refer to. A page has it once."""
    return fragment(EVERY_CARDS_PIPS, "cards/pips.html")
