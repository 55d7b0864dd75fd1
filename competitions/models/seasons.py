from datetime import date

from django.db import models
from django.urls import reverse

from competitions.models.clubs import Club
from competitions.names import LONGEST_NAME
from competitions.seasons.counting import ALL, Counting


class Season(models.Model):
    """No two of a club's have a day in common."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=LONGEST_NAME)
    starts = models.DateField(null=True, blank=True, help_text="Null takes every earlier day.")
    ends = models.DateField(null=True, blank=True, help_text="Null takes every later day.")
    is_finished = models.BooleanField(default=False)
    counts = models.CharField(max_length=8, default=ALL, help_text="The name of its `Counting`.")
    by_pegs = models.BooleanField(default=False)

    class Meta:
        ordering = [models.F("starts").desc(nulls_last=True), "-pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("season", args=[self.pk])

    @property
    def counting(self) -> Counting:
        return Counting.named(self.counts, by_pegs=self.by_pegs)

    @property
    def span(self) -> tuple[date, date]:
        return self.starts or date.min, self.ends or date.max

    @property
    def as_seen(self) -> str:
        """A form carries this, to show that nobody else has changed it since it was drawn."""
        return f"{self.starts}.{self.ends}.{self.counts}.{self.by_pegs:d}.{self.name}"

    def takes(self, day: date) -> bool:
        first, last = self.span
        return first <= day <= last
