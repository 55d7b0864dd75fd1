from django.db import models
from django.utils import timezone

from accounts_anon.models import Player, ShownAtTables
from ratings import elo

ESTABLISHED_AFTER = 10  # games played out


class Rating(ShownAtTables):
    """Where a player's ledger rows have brought them."""

    player = models.OneToOneField(Player, models.PROTECT, primary_key=True, related_name="rating")
    value = models.FloatField(default=elo.START, db_index=True)
    games = models.PositiveIntegerField(default=0)
    opponents = models.PositiveIntegerField(default=0)
    played_out = models.PositiveIntegerField(default=0, help_text="How many of its games were.")

    # The same again for the leaderboard, from only the games played between two addresses.
    ranked_value = models.FloatField(default=elo.START, db_index=True)
    ranked_games = models.PositiveIntegerField(default=0)
    ranked_played_out = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        """Such as 1512, or 1512? while it is provisional."""
        return f"{self.value:.0f}{'?' if self.is_provisional else ''}"

    @property
    def is_provisional(self) -> bool:
        return self.games < elo.PROVISIONAL_GAMES


class LedgerRow(models.Model):
    """One player's part in one rated game. Its ids are in the order that the games counted."""

    game_id = models.CharField(max_length=20)
    player = models.ForeignKey(Player, models.PROTECT, related_name="ledger", db_index=False)
    opponent = models.ForeignKey(Player, models.PROTECT, related_name="+")
    won = models.BooleanField()
    may_gain = models.BooleanField(help_text="Not if the house bot played much of their game.")
    played_out = models.BooleanField(default=True, help_text="It wasn’t given up early.")
    ranked = models.BooleanField(default=True, help_text="Its players were at two addresses.")
    void = models.BooleanField(default=False, help_text="An operator took it out of the ratings.")
    at = models.DateTimeField(default=timezone.now)

    # These three follow from the rows before, and a rebuild works them out again.
    change = models.FloatField()
    after = models.FloatField()
    ranked_change = models.FloatField(
        null=True,
        blank=True,
        help_text="On the leaderboard; null where it is the same as `change`.",
    )

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["game_id", "player"], name="a_game_counts_once")
        ]
        indexes = [models.Index(fields=["player", "opponent", "at"], name="pair")]

    def __str__(self) -> str:
        return f"{self.change:+.1f} in {self.game_id}"
