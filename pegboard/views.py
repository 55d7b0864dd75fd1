import re

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts_anon.identity import saved_visitor, visitor
from accounts_anon.models import Player
from friends.regulars import regulars_of
from games.engine.cards import PACK, SUITS
from games.gamelog.errors import NotAllowed
from games.models.game import new_game_id
from pegboard import club_games, limits, results, tallies
from pegboard.boards import boards
from pegboard.forms import ID, ResultForm
from pegboard.models import Result
from web.pages import first_error, turned_away
from web.throttling import count_for_both

GAMES_A_PAGE = 50


@require_safe
@never_cache
def board(request: HttpRequest) -> HttpResponse:
    """It has nothing of the player's but their settings, as their device keeps it."""
    suits = [[card for card in PACK if card.suit == suit] for suit in range(len(SUITS))]
    return render(request, "pegboard/board.html", {"boards": boards(), "suits": suits})


@require_safe
@never_cache
def company(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    people = _people_of(player, tallies.games_of(player))
    known = {"people": people, "clubGame": club_games.next_of(player)}
    return JsonResponse(known | {"csrf": get_token(request)})


@require_POST
def take(request: HttpRequest) -> HttpResponse:
    """From the pegboard. A win that was undone is withdrawn."""
    if "withdrawn" in request.POST:
        if re.fullmatch(ID, result_id := request.POST.get("id", "")):
            results.delete(visitor(request), result_id)
    elif not _saved(request, form := ResultForm(request.POST)):
        return JsonResponse({"refused": first_error(form)}, status=422)
    return JsonResponse({})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def all_results(request: HttpRequest) -> HttpResponse:
    form = ResultForm(initial={"id": new_game_id()})
    if request.method == "POST" and _saved(request, form := ResultForm(request.POST)):
        return redirect("board-results")
    games = tallies.games_of(player := visitor(request))
    context = {
        "form": form,
        "people": _people_of(player, games),
        "tallies": tallies.tallies_of(games),
        "games": Paginator(games, GAMES_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "pegboard/results.html", context, status=422 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def one_result(request: HttpRequest, result_id: str) -> HttpResponse:
    player = visitor(request)
    if not (result := Result.objects.filter(pk=result_id, player=player.pk or 0).first()):
        return turned_away(request, "No such game", "It was deleted, or someone else entered it.")
    form = ResultForm.of(result)
    if "delete" in request.POST:
        results.delete(player, result_id)
        return redirect("board-results")
    if request.method == "POST":
        form = ResultForm(request.POST.dict() | {"id": result_id})
        if _saved(request, form):
            return redirect("board-results")
    people = _people_of(player, tallies.games_of(player))
    context = {"form": form, "result": result, "people": people}
    return render(request, "pegboard/result.html", context, status=422 if form.errors else 200)


@require_POST
def answer(request: HttpRequest, result_id: str) -> HttpResponse:
    seen, agrees = request.POST.get("seen", ""), "agree" in request.POST
    try:
        results.answer(visitor(request), result_id, seen, agrees=agrees)
    except NotAllowed as refusal:
        messages.error(request, refusal.reason)
    return redirect("board-results")


def _saved(request: HttpRequest, form: ResultForm) -> bool:
    if not form.is_valid():
        return False
    count_for_both(request, "results", limits.RESULTS_PER_VISITOR, limits.RESULTS_PER_ADDRESS)
    try:
        results.save(saved_visitor(request), form.result())
    except NotAllowed as refusal:
        form.add_error(None, refusal.reason)
    return not form.errors


def _people_of(player: Player, games: list[tallies.Played]) -> list[str]:
    """To choose from: whoever they have played with real cards, and then their regulars."""
    named = (
        [each.other.name] if each.other else [*each.result.opponents, each.result.partner]
        for each in games
    )
    everyone = [
        *(name for names in named for name in names),
        *(e.name for e in regulars_of(player)),
    ]
    return list(dict.fromkeys(filter(None, everyone)))
