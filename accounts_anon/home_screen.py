"""Carrying a player into a copy of the site on a home screen, which may have cookies of its own.

All that such a copy is given is the address at which to start. That is signed and not stored, as
a browser may ask for one with every page.
"""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from django.core.signing import BadSignature, Signer
from django.db.models import QuerySet
from django.utils import timezone

from accounts_anon.models import Browser, Player

LASTS = timedelta(days=7)
_SALT = "home screen"


def offer(browser: str) -> str:
    """A token for whoever that browser stands for by the time that it is used."""
    return Signer(salt=_SALT).sign(f"{browser}:{timezone.now().timestamp()}")


@dataclass(frozen=True, slots=True)
class Offer:
    player: Player
    browser: str
    made_at: datetime

    def is_open(self) -> bool:
        return self._if_open().exists()

    def accept(self) -> bool:
        """It closes every offer that the browser has made so far."""
        return bool(self._if_open().update(installed_at=timezone.now()))

    def _if_open(self) -> QuerySet[Browser]:
        unused = Browser.objects.filter(pk=self.browser).exclude(installed_at__gte=self.made_at)
        return unused if timezone.now() - self.made_at < LASTS else unused.none()


def read(token: str) -> Offer | None:
    """None if it isn't ours, or if its browser stands for nobody."""
    try:
        browser, seconds = Signer(salt=_SALT).unsign(token).split(":")
    except BadSignature:
        return None
    player = Player.objects.filter(browsers=browser).first()
    return Offer(player, browser, datetime.fromtimestamp(float(seconds), UTC)) if player else None
