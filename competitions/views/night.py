"""A night, as every member sees it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from competitions.clubs import members
from competitions.display import night as night_page
from competitions.display.luck_chart import luck_chart
from competitions.display.rounds import rounds
from competitions.display.scorecards import scorecards
from competitions.models import Member, Night, Stage
from competitions.nights import luck, nights, seating
from competitions.nights.sheet import Sheet, sheet_of
from competitions.views.access import for_members, nothing_new
from competitions.views.club import around, claims_for


@require_safe
@for_members(Night)
def night(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    if "HX-Request" in request.headers:
        return as_it_stands(request, me, night)
    return render(request, "clubs/night.html", _live(me, night) | around(request, me))


def as_it_stands(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    if request.GET.get("seen") == str(night.revision):
        return nothing_new()
    return render(request, "clubs/live.html", _live(me, night))


@require_safe
@for_members(Night)
def screen(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    if request.GET.get("seen") == str(night.revision) and "HX-Request" in request.headers:
        return nothing_new()
    context = night_page.context(sheet_of(night), me)
    return render(request, "clubs/screen.html", _heading(me, night) | context)


@require_safe
@for_members(Night)
def games(request: HttpRequest, me: Member, night: Night, template: str) -> HttpResponse:
    sheet = sheet_of(night)
    context = {"rounds": rounds(sheet, me, sheet.pairings)}
    return render(request, template, _heading(me, night) | context)


@require_safe
@for_members(Night)
def cards(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    context = {"cards": scorecards(sheet_of(night))}
    return render(request, "clubs/scorecards.html", _heading(me, night) | context)


@require_safe
@for_members(Night)
def luck_and_skill(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    sheet = sheet_of(night)
    evenings = luck.evenings(sheet)
    context = {
        "chart": luck_chart(evenings) if evenings else None,
        "best": evenings[0] if evenings else None,
        "luckiest": max(evenings, key=lambda each: each.cards, default=None),
        "unreviewed": sum(bool(each.game_id and not each.accounts) for each in sheet.games),
    }
    return render(request, "clubs/luck.html", _heading(me, night) | context)


def _heading(me: Member, night: Night) -> dict[str, object]:
    return {"me": me, "club": me.club, "night": night, "about": night_page.about(night)}


def _live(me: Member, night: Night) -> dict[str, object]:
    sheet = sheet_of(night)
    context = _heading(me, night) | night_page.context(sheet, me) | claims_for(me)
    context["has_a_seat"] = night.is_here and me.player and seating.awaiting(me.player)
    if me.is_organiser:
        context["roll"] = _roll_call(sheet, me)
    return context


def _roll_call(sheet: Sheet, me: Member) -> list[tuple[Member, bool]]:
    if sheet.night.stage == Stage.OVER:
        return [(each.member, False) for each in nights.ended_by(sheet)]
    present = {entrant.member_id for entrant in sheet.present}
    return [(each, each.pk in present) for each in members.roll(me.club) if not each.removed]
