from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts_anon.identity import visitor
from games.models import Game, Review
from games.store import reviews
from games.store.loading import table_of
from study.reviews.display.decisions import Reading
from study.reviews.display.next_game import next_game
from study.reviews.display.overview import luck_and_skill, overview
from study.reviews.display.replay import replay
from table.from_rows import scene_of
from web import limits
from web.throttling import at_most

PUT_OFF = "Open the review to see whom the cards favoured, and what your choices cost."


@require_safe
@never_cache
@at_most(limits.REVIEW_PER_ADDRESS)
def review(request: HttpRequest, game_id: str) -> HttpResponse:
    table = table_of(get_object_or_404(Game, pk=game_id))
    context: dict[str, object] = {"game": table.game}
    if not table.state.result:
        return render(request, "review/not_yet.html", context, status=409)
    if not reviews.can_be_reviewed(table):
        return render(request, "review/nothing.html", context, status=404)

    stored = reviews.order(table)
    failed = stored.due_at and reviews.given_up().filter(pk=stored.pk).exists()
    if stored.due_at and not failed:
        reviews.hurry(stored)
        context |= {"done": len(stored.hands), "hands": len(table.state.hands)}
        context["retried"] = stored.tries > 2  # The second may only be standing in for a worker.
        return render(request, "review/working.html", context)
    if request.headers.get("HX-Target") == "progress":
        return HttpResponseClientRefresh()
    if failed:
        return render(request, "review/failed.html", context)

    scene = scene_of(table, table.seat_of(visitor(request)))
    reading = Reading(scene, table.state, reviews.read(stored))
    context |= replay(reading, _number(request, "hand"), _number(request, "step"))
    if request.headers.get("HX-Target") == "replay":
        return render(request, "review/replay.html", context)
    context |= overview(reading) | {"next_game": next_game(table, scene)}
    return render(request, "review/review.html", context)


@require_safe
@never_cache
@at_most(limits.REVIEW_PER_ADDRESS)
def summary(request: HttpRequest, game_id: str) -> HttpResponse:
    """The line on luck and skill, for the end of a game; 202 until the review is whole."""
    stored = get_object_or_404(Review.objects.select_related("game"), pk=game_id)
    if stored.due_at and not stored.tries and reviews.is_put_off(stored):
        return HttpResponse(PUT_OFF, content_type="text/plain; charset=utf-8")
    if stored.due_at:
        return HttpResponse(status=202)
    table = table_of(stored.game)
    scene = scene_of(table, table.seat_of(visitor(request)))
    line = luck_and_skill(Reading(scene, table.state, reviews.read(stored)))
    return HttpResponse(line, content_type="text/plain; charset=utf-8")


def _number(request: HttpRequest, name: str) -> int:
    text = request.GET.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 5 else 0
