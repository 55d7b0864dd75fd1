from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts_anon.identity import visitor
from games.bots.cores import STUDY
from games.gamelog.bundle import zipped_receipts
from games.store import reviews
from records import downloads
from web import limits
from web.files import csv_file, file
from web.throttling import at_most, in_a_child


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
    zipped = in_a_child(
        STUDY, partial(zipped_receipts, downloads.logs_of(list(part), _origin(request)))
    )
    title = f"cribbage receipts {part.start_index()} to {part.end_index()}"
    return file(title, "zip", zipped, "application/zip")


def _origin(request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host()}"
