from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from competitions.forms import SeasonForm
from competitions.models import Member, Season
from competitions.seasons import season_table, seasons
from competitions.views.access import cleaned, for_members, for_organisers, page


@require_safe
@for_members(Season)
def season(request: HttpRequest, me: Member, season: Season) -> HttpResponse:
    context = {
        "season": season,
        "standings": season_table.standings(season),
        "last_day": seasons.last_day(season),
        "nights": season.nights.all(),
        "a_good_night": season_table.A_GOOD_NIGHT,
    }
    return page(request, me, "clubs/season.html", **context)


@require_POST
@for_organisers(Season)
def change(request: HttpRequest, me: Member, season: Season) -> HttpResponse:
    seasons.change(season, **cleaned(SeasonForm(request.POST)), seen=request.POST.get("seen"))
    return redirect(season)
