"""The key pair by which push services know this site (VAPID, RFC 8292)."""

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

from push.models import LONGEST_TOPIC


def private_key() -> ec.EllipticCurvePrivateKey:
    """Derived from a setting, so that every process that shares it signs alike."""
    number = int.from_bytes(_derived("key")) >> 1  # which is always below the curve's order
    return ec.derive_private_key(number, ec.SECP256R1())


def public_key() -> str:
    """As a browser takes it, for `applicationServerKey`."""
    point = private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def disguised(topic: str, endpoint: str) -> str:
    """The Topic header is not encrypted, and a topic may hold a game's id."""
    return urlsafe_base64_encode(_derived(f"topic {topic} {endpoint}"))[:LONGEST_TOPIC]


def _derived(purpose: str) -> bytes:
    return salted_hmac("push", purpose, settings.PUSH_KEY, algorithm="sha256").digest()
