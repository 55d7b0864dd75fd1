"""Carrying a player into a copy of the site on a home screen, which may have cookies of its own.

All that such a copy is given is the address at which to start. That is signed and not stored, as
a browser may ask for one with every page. The signature only vouches for its date. What lets the
copy in is a secret made from the browser's cookie, so a backup and its key can't forge one.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from django.core.signing import BadSignature, Signer
from django.db.models import QuerySet
from django.utils import timezone

from accounts_anon.identity import hash_of, home_screen_secret, presented_browser
from accounts_anon.models import Browser, Player

LASTS = timedelta(days=7)
_SALT = "home screen"


def offer(cookies: Mapping[str, str]) -> str:
    """A token for whoever that browser stands for by the time that it is used."""
    secret = home_screen_secret(cookies)
    # A browser that release 0.1.0 stored has no hash until now, as only its cookie can give one.
    unhashed = Browser.objects.filter(pk=presented_browser(cookies), home_screen_hash="")
    if unhashed.exists():  # A write for every manifest would queue behind the moves.
        unhashed.update(home_screen_hash=hash_of(secret))
    return Signer(salt=_SALT).sign(f"{secret}:{timezone.now().timestamp()}")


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
        secret, seconds = Signer(salt=_SALT).unsign(token).split(":")
    except BadSignature:
        return None
    browser = Browser.objects.filter(home_screen_hash=hash_of(secret)).first()
    made_at = datetime.fromtimestamp(float(seconds), UTC)
    return Offer(browser.player, browser.pk, made_at) if browser else None
