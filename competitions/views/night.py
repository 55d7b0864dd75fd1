"""A night, as every member sees it."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from competitions.clubs import claims, members
from competitions.display import night as night_page
from competitions.display.luck_chart import luck_chart
from competitions.display.rounds import rounds, scorecards
from competitions.models import Member, Night, Stage
from competitions.nights import luck, nights, seating
from competitions.nights.sheet import Sheet, sheet_of
from competitions.views.access import for_members, nothing_new, page
from competitions.views.club import around


@require_safe
@for_members(Night)
def night(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    if "HX-Request" in request.headers:
        return as_it_stands(request, me, night)
    return page(request, me, "clubs/night.html", **_live(me, night), **around(request, me))


def as_it_stands(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    if request.GET.get("seen") == str(night.revision):
        return nothing_new()
    return page(request, me, "clubs/live.html", **_live(me, night))


@require_safe
@for_members(Night)
def screen(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    if request.GET.get("seen") == str(night.revision) and "HX-Request" in request.headers:
        return nothing_new()
    return page(request, me, "clubs/screen.html", **night_page.context(sheet_of(night), me))


@require_safe
@for_members(Night)
def games(request: HttpRequest, me: Member, night: Night, template: str) -> HttpResponse:
    sheet = sheet_of(night)
    return page(request, me, template, night=night, rounds=rounds(sheet, me, sheet.pairings))


@require_safe
@for_members(Night)
def cards(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    cards = scorecards(sheet_of(night))
    return page(request, me, "clubs/scorecards.html", night=night, cards=cards)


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
    return page(request, me, "clubs/luck.html", night=night, **context)


def _live(me: Member, night: Night) -> dict[str, object]:
    sheet = sheet_of(night)
    return night_page.context(sheet, me) | {
        "claims": claims.put_to(me),
        "has_a_seat": night.is_here and seating.awaiting(me.player_id),
        "roll": _roll_call(sheet, me) if me.is_organiser else [],
    }


def _roll_call(sheet: Sheet, me: Member) -> list[tuple[Member, bool]]:
    if sheet.night.stage == Stage.OVER:
        return [(each.member, False) for each in nights.ended_by(sheet)]
    present = {entrant.member_id for entrant in sheet.present}
    return [(each, each.pk in present) for each in members.roll(me.club)]
