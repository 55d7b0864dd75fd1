from typing import Any

from django.db import models

from accounts_anon.names import BOTS_LABEL, LONGEST_NAME, validate_name
from accounts_anon.signals import player_changed


class Pace(models.TextChoices):
    RELAXED = "relaxed"
    NORMAL = "normal"
    INSTANT = "instant"


class Size(models.TextChoices):
    USUAL = "usual"
    LARGE = "large"
    LARGEST = "largest"


class Board(models.TextChoices):
    MAPLE = "maple"
    CHERRY = "cherry"
    IVORY = "ivory"
    SLATE = "slate"


class Back(models.TextChoices):
    RED = "red"
    BLUE = "blue"
    PLUM = "plum"
    BLACK = "black"


class AnnouncedRows(models.QuerySet[Any]):
    def update(self, **columns: Any) -> int:
        ids = list(self.values_list("pk", flat=True))
        updated = super().update(**columns)
        if updated:
            player_changed.send(self.model, ids=ids)
        return updated


class ShownAtTables(models.Model):
    """A row that has a player's id for its key. However it is written, their tables are told."""

    objects = AnnouncedRows.as_manager()

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        is_new = self.pk is None
        super().save(*args, **kwargs)
        if not is_new:
            player_changed.send(type(self), ids=[self.pk])


class Player(ShownAtTables):
    name = models.CharField(max_length=LONGEST_NAME, validators=[validate_name])
    hidden_name = models.CharField(
        max_length=LONGEST_NAME, blank=True, help_text="One that an operator took away."
    )
    created_at = models.DateTimeField(auto_now_add=True)
    deleted = models.BooleanField(default=False, help_text="Kept, nameless, for others' games.")
    is_bot = models.BooleanField(default=False, help_text="Somebody's program, with no browser.")
    signed_out_at = models.DateTimeField(
        null=True, blank=True, help_text="When they last signed out their other devices."
    )

    level = models.CharField(max_length=16, blank=True, help_text="The bot last played.")
    set_up = models.CharField(
        max_length=100, blank=True, help_text="Their last choices on the set-up page, as a query."
    )
    pace = models.CharField(max_length=16, choices=Pace, default=Pace.NORMAL)
    size = models.CharField(max_length=16, choices=Size, default=Size.USUAL)
    board = models.CharField(max_length=16, choices=Board, default=Board.MAPLE)
    back = models.CharField(max_length=16, choices=Back, default=Back.RED)
    private_figures = models.BooleanField("keep my grade and averages private", default=False)
    seed_words = models.CharField("your own words for the shuffle", max_length=60, blank=True)
    auto_go = models.BooleanField("say go for me", default=False)
    tap_twice = models.BooleanField("tap twice to play", default=False)
    four_colours = models.BooleanField("four-colour suits", default=False)
    sound = models.BooleanField("a sound for my turn", default=False)
    self_count = models.BooleanField("count it yourself", default=False)
    board_position = models.BooleanField(
        "show my chance of winning against the computer (counts as a hint)", default=False
    )
    utc_offset = models.SmallIntegerField(default=0, help_text="Minutes east, at their last daily.")
    muted = models.BooleanField("mute my opponents", default=False)

    def __str__(self) -> str:
        """The name to show anyone else."""
        return f"{self.name} {BOTS_LABEL}" if self.is_bot else self.name

    def lock_unless_deleted(self) -> bool:
        """Whether they still exist. If so, they do until the transaction ends."""
        row = Player.objects.filter(pk=self.pk, deleted=False)
        return bool(row.select_for_update(no_key=True))


class Browser(models.Model):
    """A cookie that stands for a player. Only its hash is kept, so a backup signs nobody in."""

    token_hash = models.CharField(max_length=64, primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="browsers")
    home_screen_hash = models.CharField(
        max_length=64,
        blank=True,
        db_index=True,
        help_text="Of the secret in its home-screen links.",
    )
    installed_at = models.DateTimeField(
        null=True, blank=True, help_text="Home-screen links that it made before this are void."
    )

    def __str__(self) -> str:
        return f"a browser of {self.player}"


class Handover(models.Model):
    """A link that lets one more browser stand for a player."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="+")
    token_hash = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    accepted_by = models.CharField(
        max_length=64, blank=True, help_text="The hash of the cookie that the browser had then."
    )

    def __str__(self) -> str:
        return f"a handover of {self.player}"


class RecoveryKey(models.Model):
    """Words that let any browser stand for a player."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="recovery_key")
    words_hash = models.CharField(max_length=64, unique=True)
    next_hash = models.CharField(
        max_length=64, blank=True, db_index=True, help_text="Of a new key, until it is confirmed."
    )
    made_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"the recovery key of {self.player}"
