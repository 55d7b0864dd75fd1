from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts_anon.identity import visitor
from friends import invitations, regulars
from friends.display import standing
from games.gamelog.errors import NotAllowed
from table.views.rooms import go_to_a_new_room
from web.pages import turned_away


@require_safe
@never_cache
def all_regulars(request: HttpRequest) -> HttpResponse:
    listed = [(each, standing(each)) for each in regulars.regulars_of(visitor(request))]
    return render(request, "regulars/regulars.html", {"regulars": listed})


@require_POST
def play_again(request: HttpRequest, other: str) -> HttpResponse:
    try:
        return go_to_a_new_room(request, partial(invitations.play_again, other=int(other)))
    except NotAllowed as refusal:
        return turned_away(request, "Nobody was invited", refusal.reason)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def remove(request: HttpRequest, other: str) -> HttpResponse:
    player = visitor(request)
    if request.method == "POST":
        regulars.remove(player, int(other))
    elif found := regulars.regulars_of(player, only=int(other)):
        return render(request, "regulars/remove.html", {"regular": found[0]})
    return redirect("friends")


@require_POST
def decline(request: HttpRequest, game_id: str) -> HttpResponse:
    invitations.decline(game_id, visitor(request))
    return redirect("lobby")
