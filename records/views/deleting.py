"""The page that deletes a player."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts_anon import stakes
from accounts_anon.identity import known_player, without_the_cookie
from records import deleting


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
    return without_the_cookie(render(request, "me/deleted.html"))
