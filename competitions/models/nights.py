"""A night, and who is at it."""

from django.db import models
from django.urls import reverse

from competitions.models.clubs import Club, Member, Upload
from competitions.models.seasons import Season
from competitions.names import LONGEST_NAME
from competitions.ranking import Given, Totals
from games.engine.rules import RULES, STANDARD, Rules

USUAL_ROUNDS = 9
_OF_THE_PLAYOFFS = ("best_of", "playoff_size", "consolation")
_CHOICES = ("title", "date", "where", "rules", "rounds", "rated", *_OF_THE_PLAYOFFS)


class Where(models.TextChoices):
    BOARDS = "boards", "At real boards"
    HERE = "here", "On this site"
    FILE = "file", "From a file"
    DUPLICATE = "same", "The same cards"


class Stage(models.TextChoices):
    SIGN_UP = "sign-up", "Signing up"
    CHECK_IN = "check-in", "Checking in"
    ROUNDS = "rounds", "Under way"
    PLAYOFFS = "playoffs", "Playoffs"
    OVER = "over", "Over"


UNSTARTED = (Stage.SIGN_UP, Stage.CHECK_IN)


class Trophy(models.TextChoices):
    CHAMPION = "champion", "Playoff champion"
    CONSOLATION = "consolation", "Won the consolation"


class Night(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="nights")
    season = models.ForeignKey(
        Season, models.SET_NULL, null=True, blank=True, related_name="nights"
    )
    season_was_chosen = models.BooleanField(default=False, help_text="Or else its date decides.")
    title = models.CharField(max_length=LONGEST_NAME, blank=True)
    date = models.DateField()
    where = models.CharField(max_length=8, choices=Where)
    rules = models.CharField(max_length=16, default=STANDARD.name)
    rounds = models.PositiveSmallIntegerField(default=USUAL_ROUNDS, help_text="0 for a knockout.")
    rated = models.BooleanField(default=False)
    best_of = models.PositiveSmallIntegerField(default=0, help_text="A playoff tie; 0 for none.")
    playoff_size = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="Null for the top quarter."
    )
    consolation = models.BooleanField(
        default=False, help_text="For those who lose their first tie."
    )
    # The last to give it its results. Any before that are in its `earlier_versions`.
    upload = models.ForeignKey(
        Upload, models.SET_NULL, null=True, blank=True, related_name="nights"
    )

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
        return f"{self.title}, {self.day}" if self.title else self.day

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.pk])

    @property
    def day(self) -> str:
        return f"{self.date:%A} {self.date.day} {self.date:%B %Y}"

    @property
    def form(self) -> Rules:
        return RULES[self.rules]

    @property
    def is_here(self) -> bool:
        return self.where == Where.HERE

    @property
    def has_started(self) -> bool:
        return self.stage not in UNSTARTED

    @property
    def is_a_knockout(self) -> bool:
        """Its playoffs are the whole event."""
        return bool(self.best_of) and not self.rounds

    @property
    def choices(self) -> dict[str, object]:
        """All that its organiser chooses of how it is played."""
        return {name: getattr(self, name) for name in _CHOICES}

    @property
    def as_seen(self) -> str:
        """A form carries this, to show that nobody else has changed it since it was drawn."""
        return ".".join(map(str, (self.season_id, self.season_was_chosen, *self.choices.values())))


class Entrant(models.Model):
    """A member, on one night. The first of a pair stands for both in its games and standings."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="entrants", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="entrants")
    partner = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="+", help_text="On the first."
    )
    is_expected = models.BooleanField(default=False, help_text="Signed up, and yet to check in.")
    has_left = models.BooleanField(default=False)
    seed = models.PositiveSmallIntegerField(null=True, blank=True, help_text="In the playoffs.")
    given = models.JSONField(null=True, blank=True, help_text="`Totals`, from a file of no games.")
    big_hands = models.JSONField(default=list, blank=True, help_text="Each 24, 28 and 29.")
    trophy = models.CharField(max_length=11, choices=Trophy, blank=True)
    was_guest = models.BooleanField(
        null=True, blank=True, help_text="In a finished season, if the member has changed since."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["night", "member"], name="one_entrant")]

    def __str__(self) -> str:
        return " & ".join(member.name for member in self.members)

    @property
    def public_name(self) -> str:
        return " & ".join(member.public_name for member in self.members)

    @property
    def people(self) -> list["Entrant"]:
        return [self, self.partner] if self.partner else [self]

    @property
    def members(self) -> list[Member]:
        return [each.member for each in self.people]

    @property
    def lacks_a_partner(self) -> bool:
        return self.night.form.partners and not self.partner_id

    @property
    def is_in(self) -> bool:
        """Whether they can play now."""
        return all(each.can_sit for each in self.people) and not self.lacks_a_partner

    @property
    def can_sit(self) -> bool:
        player = self.member.player
        has_a_device = (player and not player.deleted) or not self.night.is_here
        return bool(has_a_device and not (self.is_expected or self.has_left or self.member.removed))

    @property
    def as_a_guest(self) -> bool:
        return self.member.is_guest if self.was_guest is None else self.was_guest

    @property
    def given_totals(self) -> Totals:
        return Given.from_json(self.given).totals if self.given else Totals()
