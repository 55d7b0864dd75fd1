"""A game's log is its truth. The other columns are what the log implies, kept for queries."""

import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts_anon.models import Player
from games.engine.rules import STANDARD
from games.match.entries import Act, Entry
from games.match.state import Phase


def new_game_id() -> str:
    """Unguessable, at 100 bits, and safe from a messaging app's idea of where a link ends."""
    return "".join(secrets.choice("abcdefghijkmnpqrstuvwxyz23456789") for _ in range(20))


class Room(models.Model):
    """A private table, which keeps its code through rematches."""

    code = models.CharField(  # noqa: DJ001 - nulls, unlike blanks, can repeat in a unique column
        max_length=4, unique=True, null=True, help_text="Null once another room has taken it."
    )
    closes_at = models.DateTimeField(
        null=True, help_text="When the code stops working; null while a game is unfinished."
    )

    def __str__(self) -> str:
        return self.code or f"room {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("invitation", args=[self.code])


class Game(models.Model):
    id = models.CharField(max_length=20, primary_key=True, default=new_game_id, editable=False)
    rules = models.CharField(max_length=16, default=STANDARD.name)
    room = models.ForeignKey(Room, models.PROTECT, null=True, related_name="games")
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="rematch_of")

    version = models.PositiveIntegerField(default=0, help_text="The number of its last entry.")
    phase = models.CharField(max_length=16, default=Phase.WAITING.value)
    reason = models.CharField(max_length=16, blank=True)
    winner = models.PositiveSmallIntegerField(null=True, help_text="A seat's index.")
    skunks = models.PositiveSmallIntegerField(default=0)

    created_at = models.DateTimeField(default=timezone.now)
    moved_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True, help_text="When the sweeper must next look at it.")

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="due")
        ]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.id])


class Seat(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    index = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="seats")
    level = models.CharField(max_length=16, blank=True, help_text="The bot's, if one sits here.")

    class Meta:
        ordering = ["index"]
        constraints = [
            models.UniqueConstraint(fields=["game", "index"], name="one_sitter_a_seat"),
            models.UniqueConstraint(fields=["game", "player"], name="one_seat_a_player"),
        ]

    def __str__(self) -> str:
        return self.player.name if self.player else f"Computer ({self.level.capitalize()})"


class LogEntry(models.Model):
    """One `Entry`, stored. Rows are only ever added. `value` may be a secret of a running game."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="log", db_index=False)
    number = models.PositiveIntegerField()
    act = models.CharField(max_length=16)
    seat = models.PositiveSmallIntegerField(null=True)
    value = models.CharField(max_length=100, blank=True)
    by = models.CharField(max_length=32, blank=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_entry_a_number")
        ]

    def __str__(self) -> str:
        return f"{self.number}: {self.act}"

    @property
    def entry(self) -> Entry:
        return Entry(Act(self.act), self.seat, self.value, self.by)
