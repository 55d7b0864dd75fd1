from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from competitions.display import paper
from competitions.models import Member, Night
from competitions.nights.sheet import Sheet, sheet_of
from competitions.paper import games, totals
from competitions.paper.games import Faults
from competitions.views.access import for_organisers, page


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Night)
def every_game(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    games.make_sure_it_is_on_paper(night)
    faults = Faults()
    if request.method == "POST":
        try:
            saved = games.enter(night, me, request.POST.dict())
            messages.success(request, f"{saved} game{' was' if saved == 1 else 's were'} saved.")
            return _saved(night)
        except Faults as found:
            faults = found
    sheet = sheet_of(night)
    if sheet.has_only_totals:
        return redirect("card-totals", night.pk)
    grid, seen = paper.of_games(sheet, faults), games.as_seen(sheet)
    return _page(request, me, "clubs/paper_games.html", sheet, faults, grid=grid, seen=seen)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Night)
def only_totals(request: HttpRequest, me: Member, night: Night) -> HttpResponse:
    games.make_sure_it_is_on_paper(night)
    faults = Faults()
    if request.method == "POST":
        try:
            totals.enter(night, request.POST.dict())
            return _saved(night)
        except Faults as found:
            faults = found
    sheet = sheet_of(night)
    grid, seen = paper.of_totals(sheet, faults), totals.as_seen(sheet)
    return _page(request, me, "clubs/paper_totals.html", sheet, faults, grid=grid, seen=seen)


def _saved(night: Night) -> HttpResponse:
    """That page has the browser forget its draft."""
    return redirect(f"{night.get_absolute_url()}?saved")


def _page(
    request: HttpRequest, me: Member, template: str, sheet: Sheet, faults: Faults, **more: object
) -> HttpResponse:
    response = page(request, me, template, night=sheet.night, sheet=sheet, faults=faults, **more)
    response.status_code = 422 if faults.by_box else 200
    return response
