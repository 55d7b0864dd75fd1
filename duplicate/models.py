from dataclasses import replace

from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts_anon.models import Player
from competitions.models import Club, Member, Night
from competitions.names import LONGEST_NAME
from duplicate.cards import SameCards
from games.engine.rules import RULES
from games.models import Game
from games.models.game import PlayersRows, new_game_id


class DuplicateNight(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="duplicate_nights")
    title = models.CharField(max_length=LONGEST_NAME, blank=True)
    date = models.DateField()
    closes_at = models.DateTimeField(help_text="A game that ends later doesn't count.")
    counts_in_season = models.BooleanField(default=False)
    is_settled = models.BooleanField(default=False, help_text="Closed, with every review in.")
    in_the_season = models.OneToOneField(
        Night, models.SET_NULL, null=True, blank=True, related_name="+"
    )

    class Meta:
        ordering = ["-closes_at"]
        indexes = [
            models.Index(
                fields=["closes_at"], condition=models.Q(is_settled=False), name="to_settle"
            )
        ]

    def __str__(self) -> str:
        return self.title or "Duplicate night"

    def get_absolute_url(self) -> str:
        return reverse("duplicate-night", args=[self.club_id, self.pk])

    @property
    def is_open(self) -> bool:
        return timezone.now() < self.closes_at


class Challenge(models.Model):
    """Deals to be played by several people. `master` and `par` would give them away."""

    id = models.CharField(max_length=20, primary_key=True, default=new_game_id, editable=False)
    rules = models.CharField(max_length=16)
    muggins = models.BooleanField(default=False)
    opponent = models.CharField(max_length=32, help_text="A level's signature.")
    master = models.CharField(max_length=64)
    seed = models.CharField(max_length=100)
    first_dealer = models.PositiveSmallIntegerField(null=True, blank=True)
    par = models.JSONField(null=True, blank=True, help_text="Its `Moves`, once they are wanted.")
    created_at = models.DateTimeField(default=timezone.now)

    sender = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, related_name="+")
    day = models.DateField(null=True, blank=True, unique=True)
    night = models.ForeignKey(
        DuplicateNight, models.CASCADE, null=True, blank=True, related_name="challenges"
    )
    number = models.PositiveSmallIntegerField(null=True, blank=True, help_text="In its night.")

    def __str__(self) -> str:
        if self.day:
            return f"The daily game, {self.day.day} {self.day:%B}"
        if self.night:
            return f"{self.night}, game {self.number}"
        return f"{self.sender}’s cards" if self.sender else "The same cards"

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.id])

    @classmethod
    def of(cls, cards: SameCards, **origin: object) -> "Challenge":
        form = {"rules": cards.rules.name, "muggins": cards.rules.muggins}
        seeds = {"master": cards.master, "seed": cards.seed, "first_dealer": cards.first_dealer}
        return cls(opponent=cards.opponent, **form, **seeds, **origin)

    @property
    def cards(self) -> SameCards:
        rules = replace(RULES[self.rules], muggins=self.muggins)
        return SameCards(rules, self.opponent, self.master, self.seed, self.first_dealer)


class Attempt(models.Model):
    """The columns after `member` repeat a little of the game and its review, for the tables."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="at_challenge")
    challenge = models.ForeignKey(
        Challenge, models.CASCADE, related_name="attempts", db_index=False
    )
    player = models.ForeignKey(Player, models.CASCADE, related_name="challenge_attempts")
    member = models.ForeignKey(
        Member,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="On a club's night. It stays theirs if their name passes to another player.",
    )

    ended_at = models.DateTimeField(null=True, blank=True)
    margin = models.SmallIntegerField(null=True, blank=True, help_text="Null unless played out.")
    given_away = models.FloatField(
        null=True, blank=True, help_text="To a tenth. Null unless it is played out and reviewed."
    )
    assisted = models.BooleanField(default=False)

    objects = PlayersRows.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["challenge", "player"], name="one_attempt")]
        indexes = [models.Index(fields=["challenge", "given_away"], name="attempts_by_rank")]

    def __str__(self) -> str:
        return f"an attempt of {self.player}"

    @property
    def is_being_reviewed(self) -> bool:
        return self.margin is not None and self.given_away is None


class Invitation(models.Model):
    challenge = models.ForeignKey(
        Challenge, models.CASCADE, related_name="invitations", db_index=False
    )
    guest = models.ForeignKey(Player, models.CASCADE, related_name="+")
    host = models.ForeignKey(Player, models.CASCADE, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    declined = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["challenge", "guest"], name="invited_once")]

    def __str__(self) -> str:
        return f"an invitation from {self.host}"
