"""Making a token, and finding whose one is."""

import secrets
from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts_anon.identity import hash_of
from accounts_anon.models import Player
from api.limits import TOKENS_PER_PLAYER
from api.models import Token
from games.gamelog.errors import NotAllowed

USE_NOTED_EVERY = timedelta(minutes=1)


class Holder(NamedTuple):
    """Whose a token is."""

    id: int
    is_bot: bool

    @property
    def player(self) -> Player:
        return Player.objects.get(pk=self.id)


@transaction.atomic
def make(player: Player, label: str = "") -> str:
    """The token itself, which can't be had again."""
    if not player.lock_unless_deleted():
        raise NotAllowed("That player has been deleted.")
    if player.tokens.count() >= TOKENS_PER_PLAYER:
        raise NotAllowed(f"{player} already has {TOKENS_PER_PLAYER} tokens. Revoke one first.")
    secret = secrets.token_hex(32)
    player.tokens.create(secret_hash=hash_of(secret), label=label)
    return secret


def holder_of(secret: str) -> Holder | None:
    token, now = Token.objects.filter(secret_hash=hash_of(secret)), timezone.now()
    for player, is_bot, used_at in token.values_list("player", "player__is_bot", "used_at"):
        if used_at is None or now - used_at > USE_NOTED_EVERY:
            token.update(used_at=now)
        return Holder(player, is_bot)
    return None


def in_the_care_of(person: Player) -> QuerySet[Token]:
    """Their own, and their bots'."""
    if person.pk is None:
        return Token.objects.none()
    return Token.objects.filter(Q(player=person) | Q(player__bot__author=person)).order_by("pk")
