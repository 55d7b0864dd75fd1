"""What an uploaded night held before a later upload replaced it."""

from django.db import models

from competitions.models.clubs import Member, Upload
from competitions.models.nights import Night


class EarlierVersion(models.Model):
    """Only `files.versions` reads or writes its details. A night's latest has the highest id."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="earlier_versions")
    upload = models.ForeignKey(
        Upload,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="earlier_versions",
        help_text="The one that it came from.",
    )
    details = models.JSONField(help_text="The night's own columns.")
    games = models.JSONField(help_text="Each pairing's columns.")

    def __str__(self) -> str:
        return f"version {self.pk}"


class EarlierEntrant(models.Model):
    """A row of its own, so that it follows a member who is merged, and keeps one who leaves."""

    version = models.ForeignKey(EarlierVersion, models.CASCADE, related_name="entrants")
    member = models.ForeignKey(Member, models.CASCADE, related_name="earlier_entrants")
    details = models.JSONField(help_text="The entrant's columns, with the id that it had.")

    def __str__(self) -> str:
        return f"{self.member} in {self.version}"
