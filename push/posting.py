"""One request to a push service (RFC 8030). Nothing here uses the database.

A message is encrypted to its browser (RFC 8291) and signed (RFC 8292). It lives for three days from
when it was due, and `TTL` is what is left of that. If a 400 names the topic, it is sent again at
once without one.
"""

import json
import ssl
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus
from http.client import HTTPException, HTTPSConnection
from pathlib import Path

import certifi
import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.utils import timezone
from django.utils.http import urlsafe_base64_decode

from push import endpoints, keys
from push.models import Message

PATIENCE_SECONDS = 10.0  # to connect, and for each part of the answer


@dataclass(frozen=True, slots=True)
class Answer:
    status: int | None  # None if nothing came
    words: str = ""
    retry_after: str = ""


def post(message: Message) -> Answer:
    """It blocks. The message's subscription must be loaded with it."""
    topic = keys.disguised(message.topic, message.subscription.endpoint)
    answer = _request(message, {"Topic": topic})
    if answer.status == HTTPStatus.BAD_REQUEST and "Topic" in answer.words:
        return _request(message, {})  # Apple's "BadWebPushTopic". A topic is only a saving.
    return answer


def _request(message: Message, topic: dict[str, str]) -> Answer:
    """With `http.client`, which neither respells an address nor follows a redirect."""
    to = message.subscription
    service, path = endpoints.service_of(to.endpoint), "/" + to.endpoint.split("/", 3)[3]
    body = http_ece.encrypt(
        json.dumps(message.payload, ensure_ascii=False).encode(),
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=urlsafe_base64_decode(to.p256dh),
        auth_secret=urlsafe_base64_decode(to.auth),
    )
    headers = topic | {
        "Authorization": keys.authorization(service, settings.PUSH_CONTACT or f"https://{to.site}"),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(max(0, int((message.expires_at - timezone.now()).total_seconds()))),
        "Urgency": "normal",
        "User-Agent": "fifteen-two",
    }
    trust = _trust(settings.PUSH_CA_FILE)
    try:
        with closing(HTTPSConnection(service, timeout=PATIENCE_SECONDS, context=trust)) as line:
            line.request("POST", path, body, headers)
            response = line.getresponse()
            words = response.read(200).decode(errors="replace")
            return Answer(response.status, words, response.getheader("Retry-After", ""))
    except (HTTPException, OSError) as error:
        return Answer(None, type(error).__name__)  # Its own words may quote the endpoint.


@cache
def _trust(ca_file: Path | None) -> ssl.SSLContext:
    """Python on a Mac may know no authorities of its own."""
    return ssl.create_default_context(cafile=ca_file or certifi.where())
