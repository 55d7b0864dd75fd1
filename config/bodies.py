"""Refusing an oversized request while it arrives. Daphne would hold all of it for Django."""

import json
from typing import Any

from daphne import http_protocol
from twisted.web.http_headers import Headers

from web.limits import LARGEST_BODY

# Hanging up on a sender who is still sending resets the line, and our answer is lost with it.
SECONDS_TO_READ_THE_ANSWER = 2

# JSON, as /verify is the one address that takes more than a few words.
_ANSWER = json.dumps({"error": f"this is over {LARGEST_BODY // 10**6} MB, too large to read"})


class BoundedRequest(http_protocol.WebRequest):  # type: ignore[misc]
    _arrived = 0
    _refused = False

    def __init__(self, *args: Any) -> None:
        # Twisted would parse each form on the event loop, for nobody, and trip on a malformed one.
        super().__init__(*args, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        if length and length > LARGEST_BODY:
            self._refuse()
        else:
            super().gotLength(length)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        if self._refused:
            return
        self._arrived += len(data)
        if self._arrived > LARGEST_BODY:
            self._refuse()
        else:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:  # noqa: N802
        if self._refused:
            self.loseConnection()
        else:
            super().requestReceived(command, path, version)

    def _refuse(self) -> None:
        self._refused = True
        self.requestHeaders.removeHeader("Expect")  # Or Twisted would go on to ask for the body.
        headers = {
            "Connection": ["close"],
            "Content-Type": ["application/json"],
            "Content-Length": [str(len(_ANSWER))],
        }
        self.channel.writeHeaders(b"HTTP/1.1", b"413", b"Content Too Large", Headers(headers))
        self.channel.write(_ANSWER.encode())
        self.channel.callLater(SECONDS_TO_READ_THE_ANSWER, self.loseConnection)


def bound_bodies() -> None:
    """Daphne has no setting for its request class, but looks the name up for each connection."""
    http_protocol.WebRequest = BoundedRequest
