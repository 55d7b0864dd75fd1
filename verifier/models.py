import inspect
from datetime import timedelta
from importlib.metadata import version

from django.db import models
from django.utils import timezone

from games.engine import show
from games.engine.draws import sha256

GIVEN_UP_AFTER = timedelta(hours=1)


def installed_version() -> str:
    """The release, and a mark of the scorer's own code, which tells two checkouts apart."""
    return f"{version('fifteen-two')}+{sha256(inspect.getsource(show))[:8]}"


class Audit(models.Model):
    class Status(models.TextChoices):
        RUNNING = "running"
        PASSED = "passed"
        FAILED = "failed"
        CRASHED = "crashed"

    night = models.DateField(null=True, blank=True, unique=True, help_text="Null if by hand.")
    version = models.CharField(max_length=40, default=installed_version)
    status = models.CharField(max_length=16, choices=Status, default=Status.RUNNING)
    started_at = models.DateTimeField(default=timezone.now, db_index=True)
    finished_at = models.DateTimeField(null=True, blank=True)

    hand = models.JSONField(default=list, help_text="How many hands made each total from 0.")
    crib = models.JSONField(default=list)
    three_card = models.JSONField(default=list, help_text="Empty if the run did not cover them.")
    games = models.PositiveIntegerField(default=0, help_text="How many it verified again.")
    problems = models.JSONField(default=list)

    class Meta:
        ordering = ["-started_at"]

    def __str__(self) -> str:
        return f"Audit of {self.started_at:%Y-%m-%d %H:%M}"

    @property
    def seconds(self) -> float | None:
        return (self.finished_at - self.started_at).total_seconds() if self.finished_at else None


class Shard(models.Model):
    """A finished part of a running audit."""

    audit = models.ForeignKey(Audit, models.CASCADE, related_name="shards", db_index=False)
    number = models.PositiveSmallIntegerField()
    findings = models.JSONField()
    games = models.PositiveIntegerField()
    game_problems = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["audit", "number"], name="each_shard_once")]

    def __str__(self) -> str:
        return f"shard {self.number}"


class Watch(models.Model):
    """A single row: since when every night should have had an audit."""

    since = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"audits expected since {self.since}"
