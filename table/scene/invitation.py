"""The ways to bring a friend to a private room."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from django.urls import reverse

from games import models
from games.calls.speech import listed

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True, slots=True)
class Invitation:
    code: str
    link: str
    only_works_here: bool


def invitation(code: str, origin: str) -> Invitation:
    link = origin + reverse("invitation", args=[code])
    return Invitation(code, link, urlsplit(origin).hostname in _THIS_MACHINE)


def answers(invitations: list[models.Invitation]) -> tuple[str, ...]:
    """For the host."""
    asked = [each.guest.name for each in invitations if not each.declined_at]
    declined = [each.guest.name for each in invitations if each.declined_at]
    sentences = [f"{listed(asked)} {'are' if asked[1:] else 'is'} invited"] if asked else []
    return (*sentences, *(f"{name} won’t be joining this game" for name in declined))
