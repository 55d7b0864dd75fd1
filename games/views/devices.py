"""Which browsers stand for a player: adding one, signing out, and deleting the player."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts_anon import handover, stakes
from accounts_anon.identity import COOKIE, known_player, presented_browser, saved_visitor
from games.players import deleting, keys


@never_cache
def move_away(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("me")
    token = handover.offer(saved_visitor(request))
    link = request.build_absolute_uri(reverse("move-here", args=[token]))
    return render(request, "me/move_away.html", {"link": link})


@never_cache
def sign_out_others(request: HttpRequest) -> HttpResponse:
    if request.method != "POST" or not (player := known_player(request.COOKIES)):
        return redirect("me")
    keys.sign_out_other_devices(player, presented_browser(request.COOKIES))
    return render(request, "me/signed_out.html", {"player": player})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def sign_out_here(request: HttpRequest) -> HttpResponse:
    player = known_player(request.COOKIES)
    if request.method != "POST":
        return render(request, "me/sign_out_here.html", {"leaving": stakes.leaving(player)})
    if player:
        keys.sign_out_this_device(player, presented_browser(request.COOKIES))
    return _as_a_stranger(render(request, "me/signed_out_here.html"))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def delete(request: HttpRequest) -> HttpResponse:
    player = known_player(request.COOKIES)
    theirs = stakes.stakes_of(player) if player else []
    context = {"stakes": theirs, "in_the_way": [each for each in theirs if each.stops_deleting]}
    if request.method != "POST":
        return render(request, "me/delete.html", context)
    if context["in_the_way"]:
        return render(request, "me/delete.html", context, status=409)
    if player:
        deleting.delete_player(player)
    return _as_a_stranger(render(request, "me/deleted.html"))


def _as_a_stranger(response: HttpResponse) -> HttpResponse:
    response.delete_cookie(COOKIE, samesite="Lax")
    return response
