from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from competitions import seasons
from competitions.models import Member, Season
from competitions.views.access import for_members


@require_safe
@for_members(Season)
def season(request: HttpRequest, me: Member, season: Season) -> HttpResponse:
    context = {
        "me": me,
        "club": me.club,
        "season": season,
        "standings": seasons.standings(season),
        "nights": season.nights.all(),
        "a_good_night": seasons.A_GOOD_NIGHT,
    }
    return render(request, "clubs/season.html", context)
