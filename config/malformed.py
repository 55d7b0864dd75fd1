"""Requests that no browser would send, and that Django would answer with a server error."""

import codecs
from collections.abc import Callable
from typing import IO, Any

from django.core.exceptions import BadRequest
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.template.loader import render_to_string

# What the standard library raises for a header's parameters, or a charset, that make no sense.
_UNREADABLE = (LookupError, TypeError, ValueError)


def refusal(cause: str) -> HttpResponse:
    return HttpResponseBadRequest(render_to_string("400.html", {"cause": cause}))


class Handler(ASGIHandler):
    """The Content-Type is read as the request is made, before any middleware."""

    def create_request(self, scope: Any, body_file: IO[bytes]) -> Any:
        try:
            return super().create_request(scope, body_file)
        except _UNREADABLE:
            return None, refusal("Its Content-Type header is malformed.")


def middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def check(request: HttpRequest) -> HttpResponse:
        # We set no such cookie, and PostgreSQL can't be asked about one.
        for name in [name for name, value in request.COOKIES.items() if "\0" in value]:
            del request.COOKIES[name]
        if not _form_is_readable(request):
            return refusal("Its form is malformed, or isn’t in UTF-8.")
        return get_response(request)

    return check


def _form_is_readable(request: HttpRequest) -> bool:
    """Django's own error pages read the form again, for its CSRF token, and fail in their turn."""
    if request.encoding:
        request.encoding = codecs.lookup(request.encoding).name  # It knows "utf-8" but not "utf8".
    elif request.content_type != "multipart/form-data":
        return True
    try:
        _ = request.body, request.POST  # The body first, which keeps it for a view that wants it.
    except (BadRequest, *_UNREADABLE):
        return False
    return True
