from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from competitions import season_table, seasons
from competitions.models import Member, Season
from competitions.views.access import for_members


@require_safe
@for_members(Season)
def season(request: HttpRequest, me: Member, season: Season) -> HttpResponse:
    context = {
        "me": me,
        "club": me.club,
        "season": season,
        "standings": season_table.standings(season),
        "last_day": seasons.last_day(season),
        "nights": season.nights.all(),
        "a_good_night": season_table.A_GOOD_NIGHT,
    }
    return render(request, "clubs/season.html", context)
