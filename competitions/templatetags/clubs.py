from django import template
from django.template import Context

from accounts_anon.identity import visitor
from competitions import nights

register = template.Library()


@register.inclusion_tag("clubs/in_the_lobby.html", takes_context=True)
def your_clubs(context: Context) -> dict[str, object]:
    """So that the lobby's view needn't know of clubs."""
    return {"clubs": nights.with_tonight(visitor(context["request"]))}


@register.filter
def plus_or_minus(spread: int) -> str:
    """
    >>> plus_or_minus(7), plus_or_minus(0)
    ('+7', '0')
    """
    return f"{spread:+}".replace("-", "\N{MINUS SIGN}") if spread else "0"
