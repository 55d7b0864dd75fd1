from django.db import models
from django.urls import reverse

from accounts_anon.models import Player
from games.engine.rules import SHORT, STANDARD, Rules
from pegboard.limits import LONGEST_NAME

FORMS = {rules.target: rules for rules in (STANDARD, SHORT)}


class Answer(models.TextChoices):
    CONFIRMED = "confirmed"
    DENIED = "denied"


class Result(models.Model):
    """Of a game with real cards, as `player` tells it."""

    id = models.CharField(max_length=20, primary_key=True, help_text="Made by their device.")
    player = models.ForeignKey(Player, models.PROTECT, related_name="board_results")
    played_on = models.DateField()
    partner = models.CharField(max_length=LONGEST_NAME, blank=True)
    opponents = models.JSONField(help_text="The name of each other side.")
    scores = models.JSONField(help_text="Their own first. The winner's is the game hole.")
    regular = models.ForeignKey(
        Player,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="board_results_against",
        help_text="The only opponent, if that is one of their regulars.",
    )
    answer = models.CharField(max_length=9, choices=Answer, blank=True, help_text="The regular's.")

    class Meta:
        ordering = ["-played_on", "pk"]

    def __str__(self) -> str:
        return "–".join(map(str, self.scores))

    def get_absolute_url(self) -> str:
        return reverse("board-result", args=[self.pk])

    @property
    def form(self) -> Rules:
        return FORMS[max(self.scores)]

    @property
    def as_seen(self) -> str:
        """A form carries this, so that nobody confirms or corrects what they haven't seen."""
        return f"{self.played_on}.{self}.{self.regular_id}"
