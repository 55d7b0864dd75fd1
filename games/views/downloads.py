from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts_anon.identity import visitor
from games import limits
from games.gamelog.bundle import zipped_receipts
from games.players import downloads
from games.study import reviews
from games.views.files import csv_file, file
from games.views.throttling import at_most, study


@require_safe
@never_cache
@at_most(limits.DOWNLOADS_PER_ADDRESS)
def games(request: HttpRequest) -> HttpResponse:
    reviews.order_for(player := visitor(request))
    return csv_file("cribbage games", downloads.rows(player, _origin(request)))


@require_safe
@never_cache
@at_most(limits.DOWNLOADS_PER_ADDRESS)
def receipts(request: HttpRequest) -> HttpResponse:
    part = downloads.in_files(visitor(request)).get_page(request.GET.get("part"))
    zipped = study(partial(zipped_receipts, downloads.logs_of(list(part), _origin(request))))
    title = f"cribbage receipts {part.start_index()} to {part.end_index()}"
    return file(title, "zip", zipped, "application/zip")


def _origin(request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host()}"
