"""The key pair by which push services know this site (VAPID, RFC 8292)."""

import time
from threading import Lock

from cachetools import TTLCache, cached
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode
from py_vapid import Vapid

from push.models import LONGEST_TOPIC

_TOKEN_USED_FOR_SECONDS = 6 * 60 * 60


def private_key() -> ec.EllipticCurvePrivateKey:
    """Derived from a setting, so that every process that shares it signs alike."""
    number = int.from_bytes(_derived("key")) >> 1  # which is always below the curve's order
    return ec.derive_private_key(number, ec.SECP256R1())


def public_key() -> str:
    """As a browser takes it, for `applicationServerKey`."""
    point = private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


@cached(TTLCache(256, _TOKEN_USED_FOR_SECONDS, timer=time.time), lock=Lock())
def authorization(service: str, contact: str) -> str:
    """The header that signs a request. Apple asks that it be renewed at most hourly."""
    expires = int(time.time()) + 2 * _TOKEN_USED_FOR_SECONDS
    claims = {"aud": f"https://{service}", "sub": contact, "exp": expires}
    # Its strict check refuses a home server's name, if that has no dot.
    return str(Vapid(private_key(), {"no-strict": True}).sign(claims)["Authorization"])


def disguised(topic: str, endpoint: str) -> str:
    """The Topic header is not encrypted, and a topic may hold a game's id."""
    return urlsafe_base64_encode(_derived(f"topic {topic} {endpoint}"))[:LONGEST_TOPIC]


def _derived(purpose: str) -> bytes:
    return salted_hmac("push", purpose, settings.PUSH_KEY, algorithm="sha256").digest()
