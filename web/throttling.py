"""Holding a request to its limits, and telling its sender when to try again."""

import math
from collections.abc import Callable
from functools import wraps
from hashlib import sha256
from typing import Any, TypeVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from limits import RateLimitItem

from web import limits, rates
from web.addresses import visitors_address
from web.slow_work import Child

Answer = TypeVar("Answer")
View = Callable[..., HttpResponse]


class Throttled(Exception):
    """Raised in a view, it becomes a 429 that gives the cause and the wait."""

    def __init__(self, cause: str, seconds: int) -> None:
        minutes, hours = math.ceil(seconds / 60), math.ceil(seconds / 3600)
        wait = (
            "a minute" if minutes == 1 else f"{minutes} minutes" if hours < 3 else f"{hours} hours"
        )
        self.cause, self.seconds, self.advice = cause, seconds, f"Please try again in {wait}."


class ThrottledMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Throttled):
            return None
        response: HttpResponse
        if request.resolver_match and request.resolver_match.url_name == "verify":
            response = JsonResponse({"error": f"{error.cause}. {error.advice}"}, status=429)
        else:
            why = {"title": error.cause, "advice": error.advice}
            response = render(request, "turned_away.html", {"why": why}, status=429)
        response["Retry-After"] = error.seconds
        if "HX-Request" in request.headers:  # The part that it asked for is not in this page.
            response["HX-Refresh"] = "true"
        return response


def address_of(request: HttpRequest) -> str:
    peer = request.META.get("REMOTE_ADDR", "")
    return visitors_address(peer, request.headers.get("X-Forwarded-For", ""))


def browser_of(request: HttpRequest) -> tuple[str, str]:
    """One visitor among the many at an address."""
    cookie = request.COOKIES.get(settings.PLAYER_COOKIE_NAME, "")
    return address_of(request), sha256(cookie.encode()).hexdigest()


def count_a_game(request: HttpRequest) -> None:
    """Call it before a game is stored."""
    count_for_both(request, "games", limits.GAMES_PER_VISITOR, limits.GAMES_PER_ADDRESS)


def count_a_room(request: HttpRequest) -> None:
    """Its code is out of use for a month, even if it is called off at once."""
    count_for_both(request, "rooms", limits.ROOMS_PER_VISITOR, limits.ROOMS_PER_ADDRESS)


def count_for_both(
    request: HttpRequest,
    things: str,
    per_visitor: RateLimitItem,
    per_address: RateLimitItem,
    cost: int = 1,
) -> None:
    """A visitor who is refused no longer uses up the allowance that their club shares."""
    too_many = f"Too many new {things} from"
    count(per_visitor, *browser_of(request), cause=f"{too_many} this browser", cost=cost)
    count(per_address, address_of(request), cause=f"{too_many} your address", cost=cost)


def count_against(rate: RateLimitItem, request: HttpRequest, things: str = "requests") -> None:
    count(rate, address_of(request), cause=f"Too many {things} from your address")


def count(rate: RateLimitItem, *who: str, cause: str, cost: int = 1) -> None:
    """Count one more, or `cost` more, and raise `Throttled` if that is too many."""
    if not rates.hit(rate, *who, cost=cost):
        raise Throttled(cause, rates.seconds_left(rate, *who))


def at_most(rate: RateLimitItem) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
            count_against(rate, request)
            return view(request, *args, **kwargs)

        return limited

    return decorate


def in_a_child(child: Child, work: Callable[[], Answer]) -> Answer:
    """Have that process do it, unless too much is waiting for it already."""
    if child.waiting >= limits.STUDIES_WAITING:
        raise Throttled("The site is busy with other checks", seconds=10)
    return child.submit(work).result()
