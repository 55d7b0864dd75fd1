"""Cards as HTML, for templates to use as filters. There are only 52, so each is drawn once."""

from collections.abc import Iterable
from functools import cache

from markupsafe import Markup

from games.engine.cards import JACK, RANKS, SUITS, Card
from games.engine.notation import TypedCards

_FACE = Markup(
    '<span class="rank">{}</span><svg class="index" aria-hidden="true"><use href="#suit-{}"/></svg>'
)
_COURT = Markup('<span class="figure"></span>')
_PIPS = Markup('<svg class="figure" aria-hidden="true"><use href="#pips-{}"/></svg>')
_CARD = Markup('<span class="card" data-card="{}" role="img" aria-label="{}">{}</span>')
_CHIP = Markup(
    '<span class="chip" data-card="{}" role="img" aria-label="{}">'
    '{}<svg aria-hidden="true"><use href="#suit-{}"/></svg></span>'
)
_BARE_CARD = Markup(
    '<span class="card bare" role="img" aria-label="{0}"><span class="rank">{0}</span></span>'
)
_BARE_CHIP = Markup('<span class="chip bare">{}</span>')
_BACK = Markup('<span class="card back"></span>')


@cache
def face(card: Card) -> Markup:
    """The markings alone, for a button that is itself the card."""
    figure = _COURT if card.rank >= JACK else _PIPS.format(str(card))
    return _FACE.format(_rank(card), SUITS[card.suit]) + figure


@cache
def drawn(card: Card) -> Markup:
    return _CARD.format(str(card), card.name.capitalize(), face(card))


@cache
def chip(card: Card) -> Markup:
    """A card small enough to stand in a sentence."""
    return _CHIP.format(str(card), card.name.capitalize(), _rank(card), SUITS[card.suit])


def chips(cards: Iterable[Card]) -> Markup:
    return Markup(" ".join(map(chip, cards)))  # noqa: S704 Each is markup already.


@cache
def backs(how_many: int) -> Markup:
    return _BACK * how_many


def drawn_as(card: Card, typed: TypedCards | None) -> Markup:
    """With no suit or rank that was not typed."""
    bare = _bare(card, typed) if typed else ""
    return _BARE_CARD.format(bare) if bare else drawn(card)


def chips_as(cards: Iterable[Card], typed: TypedCards | None) -> Markup:
    if typed is None:
        return chips(cards)
    return Markup(" ").join(
        _BARE_CHIP.format(bare) if (bare := _bare(card, typed)) else chip(card) for card in cards
    )


def _bare(card: Card, typed: TypedCards) -> str:
    """All that is known of a card that was typed with no suit."""
    if card in typed.any_tens:
        return "x"
    return "" if typed.has_suit(card) else _rank(card)


def _rank(card: Card) -> str:
    return RANKS[card.rank].replace("T", "10")


FILTERS = [face, drawn, chip, chips, backs, drawn_as, chips_as]
