"""`/alive`, which a proxy can ask before every request: it needs only the event loop to turn."""

from typing import Any


def with_alive(application: Any) -> Any:
    async def answer(scope: Any, receive: Any, send: Any) -> None:
        if scope["path"] == "/alive":
            await send({"type": "http.response.start", "status": 204})
            await send({"type": "http.response.body"})
        else:
            await application(scope, receive, send)

    return answer
