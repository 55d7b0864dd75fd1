"""Carrying a player to another device, by a link that works for one browser and not for long."""

import secrets
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts_anon.identity import hash_of
from accounts_anon.models import Handover, Player

LASTS = timedelta(minutes=10)
_NAMELESS = "-"


def offer(player: Player) -> str:
    """A new token, in place of any that the player had."""
    token = secrets.token_hex(16)
    fields = {"token_hash": hash_of(token), "expires_at": timezone.now() + LASTS, "accepted_by": ""}
    Handover.objects.update_or_create(player=player, defaults=fields)
    return token


def offered(token: str, browser: str = "") -> Player | None:
    handover = _open_to(browser, token).select_related("player").first()
    return handover.player if handover else None


def accept(token: str, browser: str = "") -> Player | None:
    """The `browser` that accepts a link may do so again: it may never have had our answer."""
    player = offered(token, browser)
    # Of two browsers that accept at once, only one finds the row still open.
    return player if _open_to(browser, token).update(accepted_by=browser or _NAMELESS) else None


def was_accepted_for(token: str, player: Player) -> bool:
    return _live(token).filter(player=player).exclude(accepted_by="").exists()


def clear_expired() -> None:
    Handover.objects.filter(expires_at__lte=timezone.now()).delete()


def _live(token: str) -> QuerySet[Handover]:
    return Handover.objects.filter(token_hash=hash_of(token), expires_at__gt=timezone.now())


def _open_to(browser: str, token: str) -> QuerySet[Handover]:
    return _live(token).filter(accepted_by__in=["", browser])
