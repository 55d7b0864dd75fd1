"""What only an organiser does to a night."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from competitions.forms import LastRoundForm, NightForm
from competitions.models import Club, Member, Night, Where
from competitions.nights import nights
from competitions.nights.sheet import sheet_of
from competitions.views.access import cleaned, count_a_night, for_organisers, page
from games.gamelog.errors import NotAllowed


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Club)
def new_night(request: HttpRequest, me: Member, club: Club) -> HttpResponse:
    if request.method != "POST" and (still_open := nights.tonight(club)):
        return redirect(still_open)
    last = Night.objects.filter(season__club=club).exclude(where=Where.FILE).first()
    form = NightForm(request.POST) if request.method == "POST" else NightForm.like(last)
    if form.is_valid():
        count_a_night(club)
        return redirect(nights.open_night(club, form.night()))
    return page(request, me, "clubs/new_night.html", form=form)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Night)
def run(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    if request.method != "POST":
        sheet = sheet_of(night)
        now = sheet.current_round or night.rounds
        context = {"night": night, "now": now}
        context["unconfirmed"] = sum(each.winner is not None for each in sheet.to_play)
        context["could_be_last"] = range(max(now - 1, 1), night.rounds)
        return page(request, me, "clubs/ending.html", **context)
    match request.POST.get("do"):
        case "start":
            nights.start(night)
        case "hold" | "go-on" as do:
            nights.hold(night, on_hold=do == "hold")
        case "playoffs":
            nights.start_the_playoffs(night)
        case "cut-short":
            nights.cut_short(night, cleaned(LastRoundForm(request.POST))["last"])
        case "end":
            nights.end(night, request.POST.get("seen"))
        case "delete" if "sure" in request.POST:
            nights.delete(night, request.POST.get("seen"))
            return redirect(me.club)
        case _:
            raise NotAllowed("Nothing was changed. Please press one of the buttons.")
    return redirect(night)
