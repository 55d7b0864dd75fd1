"""Typed cards in templates, with no suit or rank that was not typed."""

from django import template
from django.utils.safestring import SafeString

from games.engine.cards import Card, Cards
from games.engine.notation import TypedCards
from table.templatetags.cards import chips, drawn
from web.templatetags.fragments import fragment

register = template.Library()


@register.filter
def drawn_as(card: Card, typed: TypedCards) -> SafeString:
    if card in typed.any_tens:
        return fragment("x", "cards/bare_card.html")
    return drawn(card, not typed.has_suit(card))


@register.filter
def chips_as(cards: Cards, typed: TypedCards) -> SafeString:
    return SafeString(
        " ".join(
            fragment("x", "cards/bare_chip.html")
            if card in typed.any_tens
            else chips([card], not typed.has_suit(card))
            for card in cards
        )
    )


@register.filter
def same_cards(cards: Cards, others: frozenset[Card] | None) -> bool:
    return frozenset(cards) == others
