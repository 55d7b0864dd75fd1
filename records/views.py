from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts_anon import stakes
from accounts_anon.identity import known_player, visitor, without_the_cookie
from games.bots.cores import STUDY
from games.calls.forms import FORMS
from games.engine.rules import STANDARD
from games.gamelog.bundle import zipped_receipts
from games.players import game_lists
from games.store import reviews
from ratings.as_known import as_known_to
from ratings.graph import graph_of
from ratings.leaderboard import rating_of
from records import deleting, downloads, milestones, progress
from records.display.past import past_game, title_of
from records.statistics import forms_played, statistics
from web import limits
from web.files import csv_file, file
from web.pages import origin_of, turned_away
from web.throttling import at_most, in_a_child


@require_safe
@never_cache
def me(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    page = game_lists.finished(player, request.GET.get("page"))
    unfinished = game_lists.all_unfinished(player, request.GET.get("unfinished"))
    context = {
        "player": player,
        "grade": progress.grade_of(player),
        "wins": milestones.wins(player),
        "firsts": milestones.firsts(player),
        "rating": as_known_to(player, [rating_of(player)])[0],
        "graph": graph_of(player) if player.pk else None,
        "statistics": statistics(player),
        "other_forms": [
            (rules.name, FORMS[rules.name].label, statistics(player, rules))
            for rules in forms_played(player)
            if rules is not STANDARD
        ],
        "being_reviewed": reviews.order_for(player),
        "best_shows": progress.best_shows(player),
        "receipt_files": downloads.in_files(player),
        "unfinished": unfinished,
        "going_on": [(seat.game, title_of(seat)) for seat in unfinished],
        "page": page,
        "past": [past_game(seat) for seat in page],
    }
    return render(request, "me/me.html", context)


@require_safe
@never_cache
@at_most(limits.DOWNLOADS_PER_ADDRESS)
def games(request: HttpRequest) -> HttpResponse:
    if (player := known_player(request.COOKIES)) is None:
        return _nobody_known(request)
    reviews.order_for(player)
    return csv_file("cribbage games", downloads.rows(player, origin_of(request)))


@require_safe
@never_cache
@at_most(limits.DOWNLOADS_PER_ADDRESS)
def receipts(request: HttpRequest) -> HttpResponse:
    if (player := known_player(request.COOKIES)) is None:
        return _nobody_known(request)
    part = downloads.in_files(player).get_page(request.GET.get("part"))
    zipped = in_a_child(
        STUDY, partial(zipped_receipts, downloads.logs_of(list(part), origin_of(request)))
    )
    title = f"cribbage receipts {part.start_index()} to {part.end_index()}"
    return file(title, "zip", zipped, "application/zip")


def _nobody_known(request: HttpRequest) -> HttpResponse:
    advice = (
        "This browser hasn’t played here, so it has no games to download. Use the one that you "
        "play in. A program needs a token, from the page For programmers."
    )
    return turned_away(request, "We don’t know whose games you want", advice, status=403)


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
