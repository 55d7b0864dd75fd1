from django.db import models
from django.utils import timezone

from accounts_anon.models import Player


class Token(models.Model):
    """It stands for a player. Only its hash is kept, so a backup lets no program in."""

    player = models.ForeignKey(Player, models.PROTECT, related_name="tokens")
    secret_hash = models.CharField(max_length=64, unique=True)
    label = models.CharField(max_length=40, blank=True)
    made_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True, blank=True, help_text="To the minute.")

    def __str__(self) -> str:
        return f"token {self.pk}"


class Bot(models.Model):
    player = models.OneToOneField(Player, models.PROTECT, primary_key=True, related_name="bot")
    author = models.ForeignKey(
        Player,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="bots",
        help_text="Null if an operator made it.",
    )
    name_key = models.TextField(unique=True, help_text="So that no two names look alike.")
    forms = models.JSONField(default=list, help_text="Those in which it takes challenges.")
    listed_until = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return str(self.player)
