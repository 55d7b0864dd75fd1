import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts_anon.models import Player
from competitions.names import LONGEST_NAME
from competitions.ranking import Given, Outcome, Totals
from games.engine.rules import RULES, STANDARD, Rules
from games.matches import Match, Played
from games.models import Game
from web.limits import LONGEST_REMARK

USUAL_ROUNDS = 9


def new_invitation() -> str:
    return secrets.token_hex(12)


class Club(models.Model):
    name = models.CharField(max_length=LONGEST_NAME)
    invitation = models.CharField(max_length=24, unique=True, default=new_invitation)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.pk])


class Member(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(
        Player,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="memberships",
        help_text="Null while they are just a name.",
    )
    left_by = models.ForeignKey(
        Player,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="clubs_left",
        help_text="Whose name it was, who may take it back or have it erased.",
    )
    merged_into = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="other_spellings",
        help_text="For a name that is kept only for the finished seasons.",
    )
    name = models.CharField(max_length=LONGEST_NAME)
    is_organiser = models.BooleanField(default=False)
    is_guest = models.BooleanField(default=False, help_text="With no place in a season.")
    removed = models.BooleanField(default=False, help_text="Kept, for their results.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="one_membership")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("member", args=[self.pk])

    @property
    def as_seen(self) -> str:
        """A form carries this, to show that nobody else has changed them since it was drawn."""
        marks = (self.is_organiser, self.is_guest, self.removed)
        return f"{self.player_id or 0}.{''.join(str(int(each)) for each in marks)}.{self.name}"


class Claim(models.Model):
    """A player says that a member's name is theirs, and waits for an organiser to agree."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="claims")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"number {self.pk}"


class Season(models.Model):
    """A club's newest is the one that it is in. The others are finished."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=LONGEST_NAME)
    starts = models.DateField(null=True, blank=True, help_text="Null for a club's first.")

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("season", args=[self.pk])

    @property
    def as_seen(self) -> str:
        """A form carries this, to show that nobody else has changed it since it was drawn."""
        return f"{self.starts}.{self.name}"


class Where(models.TextChoices):
    BOARDS = "boards", "At real boards"
    HERE = "here", "On this site"
    FILE = "file", "From a file"


class Stage(models.TextChoices):
    CHECK_IN = "check-in", "Checking in"
    ROUNDS = "rounds", "Under way"
    PLAYOFFS = "playoffs", "Playoffs"
    OVER = "over", "Over"


class Night(models.Model):
    season = models.ForeignKey(Season, models.CASCADE, related_name="nights")
    date = models.DateField()
    where = models.CharField(max_length=8, choices=Where)
    rules = models.CharField(max_length=16, default=STANDARD.name)
    rounds = models.PositiveSmallIntegerField(default=USUAL_ROUNDS)
    rated = models.BooleanField(default=False)
    best_of = models.PositiveSmallIntegerField(default=0, help_text="A playoff tie; 0 for none.")
    file_hash = models.CharField(max_length=64, blank=True)

    stage = models.CharField(max_length=8, choices=Stage, default=Stage.CHECK_IN)
    on_hold = models.BooleanField(default=False, help_text="No new game starts.")
    changed_from = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="The first round whose pairings were drawn again."
    )
    drawn_for = models.JSONField(default=list, help_text="The entrants that the pairings suit.")
    earlier_draws = models.JSONField(default=list, help_text="As `redrawing` remembers them.")
    revision = models.PositiveIntegerField(default=0, help_text="Rises with every change.")

    class Meta:
        ordering = ["-date", "-pk"]

    def __str__(self) -> str:
        return f"{self.date:%A} {self.date.day} {self.date:%B %Y}"

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.pk])

    @property
    def club(self) -> Club:
        return self.season.club

    @property
    def form(self) -> Rules:
        return RULES[self.rules]

    @property
    def is_here(self) -> bool:
        return self.where == Where.HERE


class Entrant(models.Model):
    """A member, on one night."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="entrants", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="entrants")
    has_left = models.BooleanField(default=False)
    seed = models.PositiveSmallIntegerField(null=True, blank=True, help_text="In the playoffs.")
    given = models.JSONField(null=True, blank=True, help_text="`Totals`, from a file of no games.")
    was_guest = models.BooleanField(
        null=True, blank=True, help_text="In a finished season, if the member has changed since."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["night", "member"], name="one_entrant")]

    def __str__(self) -> str:
        return self.member.name

    @property
    def is_in(self) -> bool:
        """Whether they can play now."""
        player = self.member.player
        can_sit = (player and not player.deleted) or not self.night.is_here
        return bool(can_sit and not (self.has_left or self.member.removed))

    @property
    def as_a_guest(self) -> bool:
        return self.member.is_guest if self.was_guest is None else self.was_guest

    @property
    def given_totals(self) -> Totals:
        return Given.from_json(self.given).totals if self.given else Totals()


class Pairing(models.Model):
    """A game of a round, or a tie of the playoffs. Its sides are 0, the first, and 1."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="pairings")
    is_playoff = models.BooleanField(default=False)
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

    class Meta:
        ordering = ["is_playoff", "round", "board"]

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
        self.spread, self.skunk, self.settled, self.corrected = 0, False, False, False
        self.save()

    def side_at(self, seat: int) -> int:
        """In a game here. The computer never has seat 0."""
        return 1 - seat if self.absent == 0 else seat


class ClubRemark(models.Model):
    member = models.ForeignKey(Member, models.CASCADE, related_name="remarks")
    player = models.ForeignKey(
        Player,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="+",
        help_text="Who said it. The member's name may since have passed to another.",
    )
    words = models.CharField(max_length=LONGEST_REMARK)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"a remark of {self.member}"
