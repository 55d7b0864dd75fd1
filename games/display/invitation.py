"""The ways to bring a friend to a private room."""

from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

import segno
from django.urls import reverse
from django.utils.safestring import SafeString

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True, slots=True)
class Invitation:
    code: str
    link: str
    qr: SafeString
    only_works_here: bool


@lru_cache(maxsize=32)  # The page and then its socket draw it, and the QR code is slow.
def invitation(code: str, origin: str) -> Invitation:
    link = origin + reverse("invitation", args=[code])
    return Invitation(code, link, qr_code(link), urlsplit(origin).hostname in _THIS_MACHINE)


def qr_code(link: str) -> SafeString:
    """Safe as it stands: the link becomes the shape of a path, and none of it text."""
    return SafeString(segno.make_qr(link).svg_inline(omitsize=True, light="#fff", border=3))
