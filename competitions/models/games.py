"""A night's games, and what they come to."""

from django.db import models
from django.urls import reverse

from competitions.models.clubs import Member
from competitions.models.nights import Entrant, Night
from competitions.ranking import Outcome, Totals, figures_of
from games.matches import Match, Played
from games.models import Game


class Pairing(models.Model):
    """A game of a round, or a tie of the playoffs. Its sides are 0, the first, and 1."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="pairings")
    is_playoff = models.BooleanField(default=False)
    is_consolation = models.BooleanField(default=False)
    round = models.PositiveIntegerField()
    board = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Entrant, models.CASCADE, related_name="+")
    second = models.ForeignKey(
        Entrant, models.CASCADE, null=True, blank=True, related_name="+", help_text="Or the spare."
    )
    absent = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="The side that had left, and for which it doesn't count."
    )

    game = models.OneToOneField(Game, models.SET_NULL, null=True, blank=True, related_name="+")
    played = models.JSONField(default=list, help_text="A tie's games so far, each as `Played`.")
    accounts = models.JSONField(default=list, help_text="By side, each as `luck.Account`.")

    winner = models.PositiveSmallIntegerField(null=True, blank=True, help_text="A side.")
    spread = models.PositiveSmallIntegerField(default=0)
    skunk = models.BooleanField(default=False)
    entered_by = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    settled = models.BooleanField(default=False, help_text="With that result, or with none.")
    corrected = models.BooleanField(default=False)
    from_a_card = models.BooleanField(default=False, help_text="Handed in, so its round is over.")

    class Meta:
        ordering = ["is_playoff", "is_consolation", "round", "board"]

    def __str__(self) -> str:
        return f"board {self.board} of round {self.round}"

    def get_absolute_url(self) -> str:
        return reverse("result", args=[self.night_id, self.pk])

    @property
    def sides(self) -> tuple[Entrant | None, Entrant | None]:
        """Those for whom it counts."""
        return None if self.absent == 0 else self.first, None if self.absent == 1 else self.second

    @property
    def players(self) -> list[Entrant]:
        """Who have a part in it, and are still there."""
        return [side for side in self.sides if side and side.is_in]

    @property
    def has_begun(self) -> bool:
        return bool(self.game_id or self.played or self.settled or self.winner is not None)

    @property
    def is_a_gift(self) -> bool:
        """At real boards: a win for having no opponent, which nobody entered."""
        return self.settled and not (all(self.sides) or self.entered_by_id or self.corrected)

    @property
    def has_a_result(self) -> bool:
        """At real boards: one that somebody entered, confirmed or not."""
        return self.has_begun and not self.is_a_gift

    @property
    def as_seen(self) -> str:
        """A form carries this, to show that nobody else has changed it since it was drawn."""
        players = f"{self.first_id}v{self.second_id or 0}"
        return f"{players}.{self.winner}.{self.spread}.{self.skunk:d}.{self.settled:d}"

    @property
    def outcome(self) -> Outcome[Entrant] | None:
        if not self.settled or self.winner is None:
            return None
        sides = self.sides
        return Outcome(sides[self.winner], sides[1 - self.winner], self.spread, self.skunk)

    @property
    def match(self) -> Match:
        return Match(self.night.best_of, played=tuple(Played(*game) for game in self.played))

    def unplay(self) -> None:
        self.winner = self.absent = self.entered_by = None
        self.from_a_card = False
        self.spread, self.skunk, self.settled, self.corrected = 0, False, False, False
        self.save()

    def side_at(self, seat: int) -> int:
        """In a game here. The computer never has seat 0, and partners sit opposite."""
        return (seat + (self.absent == 0)) % 2


class Placing(models.Model):
    """A member's line in a night's standings, so that a season needn't add up all its games.

    Only `nights.placings` writes them, whenever a night changes.
    """

    entrant = models.OneToOneField(
        Entrant, models.CASCADE, primary_key=True, related_name="placing"
    )
    place = models.PositiveSmallIntegerField()
    place_by_pegs = models.PositiveSmallIntegerField(help_text="Or `place`, if any are unknown.")
    is_grand_slam = models.BooleanField(default=False)

    game_points = models.PositiveIntegerField()
    wins = models.PositiveIntegerField()
    spread = models.IntegerField(null=True, blank=True)
    plus = models.PositiveIntegerField(null=True, blank=True)
    games = models.PositiveIntegerField(null=True, blank=True)
    skunked = models.PositiveIntegerField(null=True, blank=True)
    pegs = models.IntegerField(null=True, blank=True)

    def __str__(self) -> str:
        return f"place {self.place}"

    @property
    def totals(self) -> Totals:
        return Totals(*figures_of(self))
