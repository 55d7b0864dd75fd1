"""A club, and who belongs to it."""

import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts_anon.models import Player
from competitions.names import LONGEST_NAME, initials
from web.limits import LONGEST_REMARK


def new_invitation() -> str:
    return secrets.token_hex(12)


class Club(models.Model):
    name = models.CharField(max_length=LONGEST_NAME)
    invitation = models.CharField(max_length=24, unique=True, default=new_invitation)
    created_at = models.DateTimeField(default=timezone.now)
    is_published = models.BooleanField(default=False)
    public_address = models.CharField(
        max_length=24, unique=True, null=True, blank=True, help_text="Null until first published."
    )
    revision = models.PositiveIntegerField(default=0, help_text="Rises with every change in it.")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.pk])

    @property
    def public_path(self) -> str:
        return reverse("public", args=[self.public_address]) if self.is_published else ""


class Upload(models.Model):
    """A results file that was stored. The nights and names that it gave point here, for undoing."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="uploads")
    file_name = models.CharField(max_length=LONGEST_NAME)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.file_name

    def get_absolute_url(self) -> str:
        return reverse("upload", args=[self.pk])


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
    upload = models.ForeignKey(Upload, models.SET_NULL, null=True, blank=True, related_name="names")
    name = models.CharField(max_length=LONGEST_NAME)
    is_organiser = models.BooleanField(default=False)
    is_guest = models.BooleanField(default=False, help_text="With no place in a season.")
    removed = models.BooleanField(default=False, help_text="Kept, for their results.")
    by_initials = models.BooleanField(default=False, help_text="On the club's public page.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="one_membership")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("member", args=[self.pk])

    @property
    def public_name(self) -> str:
        return initials(self.name) if self.by_initials else self.name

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
