"""Serving the API's async views, which wait for a game to change, with no thread of their own.

Django gives each request a thread for its signals and middleware, and keeps it until the request
is answered. These views use no cookie, session or template, and reach the database as sockets do,
so they need neither.
"""

import asyncio
from contextlib import suppress
from inspect import iscoroutinefunction
from typing import Any

from django.core.exceptions import RequestAborted
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest
from django.middleware.security import SecurityMiddleware
from django.urls import Resolver404, ResolverMatch, resolve

from config.malformed import Handler


async def _view(request: Any) -> Any:
    request.get_host()  # It refuses one that isn't allowed.
    match = request.resolver_match
    response = _SECURITY.process_request(request) or await match.func(request, **match.kwargs)
    return _SECURITY.process_response(request, response)


_SECURITY = SecurityMiddleware(_view)
_answer: Any = convert_exception_to_response(_view)


def with_async_views(pages: Any) -> Any:
    handler = Handler()

    async def answer(scope: Any, receive: Any, send: Any) -> None:
        if (match := _async_view_at(scope["path"])) is None:
            await pages(scope, receive, send)
            return
        with suppress(RequestAborted), await handler.read_body(receive) as body:
            request, response = handler.create_request(scope, body)
            if request:
                request.resolver_match = match
                response = await _unless_they_hang_up(request, receive)
            response["Content-Length"] = len(response.content)
            response["Cache-Control"] = "no-store"
            await handler.send_response(response, send)

    return answer


def _async_view_at(path: str) -> ResolverMatch | None:
    with suppress(Resolver404):
        if path.startswith("/api/") and iscoroutinefunction((match := resolve(path)).func):
            return match
    return None


async def _unless_they_hang_up(request: HttpRequest, receive: Any) -> Any:
    """Once the body is read, a hang-up is all that can be received."""
    answering, hanging_up = asyncio.create_task(_answer(request)), asyncio.create_task(receive())
    try:
        await asyncio.wait([answering, hanging_up], return_when=asyncio.FIRST_COMPLETED)
        if not answering.done():
            raise RequestAborted
        return answering.result()
    finally:
        answering.cancel()
        hanging_up.cancel()
