from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts_anon.forms import settings_forms
from accounts_anon.identity import saved_visitor, visitor
from games.lobby import rooms
from games.lobby.codes import NoCodeFree
from games.players import rating
from games.views.forms import press_of
from games.views.guessing import find_room, note_the_room
from games.views.throttling import count_a_room


@require_POST
def open_room(request: HttpRequest) -> HttpResponse:
    count_a_room(request)
    rated = "unrated" not in request.POST
    try:
        game = rooms.open_room(saved_visitor(request), rated=rated, press=press_of(request))
    except NoCodeFree as refusal:
        why = {"title": "No room is free", "advice": refusal.reason}
        return render(request, "turned_away.html", {"why": why}, status=503)
    except rooms.TooManyRooms as refusal:
        why = {"title": "You have enough rooms open", "advice": refusal.reason}
        return render(request, "turned_away.html", {"why": why}, status=429)
    note_the_room(request, str(game.room))
    return redirect(game)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    """Only a POST takes the seat: messaging apps GET a link to preview it."""
    player = visitor(request)
    try:
        table = find_room(request, code, player)
        if request.method == "POST":
            return redirect(rooms.take_seat(code, saved_visitor(request)))
    except rooms.TurnedAway as why:
        return render(request, "turned_away.html", {"why": why}, status=why.status)
    if table.seat_of(player) is not None:
        return redirect(table.game)
    context = {"host": str(table.seats[0]), "room": table.game.room, "rated": table.game.rated}
    context["over_limit"] = rating.is_over_daily_limit(table, player)
    return render(request, "invitation.html", context | {"settings": settings_forms(player)})
