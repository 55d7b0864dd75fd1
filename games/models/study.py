"""Single hands, and drills."""

from django.db import models

from accounts_anon.models import Player
from games.models.game import Game, PlayersRows, choices_of
from games.positions.drills import Kind


class DailyHand(models.Model):
    """Made when its date is first asked for, so that nobody can know it sooner."""

    date = models.DateField(primary_key=True)
    master = models.CharField(max_length=64)

    def __str__(self) -> str:
        return f"the daily hand of {self.date}"


class Attempt(models.Model):
    """A player's go at a practice seed, or at a daily hand."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="attempt")
    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts")
    seed = models.CharField(max_length=200, blank=True)
    daily = models.ForeignKey(DailyHand, models.PROTECT, null=True, blank=True)
    first = models.BooleanField(default=True, help_text="Only a first attempt is on the record.")
    on_the_day = models.BooleanField(default=False, help_text="By the player's own calendar.")
    discard = models.CharField(max_length=5, blank=True, help_text="Once it is counted.")

    objects = PlayersRows.as_manager()

    def __str__(self) -> str:
        return "Daily hand" if self.daily_id else "Practice hand"


class Drill(models.Model):
    """A question that a player has answered, or a mistake from one of their games."""

    player = models.ForeignKey(Player, models.PROTECT, related_name="drills", db_index=False)
    kind = models.CharField(max_length=16, choices=choices_of(Kind))
    question = models.CharField(max_length=200, help_text="The query of its address.")
    from_a_game = models.BooleanField(default=False)
    right = models.BooleanField(null=True, blank=True, help_text="Their last answer that counted.")
    met_at = models.DateTimeField(help_text="When they gave that, or else made the mistake.")
    due_at = models.DateTimeField(
        null=True, blank=True, help_text="When it comes back; null if it never will."
    )
    stability = models.FloatField(null=True, blank=True, help_text="As FSRS reckons it.")
    difficulty = models.FloatField(null=True, blank=True)

    objects = PlayersRows.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "question"], name="one_drill")]

    def __str__(self) -> str:
        return f"a drill of {self.player}"
