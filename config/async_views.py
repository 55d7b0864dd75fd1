"""Serving the API's async views, which wait for a game to change, with no thread of their own.

Django gives each request a thread for its signals and middleware, and keeps it until the request
is answered. These views use no cookie, session or template, and so need almost none of that.
"""

from inspect import iscoroutinefunction
from typing import Any

from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponseBase
from django.middleware.security import SecurityMiddleware
from django.urls import Resolver404, resolve

from config.malformed import Handler


async def _view(request: HttpRequest) -> Any:
    request.get_host()  # It refuses one that isn't allowed.
    match = request.resolver_match = resolve(request.path_info)
    return await match.func(request, *match.args, **match.kwargs)


class AsyncViews(Handler):
    _security = SecurityMiddleware(_view)
    _answer: Any = staticmethod(convert_exception_to_response(_view))

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        await self.handle(scope, receive, send)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        response = self._security.process_request(request) or await self._answer(request)
        response["Content-Length"], response["Cache-Control"] = len(response.content), "no-store"
        return self._security.process_response(request, response)


def with_async_views(pages: Any) -> Any:
    views = AsyncViews()

    async def answer(scope: Any, receive: Any, send: Any) -> None:
        await (views if _is_async(scope["path"]) else pages)(scope, receive, send)

    return answer


def _is_async(path: str) -> bool:
    try:
        return path.startswith("/api/") and iscoroutinefunction(resolve(path).func)
    except Resolver404:
        return False
