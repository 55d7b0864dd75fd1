"""Practice and daily hands. A GET shows the hand; the first move is a POST, and stores it."""

from contextlib import suppress

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts_anon.identity import saved_visitor, visitor
from games.bots.levels import DEFAULT_LEVEL, LEVELS
from games.engine.errors import Refusal
from games.messages import read_message
from games.services import daily, moves, solo
from games.views.forms import DailyForm, PracticeForm
from games.views.table import solo_address, table_page


@require_POST
def fresh_hand(request: HttpRequest) -> HttpResponse:
    level = LEVELS.get(request.POST.get("level", ""), DEFAULT_LEVEL)
    return redirect(solo_address(None, solo.fresh_seed(), level.name))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def practice(request: HttpRequest) -> HttpResponse:
    form = PracticeForm(request.GET)
    if not form.is_valid():
        return _no_such_hand(request, _first_error(form))
    seed, level = form.cleaned_data["seed"], form.cleaned_data["level"]
    if not seed:
        remembered = visitor(request).level or DEFAULT_LEVEL.name
        return redirect(solo_address(None, solo.fresh_seed(), level or remembered))
    level = level or solo.level_last_played(visitor(request), seed)
    return _show_or_play(request, solo.Solo(LEVELS.get(level, DEFAULT_LEVEL), seed))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def daily_hand(request: HttpRequest) -> HttpResponse:
    if "date" not in request.GET:  # Only the browser knows its player's date.
        return render(request, "study/which_day.html")
    form = DailyForm({"date": request.GET["date"], "utc_offset": request.POST.get("utc_offset")})
    if not form.is_valid():
        return _no_such_hand(request, _first_error(form))
    day, offset = form.cleaned_data["date"], form.cleaned_data["utc_offset"]
    if day > daily.today_at(daily.FURTHEST_EAST if offset is None else offset):
        return _no_such_hand(
            request, "A day’s hand is dealt once that day has begun, and not before."
        )
    hand = daily.hand_of(day)
    if hand is None:
        return _no_such_hand(request, "Nobody played on that day, so its hand was never dealt.")
    if offset is None:
        return _show_or_play(request, hand)
    player = saved_visitor(request)
    player.utc_offset = offset
    player.save(update_fields=["utc_offset"])
    return _show_or_play(request, hand, on_the_day=daily.is_on_the_day(day, offset))


def _show_or_play(request: HttpRequest, hand: solo.Solo, on_the_day: bool = False) -> HttpResponse:
    if request.method != "POST":
        player = visitor(request)
        return table_page(request, solo.table_for(player, hand), 0, player)
    again = "again" in request.POST
    game = solo.begin(saved_visitor(request), hand, again=again, on_the_day=on_the_day)
    with suppress(Refusal):  # Such as a second tab's; the page that follows shows how things stand.
        if isinstance(move := read_message(request.POST.get("move"), seat=0), moves.Request):
            moves.submit(game.id, move)
    return redirect(request.get_full_path())


def _first_error(form: Form) -> str:
    return str(next(iter(form.errors.values()))[0])


def _no_such_hand(request: HttpRequest, advice: str) -> HttpResponse:
    why = {"title": "There is no such hand", "advice": advice}
    return render(request, "turned_away.html", {"why": why}, status=404)
