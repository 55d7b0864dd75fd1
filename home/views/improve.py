from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts_anon.identity import visitor
from games.bots.ladder import EXPERTS_AVERAGES
from games.formats import named_where
from games.players import game_lists
from games.store import reviews
from records import progress
from records.display.averages import beside_experts
from records.display.costs import costs_over_time
from records.display.past import past_game
from study.drills import drills

REVIEWS_LISTED = 3


@require_safe
@never_cache
def improve(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    reviewed = game_lists.all_finished(player).filter(
        game__format__in=named_where(lambda kind: kind.record.reviewed), game__winner__isnull=False
    )
    context = {
        "grade": progress.grade_of(player),
        "being_reviewed": reviews.order_for(player),
        "mistakes": drills.mistakes(player),
        "recent": [past_game(seat) for seat in reviewed[:REVIEWS_LISTED]],
        "costs": costs_over_time(progress.costs(player)),
        "averages": (averages := progress.averages(player)),
        "beside_experts": beside_experts(averages),
        "experts_games": EXPERTS_AVERAGES.games,
    }
    return render(request, "improve.html", context)
