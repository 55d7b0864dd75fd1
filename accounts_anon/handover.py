"""Carrying a player to another device, by a link that works once and not for long."""

import secrets
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts_anon.identity import hash_of
from accounts_anon.models import Handover, Player

LASTS = timedelta(minutes=10)


def offer(player: Player) -> str:
    """A new token, in place of any that the player had."""
    token = secrets.token_hex(16)
    fields = {"token_hash": hash_of(token), "expires_at": timezone.now() + LASTS}
    Handover.objects.update_or_create(player=player, defaults=fields)
    return token


def offered(token: str) -> Player | None:
    handover = _live(token).select_related("player").first()
    return handover.player if handover else None


def accept(token: str) -> Player | None:
    player = offered(token)
    # Of two browsers that accept at once, only one deletes the row.
    return player if _live(token).delete()[0] else None


def clear_expired() -> None:
    Handover.objects.filter(expires_at__lte=timezone.now()).delete()


def _live(token: str) -> QuerySet[Handover]:
    return Handover.objects.filter(token_hash=hash_of(token), expires_at__gt=timezone.now())
