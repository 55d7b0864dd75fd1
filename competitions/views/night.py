"""A night, as every member sees it."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from competitions.clubs import claims, members
from competitions.display import bulletins
from competitions.display import night as night_page
from competitions.display.bracket import brackets
from competitions.display.honours import tallied
from competitions.display.luck_chart import luck_chart
from competitions.display.night import Called
from competitions.display.rounds import rounds, scorecards
from competitions.honours import honours_of
from competitions.models import Member, Night, Stage
from competitions.nights import attendance, luck, seating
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
    sheet = sheet_of(night)
    boards = [] if night.is_here else night_page.at_the_boards(sheet, me)
    return page(request, me, "clubs/screen.html", boards=boards, **night_page.context(sheet, me))


@require_safe
@for_members(Night)
def games(request: HttpRequest, me: Member, night: Night, template: str) -> HttpResponse:
    sheet = sheet_of(night)
    context = {"rounds": rounds(sheet, me, sheet.pairings), "brackets": brackets(sheet)}
    return page(request, me, template, night=night, **context)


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
    honours, is_over = tallied(honours_of(night.entrants.all())), night.stage == Stage.OVER
    return night_page.context(sheet, me) | {
        "honours": honours,
        "bulletin": bulletins.of_a_night(me.club, sheet, honours) if is_over else None,
        "claims": claims.put_to(me),
        "has_a_seat": night.is_here and seating.awaiting(me.player_id),
        "roll": _roll_call(sheet, me) if me.is_organiser else [],
    }


def _roll_call(sheet: Sheet, me: Member) -> list[Called]:
    if sheet.night.stage == Stage.OVER:
        return [Called(each.member) for each in attendance.ended_by(sheet)]
    return night_page.roll_call(sheet, members.roll(me.club))
