import re
from collections.abc import Callable
from functools import partial

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts_anon.forms import settings_forms
from accounts_anon.identity import saved_visitor, visitor
from accounts_anon.models import Player
from games.calls.forms import FORMS
from games.engine.errors import Refusal
from games.formats import RATED_FORM
from games.gamelog.state import Phase
from games.lobby import gathering, options, rooms
from games.lobby.codes import NoCodeFree
from games.lobby.set_up import SetUp
from games.models import Game
from games.players import rating
from table.scene.company import on_leaving
from table.views.guessing import find_room, note_the_room
from web.pages import turned_away
from web.throttling import count_a_room


@require_POST
def open_room(request: HttpRequest) -> HttpResponse:
    return new_room(request, SetUp(slow="slow" in request.POST))


def new_room(request: HttpRequest, set_up: SetUp, fill_level: str = "") -> HttpResponse:
    rated, press = "unrated" not in request.POST, press_of(request)
    opening = partial(
        rooms.open_room, rated=rated, press=press, set_up=set_up, fill_level=fill_level
    )
    return go_to_a_new_room(request, opening)


def go_to_a_new_room(request: HttpRequest, opening: Callable[[Player], Game]) -> HttpResponse:
    count_a_room(request)
    try:
        game = opening(saved_visitor(request))
    except NoCodeFree as refusal:
        return turned_away(request, "No room is free", refusal.reason, status=503)
    except rooms.TooManyRooms as refusal:
        return turned_away(request, "You have enough rooms open", refusal.reason, status=429)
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
        return turned_away(request, why.title, why.advice, status=why.status)
    if table.seat_of(player) is not None:
        return redirect(table.game)
    context: dict[str, object] = {
        "host": str(table.seats[0]),
        "room": table.game.room,
        "rated": table.game.rated,
    }
    context |= {
        "over_limit": rating.is_over_daily_limit(table, player),
        "game": table.game,
        "form": FORMS[table.game.rules],
        "could_be_rated": table.game.rules == RATED_FORM.name,
        "guests": table.seats[1:],
        "on_leaving": on_leaving(table.format, table.state.rules.seats, settings.CLAIM_AFTER),
    }
    return render(request, "invitation.html", context | {"settings": settings_forms(player)})


@require_POST
def arrange(request: HttpRequest, game_id: str) -> HttpResponse:
    """These are not socket messages, as they change who has which seat, or the whole page."""
    game, player = get_object_or_404(Game, pk=game_id), visitor(request)
    try:
        if "leave" in request.POST:
            gathering.leave(game.id, player)
            return redirect("lobby")
        if way := request.POST.get("way"):
            options.choose(game.id, player, slow=way == "slow", rated=way == "rated")
        elif "fill" in request.POST:
            gathering.fill(game.id, player)
        elif "remove" in request.POST:
            gathering.remove(game.id, player, _guest(request.POST["remove"]))
        else:
            gathering.choose_partner(game.id, player, _guest(request.POST.get("partner", "")))
    except Refusal as refusal:
        if game.phase != Phase.WAITING and "leave" not in request.POST:
            return redirect(game)  # It filled meanwhile, or the press came twice.
        return turned_away(request, "The room is unchanged", refusal.reason, status=409)
    return redirect(game)


def _guest(sent: str) -> int | None:
    return int(sent[:18]) if sent[:18].isdecimal() else None


def press_of(request: HttpRequest) -> str:
    """The lobby's name for a press of one of its buttons, which is the same if it comes twice."""
    press = request.POST.get("press", "")
    return press if re.fullmatch("[0-9a-f]{32}", press) else ""
