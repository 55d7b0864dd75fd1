"""One request to a push service (RFC 8030). Nothing here uses the database.

A message is encrypted to its browser (RFC 8291) and signed (RFC 8292). It lives for three days from
when it was due, and `TTL` is what is left of that. If a 400 names the topic, it is sent again at
once without one.
"""

import json
import ssl
from dataclasses import dataclass
from functools import cache, partial
from http import HTTPStatus
from types import SimpleNamespace
from typing import Any

import certifi
from django.conf import settings
from django.utils import timezone

from push import endpoints, keys
from push.models import Message

PATIENCE_SECONDS = 10.0  # for the whole of a request, however its answer trickles in


@dataclass(frozen=True, slots=True)
class Answer:
    status: int | None  # None if nothing came
    words: str = ""
    retry_after: str = ""


async def post(message: Message) -> Answer:
    """Its subscription must be loaded with it."""
    topic = keys.disguised(message.topic, message.subscription.endpoint)
    answer = await _request(message, {"Topic": topic})
    if answer.status == HTTPStatus.BAD_REQUEST and "Topic" in answer.words:
        return await _request(message, {})  # Apple's "BadWebPushTopic". A topic is only a saving.
    return answer


async def _request(message: Message, headers: dict[str, str]) -> Answer:
    # These take a third of a second to import, and most processes never send.
    from aiohttp import ClientError, ClientSession, ClientTimeout
    from pywebpush import WebPushException, webpush_async
    from yarl import URL

    to = message.subscription
    service = f"https://{endpoints.service_of(to.endpoint)}"
    token = keys.authorization(service, settings.PUSH_CONTACT or f"https://{to.site}")
    async with ClientSession() as session:

        async def direct(endpoint: str, **request: Any) -> Any:
            """pywebpush would respell the address, follow a redirect, and choke on stray bytes."""
            address, trust = URL(endpoint, encoded=True), _trust(settings.PUSH_CA_FILE)
            response: Any = await session.post(address, allow_redirects=False, ssl=trust, **request)
            response.text = partial(response.text, errors="replace")
            return response

        try:
            response = await webpush_async(
                {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                json.dumps(message.payload, ensure_ascii=False),
                ttl=max(0, int((message.expires_at - timezone.now()).total_seconds())),
                headers=headers | {"Urgency": "normal", "Authorization": token},
                timeout=ClientTimeout(total=PATIENCE_SECONDS),
                aiohttp_session=SimpleNamespace(post=direct),
            )
        except WebPushException as refusal:
            words = await refusal.response.text()
            return Answer(refusal.status_code, words[:200], refusal.retry_after or "")
        except (ClientError, TimeoutError) as error:
            return Answer(None, type(error).__name__)  # Its own words may quote the endpoint.
    return Answer(response.status)


@cache
def _trust(ca_file: str) -> ssl.SSLContext:
    """Python on a Mac may know no authorities of its own."""
    return ssl.create_default_context(cafile=ca_file or certifi.where())
