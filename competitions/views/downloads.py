from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from competitions.files import downloads, season_workbook
from competitions.limits import WORKBOOKS_PER_ADDRESS
from competitions.models import Member, Night, Season
from competitions.nights.sheet import sheet_of
from competitions.views.access import for_members
from web.files import csv_file, file
from web.throttling import count_against


@require_safe
@for_members(Night)
def standings(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    return csv_file(f"{me.club} {night.date} standings", downloads.of_standings(sheet_of(night)))


@require_safe
@for_members(Night)
def games(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    return csv_file(f"{me.club} {night.date} games", downloads.of_games(sheet_of(night)))


@require_safe
@for_members(Season)
def season(request: HttpRequest, me: Member, season: Season) -> HttpResponse:
    return csv_file(f"{me.club} {season}", downloads.of_a_season(season))


@require_safe
@for_members(Season)
def workbook(request: HttpRequest, me: Member, season: Season) -> HttpResponse:
    count_against(WORKBOOKS_PER_ADDRESS, request, "downloads")
    return file(f"{me.club} {season}", "xlsx", season_workbook.of(season), season_workbook.TYPE)
