from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from competitions.files import downloads
from competitions.models import Member, Night, Season
from competitions.nights.sheet import sheet_of
from competitions.seasons import season_table
from competitions.views.access import for_members
from web.files import csv_file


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
    return csv_file(f"{me.club} {season}", downloads.of_a_season(season_table.standings(season)))
