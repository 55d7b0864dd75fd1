import csv

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from competitions import downloads, seasons
from competitions.models import Member, Night, Season
from competitions.sheet import sheet_of
from competitions.views.access import for_members


@require_safe
@for_members(Night)
def standings(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    return _csv(f"{me.club} {night.date} standings", downloads.of_standings(sheet_of(night)))


@require_safe
@for_members(Night)
def games(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    return _csv(f"{me.club} {night.date} games", downloads.of_games(sheet_of(night)))


@require_safe
@for_members(Season)
def season(request: HttpRequest, me: Member, season: Season) -> HttpResponse:
    return _csv(f"{me.club} {season}", downloads.of_a_season(seasons.standings(season)))


def _csv(title: str, rows: downloads.Rows) -> HttpResponse:
    # Without its byte-order mark, Excel would read UTF-8 as its own code page.
    response = HttpResponse("\N{BYTE ORDER MARK}", content_type="text/csv; charset=utf-8")
    name = f"{slugify(title, allow_unicode=True)}.csv"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    csv.writer(response, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return response
