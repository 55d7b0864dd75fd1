"""What becomes of tokens and bots when a player is given up, or deleted."""

from django.dispatch import receiver
from django.urls import reverse

from accounts_anon import stakes
from accounts_anon.models import Player
from accounts_anon.signals import erased
from api import bots
from api.models import Bot


@receiver(stakes.asked)
def name_their_bots(player: Player, **_: object) -> list[stakes.Stake]:
    theirs = player.bots.select_related("player")
    return [stakes.Stake(f"Your bot {bot.player.name}", reverse("developers")) for bot in theirs]


@receiver(erased)
def forget(player: Player, **_: object) -> None:
    player.tokens.all().delete()
    Bot.objects.filter(player=player).delete()
    for bot in player.bots.all():
        bots.delete(bot)
