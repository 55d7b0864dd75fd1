"""What is kept of a game for its players' records."""

from django.db import models
from django.utils import timezone

from accounts_anon.models import Player
from games.models.game import Game, PlayersRows


class HandRecord(models.Model):
    """What a hand brought one player. It is written as the hand is counted."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="hand_records")
    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    number = models.PositiveSmallIntegerField()
    on_record = models.BooleanField(help_text="Not a replay, nor one that the house bot helped.")
    pegged = models.PositiveSmallIntegerField()
    hand = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Null if uncounted.")
    crib = models.PositiveSmallIntegerField(null=True, blank=True)

    self_count = models.BooleanField(help_text="Whether they are to count it themselves.")
    hand_said = models.PositiveSmallIntegerField(null=True, blank=True)
    crib_said = models.PositiveSmallIntegerField(null=True, blank=True)

    discard_cost = models.FloatField(
        null=True, blank=True, help_text="Points given away. Null until reviewed, or if assisted."
    )
    pegging_cost = models.FloatField(null=True, blank=True)

    objects = PlayersRows.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number", "player"], name="a_hand_counts_once")
        ]

    def __str__(self) -> str:
        return f"hand {self.number} of {self.game_id}"


class Review(models.Model):
    """Expert's review of a finished game."""

    class When(models.IntegerChoices):
        IF_ASKED = 0
        IF_IDLE = 1
        AT_ONCE = 2

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="review")
    by = models.CharField(max_length=32, help_text="The signature of the level that judged it.")
    hands = models.JSONField(default=list, help_text="Each `HandReview` so far.")
    given_away = models.JSONField(
        null=True, blank=True, help_text="Each side's `GivenAway`, once `hands` is added up."
    )
    due_at = models.DateTimeField(
        default=timezone.now, null=True, help_text="When to go on with it; null once it is whole."
    )
    tries = models.PositiveIntegerField(default=0)
    when = models.PositiveSmallIntegerField(choices=When, default=When.AT_ONCE)

    class Meta:
        indexes = [
            models.Index(
                fields=["when", "due_at"],
                condition=models.Q(due_at__isnull=False),
                name="reviews_waiting",
            )
        ]

    def __str__(self) -> str:
        return f"the review of {self.game_id}"
