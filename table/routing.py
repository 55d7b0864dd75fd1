"""The sockets' routes, and who is let through to them."""

from typing import Any

from channels.middleware import BaseMiddleware
from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from channels.sessions import CookieMiddleware
from django.urls import re_path

from games.models import GAME_ID
from table.sockets.seat import MOVING, TableConsumer
from table.sockets.watcher import WatcherConsumer


class SameOriginOnly(BaseMiddleware):
    """Refuse a socket that another site's page opens: it would carry the player's cookie.

    Channels' own validator lets every origin in while ALLOWED_HOSTS is "*", as it is by default.
    """

    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        headers = dict(scope["headers"])
        host = headers.get(b"host", b"").lower()
        same = headers.get(b"origin", b"").lower() in (b"http://" + host, b"https://" + host)
        application: Any = self.inner if same else WebsocketDenier()
        return await application(scope, receive, send)


def after_the_moves(pages: Any) -> Any:
    """A page shares the interpreter with the tables, and its reader is in less of a hurry."""

    async def giving_way(scope: Any, receive: Any, send: Any) -> None:
        await MOVING.let_pass()
        await pages(scope, receive, send)

    return giving_way


ROUTES = {
    rf"^g/{GAME_ID}/socket$": TableConsumer,
    rf"^g/{GAME_ID}/watch/socket$": WatcherConsumer,
}


def sockets_for(consumers: dict[str, Any]) -> SameOriginOnly:
    routes = (consumers | {r"": WebsocketDenier}).items()
    router = URLRouter([re_path(route, consumer.as_asgi()) for route, consumer in routes])
    return SameOriginOnly(CookieMiddleware(router))
