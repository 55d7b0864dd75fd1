from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts_anon.forms import settings_forms
from accounts_anon.identity import known_player, visitor
from accounts_anon.models import Player
from games.gamelog.receipt import receipt as write_receipt
from games.gamelog.state import Phase
from games.models import Game
from games.play import presence
from games.players.game_lists import turns_waiting
from games.store import loading
from games.store.table import Table
from table.scene.board import face
from table.screen import Screen, WatchersScreen
from table.sockets.messages import PHRASES
from table.watchers import NoWatchers
from web.limits import LONGEST_REMARK
from web.pages import origin_of


@require_safe
@never_cache
def game(request: HttpRequest, game_id: str) -> HttpResponse:
    table = _table_or_404(game_id)
    player = visitor(request)
    seat = table.seat_of(player)
    if seat is None and table.state.phase is Phase.WAITING and table.game.room:
        return redirect(table.game.room)  # The host sent the address in their address bar.
    if table.is_closed_to(player):
        return _no_watching(request, may_change=True)
    if seat is not None and request.method == "GET":
        presence.has_seen_the_end(table.seats[seat])
    return table_page(request, table, seat, player)


@require_safe
@never_cache
def watch(request: HttpRequest, game_id: str) -> HttpResponse:
    table = _table_or_404(game_id)
    if not table.can_be_watched:
        return _no_watching(request, may_change=table.format.company.watchers)
    context = _frame(table) | {
        "parts": WatchersScreen().update(table),
        "is_watching": True,
        "seated": False,
        "settings": settings_forms(visitor(request)),
    }
    return render(request, "game.html", context)


def _table_or_404(game_id: str) -> Table:
    try:
        return loading.load(game_id)
    except Game.DoesNotExist:
        raise Http404 from None


def _no_watching(request: HttpRequest, *, may_change: bool = False) -> HttpResponse:
    why = {"title": "There is no watching here", "advice": NoWatchers.reason}
    page = "kept_out.html" if may_change else "turned_away.html"
    return render(request, page, {"why": why}, status=403)


@require_safe
@never_cache
def seat(request: HttpRequest, game_id: str) -> HttpResponse:
    """For a page whose socket was refused: whether it is worth trying again."""
    held = loading.seat_of_browser(game_id, request.COOKIES)
    return HttpResponse(status=403 if held is None else 204)


def table_page(
    request: HttpRequest, table: Table, seat: int | None, player: Player
) -> HttpResponse:
    screen = Screen(seat, origin=origin_of(request))
    context = _frame(table) | {
        "parts": screen.update(table),
        "is_guided": table.format.coaching.guide is not None,
        "level": table.seats[-1].level,
        "has_company": table.state.rules.seats > 2 and len(table.people) > 1,
        "phrases": PHRASES,
        "longest_remark": LONGEST_REMARK,
        "is_watching": False,
        "seated": seat is not None,
        "settings": settings_forms(player),
    }
    if table.format.timing.calls_to_turns and seat is not None:
        context["other_turns_waiting"] = turns_waiting(player, besides=table.game)
    return render(request, "game.html", context)


def _frame(table: Table) -> dict[str, object]:
    rules = table.state.rules
    return {"game": table.game, "format": table.format, "rules": rules, "face": face(rules)}


@require_safe
@never_cache
def receipt(request: HttpRequest, game_id: str) -> HttpResponse:
    table = _table_or_404(game_id)
    if table.is_closed_to(known_player(request.COOKIES)):
        return _no_watching(request)
    return JsonResponse(receipt_for(request, table), json_dumps_params={"indent": 1})


def receipt_for(request: HttpRequest, table: Table) -> dict[str, object]:
    address = request.build_absolute_uri(table.game.get_absolute_url())
    return write_receipt(table.state, [str(seat) for seat in table.seats], address)
