"""The ways from a club game's table back to its night."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts_anon.identity import presented_browser, visitor
from competitions.clubs import members
from competitions.models import Night, Where
from competitions.nights import calling, seating
from competitions.views.access import nothing_new


@require_safe
@never_cache
def next_game(request: HttpRequest, game_id: str) -> HttpResponse:
    game = seating.awaiting(visitor(request).pk)
    return redirect(game or _night_of(request, game_id) or "clubs")


@require_safe
@never_cache
def night_call(request: HttpRequest, game_id: str = "") -> HttpResponse:
    """For a page whose player has been called. `game_id` is the table that the page shows."""
    browser = presented_browser(request.COOKIES)
    call = calling.call_for(browser, game_id, was_called="called" in request.GET)
    if call is None:
        return HttpResponse()
    if request.GET.get("seen") == call.mark:
        return nothing_new()
    return render(request, "clubs/calling.html", {"call": call, "address": request.path})


def _night_of(request: HttpRequest, game_id: str) -> Night | None:
    """A tie keeps only its latest game, so failing that it is the last night that they were at."""
    clubs = members.memberships(visitor(request))
    nights = Night.objects.filter(entrants__member__in=clubs, where=Where.HERE)
    return nights.filter(pairings__game=game_id).first() or nights.first()
