"""The ways to bring a friend to a private room."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from django.urls import reverse

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True, slots=True)
class Invitation:
    code: str
    link: str
    only_works_here: bool


def invitation(code: str, origin: str) -> Invitation:
    link = origin + reverse("invitation", args=[code])
    return Invitation(code, link, urlsplit(origin).hostname in _THIS_MACHINE)
