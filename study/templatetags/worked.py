"""Examples for the rules, scored by the engine so that they can't be wrong on their own."""

from django import template
from django.utils.safestring import SafeString

from games.calls.play import call
from games.engine.cards import parse_cards, total_value
from games.engine.notation import read_cards
from games.engine.pegging import peg_items
from games.engine.rules import RULES, STANDARD
from study.counter import display
from web.templatetags.jinja import jinja

register = template.Library()


@register.simple_tag
def worked_hand(
    cards: str, title: str, crib: bool = False, rules: str = STANDARD.name
) -> SafeString:
    typed = read_cards(cards, RULES[rules], crib=crib)
    return jinja("table/count", **display.worked(typed, crib=crib, title=title))


@register.inclusion_tag("study/worked_play.html")
def worked_play(cards: str) -> dict[str, object]:
    sequence = parse_cards(cards)
    return {"cards": sequence, "count": total_value(sequence), "call": call(peg_items(sequence))}
