from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts_anon.identity import known_player
from ratings.as_known import as_known_to
from ratings.leaderboard import GAMES_NEEDED, OPPONENTS_NEEDED, leaders, progress, rating_of
from ratings.models import ESTABLISHED_AFTER


@require_safe
@never_cache
def leaderboard(request: HttpRequest) -> HttpResponse:
    me = known_player(request.COOKIES)
    context = {
        "leaders": as_known_to(me, leaders()),
        "mine": rating_of(me) if me else None,
        "progress": progress(me) if me else None,
        "established_after": ESTABLISHED_AFTER,
        "games_needed": GAMES_NEEDED,
        "opponents_needed": OPPONENTS_NEEDED,
    }
    return render(request, "leaderboard.html", context)
