"""Typed cards in templates, with no suit or rank that was not typed."""

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.engine.cards import Card, Cards
from games.engine.notation import TypedCards
from games.templatetags.cards import chips, drawn

register = template.Library()


@register.filter
def drawn_as(card: Card, typed: TypedCards) -> SafeString:
    if card in typed.any_tens:
        return render_to_string("cards/bare_card.html", {"rank": "x"})
    return drawn(card, not typed.has_suit(card))


@register.filter
def chips_as(cards: Cards, typed: TypedCards) -> SafeString:
    return SafeString(
        " ".join(
            render_to_string("cards/bare_chip.html", {"rank": "x"})
            if card in typed.any_tens
            else chips([card], not typed.has_suit(card))
            for card in cards
        )
    )


@register.filter
def same_cards(cards: Cards, others: frozenset[Card] | None) -> bool:
    return frozenset(cards) == others
