"""Which browsers stand for a player: adding one, and signing out."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts_anon import handover, home_screen, identity
from accounts_anon.identity import (
    become,
    browser_of,
    known_player,
    presented_browser,
    saved_visitor,
)
from accounts_anon.stakes import leaving


@never_cache
def move_away(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("settings")
    token = handover.offer(saved_visitor(request))
    link = request.build_absolute_uri(reverse("move-here", args=[token]))
    return render(request, "devices/move_away.html", {"link": link})


@never_cache
def sign_out_others(request: HttpRequest) -> HttpResponse:
    if request.method != "POST" or not (player := known_player(request.COOKIES)):
        return redirect("settings")
    identity.sign_out_others(player, presented_browser(request.COOKIES))
    return render(request, "devices/signed_out.html", {"player": player})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def sign_out_here(request: HttpRequest) -> HttpResponse:
    player = known_player(request.COOKIES)
    if request.method != "POST":
        return render(request, "devices/sign_out_here.html", {"leaving": leaving(player)})
    if player:
        identity.sign_out(player, presented_browser(request.COOKIES))
    return identity.without_the_cookie(render(request, "devices/signed_out_here.html"))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def move_here(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST uses the link up: messaging apps GET a link to preview it."""
    browser, present = browser_of(request), known_player(request.COOKIES)
    if request.method != "POST":
        if player := handover.offered(token, browser):
            context = {"player": player, "leaving": leaving(present), "present": present}
            return render(request, "devices/move_here.html", context)
    elif player := handover.accept(token, browser):
        become(request, player)
        return redirect("/")
    if present and handover.was_accepted_for(token, present):
        return redirect("/")
    return render(request, "devices/move_expired.html", status=410)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def open_from_home_screen(request: HttpRequest, token: str) -> HttpResponse:
    """An installed copy starts here for good, but only one without a player is asked anything."""
    if known_player(request.COOKIES) or not (offer := home_screen.read(token)):
        return redirect("/")
    if request.method != "POST":
        if offer.is_open():
            context = {"player": offer.player, "leaving": None, "present": None}
            return render(request, "devices/move_here.html", context)
    elif offer.accept():
        become(request, offer.player)
        return redirect("/")
    return render(request, "devices/home_screen_expired.html", status=410)
