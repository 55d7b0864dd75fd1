from django import template
from django.template import Context
from django.urls import reverse

from accounts_anon.identity import presented_browser, visitor
from competitions.nights import calling, nights

register = template.Library()


@register.inclusion_tag("clubs/in_the_lobby.html", takes_context=True)
def your_clubs(context: Context) -> dict[str, object]:
    """So that the lobby's view needn't know of clubs."""
    return {"clubs": nights.with_tonight(visitor(context["request"]))}


@register.inclusion_tag("clubs/on_every_page.html", takes_context=True)
def night_call(context: Context) -> dict[str, object]:
    """The page for a server error has no request, and so asks the database nothing."""
    request = context.get("request")
    if not (request and (browser := presented_browser(request.COOKIES))):
        return {}
    match = request.resolver_match
    table = match.kwargs["game_id"] if match and match.url_name == "game" else ""
    address = reverse("night-call", args=[table] if table else [])
    return {"call": calling.call_for(browser, table), "address": address}


@register.filter
def minutes_and_seconds(seconds: int) -> str:
    """
    >>> minutes_and_seconds(125)
    '2:05'
    """
    return f"{seconds // 60}:{seconds % 60:02}"


@register.filter
def plus_or_minus(spread: int) -> str:
    """
    >>> plus_or_minus(7), plus_or_minus(0)
    ('+7', '0')
    """
    return f"{spread:+}".replace("-", "\N{MINUS SIGN}") if spread else "0"
