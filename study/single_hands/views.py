"""Practice and daily hands. A GET shows the hand; the first move is a POST, and stores it."""

from contextlib import suppress

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts_anon.identity import saved_visitor, visitor
from games.bots.levels import DEFAULT_LEVEL, LEVELS
from games.engine.errors import Refusal
from games.play import moves
from games.store import seeds
from study.addresses import solo_address
from study.single_hands import daily, solo
from study.single_hands.forms import DailyForm, PracticeForm
from table.sockets.messages import Malformed, read_message
from table.views.games import table_page
from web.pages import first_error, turned_away
from web.throttling import count_a_game


@require_POST
def fresh_hand(request: HttpRequest) -> HttpResponse:
    level = LEVELS.get(request.POST.get("level", ""), DEFAULT_LEVEL)
    return redirect(solo_address(None, seeds.fresh_seed(), level.name))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def practice(request: HttpRequest) -> HttpResponse:
    form = PracticeForm(request.GET)
    if not form.is_valid():
        return _no_such_hand(request, first_error(form))
    seed, level = form.cleaned_data["seed"], form.cleaned_data["level"]
    if not seed:
        remembered = visitor(request).level or DEFAULT_LEVEL.name
        return redirect(solo_address(None, seeds.fresh_seed(), level or remembered))
    level = level or solo.level_last_played(visitor(request), seed)
    return _show_or_play(request, solo.Solo(LEVELS.get(level, DEFAULT_LEVEL), seed))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def daily_hand(request: HttpRequest) -> HttpResponse:
    if "date" not in request.GET:  # Only the browser knows its player's date.
        return render(request, "study/which_day.html")
    form = DailyForm({"date": request.GET["date"], "utc_offset": request.POST.get("utc_offset")})
    if not form.is_valid():
        return _no_such_hand(request, first_error(form))
    day, offset = form.cleaned_data["date"], form.cleaned_data["utc_offset"]
    if day > daily.today_at(daily.FURTHEST_EAST if offset is None else offset):
        return _no_such_hand(
            request, "A day’s hand is dealt once that day has begun, and not before."
        )
    hand = daily.hand_of(day)
    if hand is None:
        return _no_such_hand(request, "Nobody played on that day, so its hand was never dealt.")
    return _show_or_play(request, hand, offset)


def _show_or_play(
    request: HttpRequest, hand: solo.Solo, utc_offset: int | None = None
) -> HttpResponse:
    if request.method != "POST":
        player = visitor(request)
        return table_page(request, solo.table_for(player, hand), 0, player)
    count_a_game(request)
    # A move that is refused stores nothing. The page that follows shows how things stand.
    with suppress(Refusal), transaction.atomic():
        _play(request, hand, utc_offset)
    return redirect(request.get_full_path())


def _play(request: HttpRequest, hand: solo.Solo, utc_offset: int | None) -> None:
    player = saved_visitor(request)
    on_the_day = False
    if hand.daily and utc_offset is not None:
        on_the_day = daily.is_on_the_day(hand.daily.date, utc_offset)
        player.utc_offset = utc_offset
        player.save(update_fields=["utc_offset"])
    game = solo.begin(player, hand, again="again" in request.POST, on_the_day=on_the_day)
    if text := request.POST.get("move"):
        move = read_message(text, seat=0)
        if not isinstance(move, moves.Request):
            raise Malformed
        moves.submit(game.id, move)


def _no_such_hand(request: HttpRequest, advice: str) -> HttpResponse:
    return turned_away(request, "There is no such hand", advice)
