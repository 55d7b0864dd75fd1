"""Asking a site's API, and asking again until it answers."""

import json
import logging
import time
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

PATIENCE_SECONDS = 35  # longer than the site keeps a request waiting
RETRY_SECONDS = 1

logger = logging.getLogger(__name__)


class Refused(Exception):
    def __init__(self, status: int, reason: str) -> None:
        self.status = status
        super().__init__("".join(filter(str.isprintable, reason)))


class Site:
    def __init__(self, address: str, token: str) -> None:
        self.address, self._token = address, token
        self._trouble = ""

    def ask(self, method: str, path: str, body: object = None) -> Any:
        while True:
            wait = RETRY_SECONDS
            try:
                answer = self._ask_once(method, path, body)
            except HTTPError as error:
                with error:
                    if error.code != 429 and error.code < 500:
                        raise Refused(error.code, self._reason(error)) from None
                after = error.headers.get("Retry-After", "")
                wait = int(after) if after.isdecimal() else wait
                self._note(f"{self.address} says to wait ({error.code}), so this will try again.")
            except (OSError, HTTPException):
                self._note(f"{self.address} can't be reached, so this will keep trying.")
            except ValueError:
                raise Refused(404, self._no_api) from None
            else:
                self._note("")
                return answer
            time.sleep(wait)

    def _ask_once(self, method: str, path: str, body: object) -> Any:
        data = None if body is None else json.dumps(body).encode()
        url, headers = f"{self.address}/api/v1{path}", {"Content-Type": "application/json"}
        request = Request(url, data, headers, method=method)  # noqa: S310 - it is http or https
        request.add_unredirected_header("Authorization", f"Bearer {self._token}")
        with urlopen(request, timeout=PATIENCE_SECONDS) as response:  # noqa: S310
            return json.load(response)

    def _reason(self, error: HTTPError) -> str:
        if error.url and not error.url.startswith(self.address):
            return f"{self.address} leads to {error.url}; give that site's address"
        try:
            return str(json.load(error)["reason"])
        except (OSError, HTTPException, ValueError, LookupError, TypeError):
            return self._no_api

    @property
    def _no_api(self) -> str:
        return f"{self.address} doesn't answer as a Fifteen Two site does"

    def _note(self, trouble: str) -> None:
        """Once, however many games meet with it."""
        if trouble != self._trouble:
            self._trouble = trouble
            logger.info(trouble or "The site is answering again.")
