"""What only an organiser does to a night."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from competitions.forms.nights import BY_DATE, ChangeNightForm, LastRoundForm, NightForm
from competitions.forms.results import BigHandForm
from competitions.honours import BIG_HANDS
from competitions.models import Club, Member, Night, Stage, Where
from competitions.names import alphabetical
from competitions.nights import attendance, big_hands, editing, nights, seating
from competitions.nights.sheet import sheet_of
from competitions.views.access import cleaned, count_a_night, for_organisers, page
from games.gamelog.errors import NotAllowed


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Club)
def new_night(request: HttpRequest, me: Member, club: Club) -> HttpResponse:
    last = club.nights.filter(where__in=(Where.BOARDS, Where.HERE), title="").first()
    form = NightForm(request.POST) if request.method == "POST" else NightForm.like(last)
    if form.is_valid():
        count_a_night(club)
        night = form.night()
        night.stage = Stage.SIGN_UP if "ahead" in request.POST else Stage.CHECK_IN
        try:
            return redirect(nights.open_night(club, night))
        except NotAllowed as refusal:
            form.add_error(None, refusal.reason)
    return page(request, me, "clubs/night_form.html", form=form)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Night)
def change(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    sent = request.POST if request.method == "POST" else None
    form = ChangeNightForm(night, list(me.club.seasons.all()), sent)
    if form.is_valid():
        by_date, seen = form.cleaned_data["season"] == BY_DATE, request.POST.get("seen")
        try:
            editing.change(night, form.choices(), form.chosen_season(), by_date=by_date, seen=seen)
            return redirect(night)
        except NotAllowed as refusal:
            form.add_error(None, refusal.reason)
    return page(request, me, "clubs/night_form.html", form=form, night=night)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Night)
def note_big_hands(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    if request.method == "POST":
        big_hands.note(night, **cleaned(BigHandForm(request.POST)))
        return redirect("big-hands", night.pk)
    sheet = sheet_of(night)
    everyone = sorted(sheet.everyone, key=lambda each: alphabetical(each.member.name))
    context = {"everyone": everyone, "seen": big_hands.as_seen(sheet), "sizes": sorted(BIG_HANDS)}
    return page(request, me, "clubs/big_hands.html", night=night, **context)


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
        case "open-check-in":
            nights.open_check_in(night)
        case "check-in-the-expected":
            attendance.check_in_the_expected(night)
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
    seats_them = night.is_here and request.POST["do"] in ("start", "playoffs", "go-on")
    return redirect((seats_them and seating.awaiting(me.player_id)) or night)
