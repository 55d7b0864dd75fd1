"""What this app's templates use. Some are included in other apps' pages, and so look things up."""

from django.http import HttpRequest
from django.urls import reverse

from accounts_anon.identity import presented_browser, visitor
from competitions.models import Club, Night
from competitions.nights import calling, nights


def your_clubs(request: HttpRequest) -> list[tuple[Club, list[Night]]]:
    return nights.with_open_nights(visitor(request))


def night_call(request: HttpRequest | None) -> tuple[calling.Call | None, str]:
    """The call, and where to ask again. A page with no request asks the database nothing."""
    if not (request and (browser := presented_browser(request.COOKIES))):
        return None, ""
    match = request.resolver_match
    table = match.kwargs["game_id"] if match and match.url_name == "game" else ""
    return calling.call_for(browser, table), reverse("night-call", args=[table] if table else [])


def minutes_and_seconds(seconds: int) -> str:
    """
    >>> minutes_and_seconds(125)
    '2:05'
    """
    return f"{seconds // 60}:{seconds % 60:02}"


def plus_or_minus(spread: int | None) -> str:
    """
    >>> plus_or_minus(7), plus_or_minus(0)
    ('+7', '0')
    """
    return f"{spread:+}".replace("-", "\N{MINUS SIGN}") if spread else str(or_a_dash(spread))


def or_a_dash(figure: int | None) -> int | str:
    """For one that wasn't kept."""
    return "\N{EN DASH}" if figure is None else figure


FILTERS = [minutes_and_seconds, or_a_dash, plus_or_minus]
GLOBALS = [night_call, your_clubs]
