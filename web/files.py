"""Responses that a browser saves."""

import csv
from collections.abc import Iterable

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify


def csv_file(title: str, rows: Iterable[Iterable[object]]) -> HttpResponse:
    # Without its byte-order mark, Excel would read UTF-8 as its own code page.
    response = file(title, "csv", "\N{BYTE ORDER MARK}", "text/csv; charset=utf-8")
    csv.writer(response, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return response


def file(title: str, ending: str, content: str | bytes, content_type: str) -> HttpResponse:
    name = f"{slugify(title, allow_unicode=True)}.{ending}"
    disposition = content_disposition_header(True, name) or ""
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
