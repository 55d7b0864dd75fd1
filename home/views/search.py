from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from accounts_anon.identity import saved_visitor
from games.bots.levels import DEFAULT_LEVEL, LEVELS
from games.lobby import queue, starting
from games.models import Game
from web.throttling import count_a_game


@require_POST
def find_opponent(request: HttpRequest) -> HttpResponse:
    count_a_game(request)
    return redirect(queue.search(saved_visitor(request)))


@require_POST
def cancel(request: HttpRequest, game_id: str) -> HttpResponse:
    player = saved_visitor(request)
    game = get_object_or_404(Game, pk=game_id, public=True, seats__player=player)
    if not queue.cancel(game.id):
        game.refresh_from_db()
        return redirect(game.sequel or game)
    if "computer" in request.POST:
        count_a_game(request)
        return redirect(starting.play_computer(player, LEVELS.get(player.level, DEFAULT_LEVEL)))
    return redirect("lobby")
