"""Who is at a table just now, and whether the site is up."""

from django.db import models
from django.utils import timezone

from games.models.game import Game, Seat


class Connection(models.Model):
    """An open socket. The process that holds it keeps `seen_at` fresh."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="connections")
    hidden = models.BooleanField(default=False, help_text="A slow game's page, out of sight.")
    seen_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"a socket of {self.seat}"


class Watcher(models.Model):
    """An open socket with no seat. Its own pings keep `seen_at` fresh."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="watchers")
    seen_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"a watcher of {self.game_id}"


class Pulse(models.Model):
    """A single row: when any web process last showed that the site was up."""

    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"up at {self.at}"
