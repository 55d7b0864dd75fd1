"""What only an organiser does to a night."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from competitions import members, nights
from competitions.forms import LastRoundForm, NamesForm, NightForm
from competitions.models import Club, Member, Night, Where
from competitions.sheet import sheet_of
from competitions.views.access import cleaned, count_a_night, for_organisers
from competitions.views.night import as_it_stands
from games.gamelog.errors import NotAllowed


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Club)
def new_night(request: HttpRequest, me: Member, club: Club) -> HttpResponse:
    if still_open := nights.tonight(club):
        return redirect(still_open)
    last = Night.objects.filter(season__club=club).exclude(where=Where.FILE).first()
    form = NightForm(request.POST) if request.method == "POST" else NightForm.like(last)
    if form.is_valid():
        count_a_night(club)
        return redirect(nights.open_night(club, form.night()))
    context = {"me": me, "club": club, "form": form}
    return render(request, "clubs/new_night.html", context, status=422 if form.errors else 200)


@require_POST
@for_organisers(Night)
def roll_call(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    if "names" in request.POST:
        typed = cleaned(NamesForm(request.POST))
        for member in members.add_names(me.club, typed["names"], as_guests=typed["guests"]):
            nights.check_in(night, member)
        return redirect(night)
    for member in members.roll(me.club):
        if str(member.pk) == request.POST.get("in") and not member.removed:
            nights.check_in(night, member)
        elif str(member.pk) == request.POST.get("out"):
            nights.check_out(night, member)
    if "HX-Request" not in request.headers:
        return redirect(night)
    night.refresh_from_db()
    return as_it_stands(request, me, night)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Night)
def run(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    if request.method != "POST":
        now = sheet_of(night).current_round or night.rounds
        context = {"me": me, "club": me.club, "night": night, "now": now}
        context["could_be_last"] = range(max(now - 1, 1), night.rounds)
        return render(request, "clubs/ending.html", context)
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
            nights.end(night)
        case "delete" if "sure" in request.POST:
            nights.delete(night)
            return redirect(me.club)
        case _:
            raise NotAllowed("Nothing was changed. Please press one of the buttons.")
    return redirect(night)
