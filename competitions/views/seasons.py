from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_safe

from competitions.display import bulletins
from competitions.display.season import season_page
from competitions.forms.seasons import SeasonForm, TodayForm
from competitions.models import Club, Member, Season
from competitions.seasons import seasons
from competitions.views.access import cleaned, count_a_night, for_members, for_organisers, page
from games.gamelog.errors import NotAllowed


@require_safe
@for_members(Season)
def season(request: HttpRequest, me: Member, season: Season) -> HttpResponse:
    shown = season_page(season)
    bulletin = bulletins.of_a_season(me.club, season, shown)
    return page(request, me, "clubs/season.html", season=season, shown=shown, bulletin=bulletin)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Club)
def start(request: HttpRequest, me: Member, club: Club) -> HttpResponse:
    is_sent = request.method == "POST"
    form = SeasonForm(request.POST) if is_sent else SeasonForm.after(club.seasons.first())
    form.fields["starts"].required = True
    if form.is_valid():
        count_a_night(club)
        chosen = form.cleaned_data
        try:
            return redirect(seasons.start(club, chosen["season"], today=chosen["today"]))
        except NotAllowed as refusal:
            form.add_error(None, refusal.reason)
    return page(request, me, "clubs/season_form.html", form=form, season=None)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Season)
def change(request: HttpRequest, me: Member, season: Season) -> HttpResponse:
    form = SeasonForm.of(season)
    match request.POST.get("do"):
        case "save":
            form = SeasonForm(request.POST)
            form.fields["name"].initial = season.name
            if form.is_valid():
                try:
                    seasons.change(season, form.cleaned_data["season"], request.POST.get("seen"))
                    return redirect(season)
                except NotAllowed as refusal:
                    form.add_error(None, refusal.reason)
        case "finish":
            seasons.finish(season, **cleaned(TodayForm(request.POST)))
            return redirect(season)
        case "reopen":
            seasons.reopen(season)
            return redirect(season)
        case "delete" if "sure" in request.POST:
            seasons.delete(season)
            return redirect(me.club)
    return page(request, me, "clubs/season_form.html", form=form, season=season)
