"""Arriving at a night and leaving it. Once it is under way, a page first says what will follow."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from competitions.clubs import leaving, members
from competitions.display.going import going
from competitions.forms.clubs import NamesForm
from competitions.forms.nights import PairForm, SplitForm
from competitions.models import Club, Member, Night, Stage
from competitions.nights import attendance
from competitions.nights.sheet import sheet_of
from competitions.views.access import cleaned, for_members, for_organisers, go_to, page
from competitions.views.night import as_it_stands
from games.gamelog.errors import NotAllowed


@require_http_methods(["GET", "HEAD", "POST"])
@for_members(Night)
def attend(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    if request.method != "POST":
        return _ask_before_going(request, me, night, me, "leave")
    if "leave" not in request.POST:
        attendance.check_in(night, me)
    elif _must_ask(request, night):
        return redirect("attend", night.pk)
    else:
        attendance.check_out(night, me)
    return go_to(request, night)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Night)
def roll_call(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    if "names" in request.POST:
        typed = cleaned(NamesForm(request.POST))
        attendance.check_in_by_name(night, typed["names"], as_guests=typed["guests"])
        return redirect(night)
    sent = request.POST if request.method == "POST" else request.GET
    way = "in" if "in" in sent else "out"
    listed = {str(each.pk): each for each in members.roll(me.club)}
    if (member := listed.get(sent.get(way, ""))) is None:
        raise NotAllowed("That name has just been merged or removed, so nothing was changed.")
    if request.method != "POST":
        if way == "out":
            return _ask_before_going(request, me, night, member, "out")
        return page(request, me, "clubs/arriving.html", night=night, member=member)
    if _must_ask(request, night):
        return go_to(request, reverse("roll-call", args=[night.pk], query={way: member.pk}))
    if way == "in":
        attendance.check_in(night, member, may_reopen=True)
    else:
        attendance.check_out(night, member)
    if "HX-Request" not in request.headers:
        return redirect(night)
    night.refresh_from_db()
    return as_it_stands(request, me, night)


@require_http_methods(["GET", "HEAD", "POST"])
@for_members(Night)
def pairs(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    if request.method != "POST":
        sheet = sheet_of(night)
        context = {"pairs": [each for each in sheet.entrants if each.partner]}
        context["unpaired"] = attendance.unpaired(sheet)
        return page(request, me, "clubs/pairs.html", night=night, **context)
    if "split" in request.POST:
        attendance.split(night, cleaned(SplitForm(request.POST))["split"], by=me)
    elif "by_lot" in request.POST and me.is_organiser:
        attendance.pair_by_lot(night)
    else:
        attendance.pair(night, **cleaned(PairForm(request.POST)), by=me)
    return redirect("pairs", night.pk)


@require_POST
@for_members(Club)
def leave_club(request: HttpRequest, me: Member, club: Club) -> HttpResponse:
    if "sure" not in request.POST and (sheet := attendance.being_played_by(me)):
        return _ask_before_going(request, me, sheet.night, me, "sure")
    leaving.leave(me)
    return redirect("clubs")


def _ask_before_going(
    request: HttpRequest, me: Member, night: Night, member: Member, answer: str
) -> HttpResponse:
    """Its button posts `answer` back to the same address."""
    if night.stage == Stage.OVER:
        return redirect(night)
    context = {"night": night, "member": member, "going": going(sheet_of(night), me, member)}
    return page(request, me, "clubs/going.html", answer=answer, **context)


def _must_ask(request: HttpRequest, night: Night) -> bool:
    """It is decided here, as the page may have been drawn before the night started."""
    return "unasked" in request.POST and night.has_started
