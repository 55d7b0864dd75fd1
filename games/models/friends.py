"""What passes between people who know each other."""

from django.db import models
from django.utils import timezone

from accounts_anon.models import Player
from games.models.game import Game
from web.limits import LONGEST_REMARK


class Remark(models.Model):
    """Something that a player typed at a table."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, related_name="remarks")
    words = models.CharField(max_length=LONGEST_REMARK)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"a remark at {self.game_id}"


class Invitation(models.Model):
    """To a regular, from the host of a room that is waiting."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="invitations", db_index=False)
    guest = models.ForeignKey(Player, models.CASCADE, related_name="+")
    place = models.PositiveSmallIntegerField(help_text="Where they last sat, from the host's seat.")
    declined_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["place"]
        constraints = [models.UniqueConstraint(fields=["game", "guest"], name="one_invitation")]

    def __str__(self) -> str:
        return f"an invitation to {self.game_id}"


class Parting(models.Model):
    """One player has removed another from their regulars. It has a row for each of them."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="partings")
    other = models.ForeignKey(Player, models.CASCADE, related_name="+")
    at = models.DateTimeField(default=timezone.now, help_text="A later game undoes it.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "other"], name="one_parting")]

    def __str__(self) -> str:
        return f"a parting of {self.player}"
