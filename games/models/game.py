"""A game's log is its truth. The columns add when things happened and who is at the table, and
repeat a little of the log for queries."""

import secrets
from enum import StrEnum
from typing import Any, Self, TypeVar

from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts_anon.models import Player
from games import formats
from games.engine.rules import STANDARD
from games.gamelog.entries import Act, Entry, stored_entry
from games.gamelog.state import Phase, Reason
from games.matches import Match, Played
from games.seating import Excuse

Row = TypeVar("Row", bound=models.Model)


ID_OF_A_GAME = "[a-z0-9]{20}"
GAME_ID = f"(?P<game_id>{ID_OF_A_GAME})"


def new_game_id() -> str:
    """Unguessable, at 100 bits, and safe from a messaging app's idea of where a link ends."""
    return "".join(secrets.choice("abcdefghijkmnpqrstuvwxyz23456789") for _ in range(20))


def choices_of(values: type[StrEnum]) -> list[tuple[str, str]]:
    return [(each.value, each.name.replace("_", " ").lower()) for each in values]


class PlayersRows(models.QuerySet[Row]):
    def of(self, player: Player) -> Self:
        """A visitor who is not yet saved has none."""
        return self.filter(player=player) if player.pk else self.none()


class Room(models.Model):
    """A private table, which keeps its code through rematches."""

    code = models.CharField(
        max_length=6,
        unique=True,
        null=True,
        blank=True,
        help_text="Null once another room has taken it.",
    )
    closes_at = models.DateTimeField(
        null=True,
        blank=True,
        help_text="When the code stops working; null while a game is unfinished.",
    )

    def __str__(self) -> str:
        return self.code or f"room {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("invitation", args=[self.code])


class Game(models.Model):
    id = models.CharField(max_length=20, primary_key=True, default=new_game_id, editable=False)
    rules = models.CharField(max_length=16, default=STANDARD.name)
    format = models.CharField(max_length=16, blank=True, help_text="The name of its `Format`.")
    muggins = models.BooleanField(default=False)
    best_of = models.PositiveSmallIntegerField(default=1, help_text="Over 1 if it is in a match.")
    skunk_is_two = models.BooleanField(default=False, help_text="Games, in its match.")
    earlier_in_match = models.JSONField(null=True, blank=True, help_text="Each game, as `Played`.")
    match_goes_on = models.BooleanField(default=False, help_text="Once this game is over.")
    fill_level = models.CharField(
        max_length=16, blank=True, help_text="The bot's, if its host fills the empty seats."
    )
    room = models.ForeignKey(Room, models.PROTECT, null=True, blank=True, related_name="games")
    solo = models.BooleanField(default=False, help_text="A practice or daily hand.")
    assisted = models.BooleanField(default=False)
    public = models.BooleanField(default=False, help_text="Between strangers, on the clock.")
    rated = models.BooleanField(default=False, help_text="Whether it was started as a rated game.")
    over_daily_limit = models.BooleanField(
        default=False, help_text="Its pair had had their rated games for the day when it began."
    )
    one_address = models.BooleanField(
        default=False, help_text="Its players shared one, so it is kept off the leaderboard."
    )
    sequel = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="Where its players went next: the rematch, or where their search went on.",
    )
    sent_back = models.PositiveSmallIntegerField(
        null=True,
        blank=True,
        help_text="The only seat that went on to the sequel, if it was aborted.",
    )

    afresh_for = models.PositiveSmallIntegerField(
        null=True,
        blank=True,
        help_text="The seat whose lost seed ended the game that this one replaces.",
    )
    press = models.CharField(
        max_length=32, blank=True, help_text="Names the press that began it, which may come twice."
    )

    version = models.PositiveIntegerField(default=0, help_text="The number of its last entry.")
    revision = models.PositiveIntegerField(
        default=0, help_text="Rises with the version, and when a seat's presence changes."
    )
    phase = models.CharField(max_length=16, choices=choices_of(Phase), default=Phase.WAITING.value)
    reason = models.CharField(max_length=16, choices=choices_of(Reason), blank=True)
    winner = models.PositiveSmallIntegerField(null=True, blank=True, help_text="A side's index.")
    skunks = models.PositiveSmallIntegerField(default=0)
    hint_cards = models.CharField(max_length=5, blank=True, help_text="For the present decision.")
    hint_reason = models.TextField(blank=True)

    created_at = models.DateTimeField(default=timezone.now)
    queued_at = models.DateTimeField(
        null=True, blank=True, help_text="Its place in the queue, if public."
    )
    moved_at = models.DateTimeField(default=timezone.now, help_text="Of its last entry.")
    revised_at = models.DateTimeField(default=timezone.now)
    decision_at = models.DateTimeField(
        default=timezone.now, help_text="When the present decision was first asked for."
    )
    seeds_asked_at = models.DateTimeField(default=timezone.now)
    timers_from = models.DateTimeField(
        default=timezone.now, help_text="Time before this counts against nobody."
    )
    ended_at = models.DateTimeField(null=True, blank=True, db_index=True)
    due_at = models.DateTimeField(
        null=True, blank=True, help_text="When the sweeper must next look at it."
    )

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="due"),
            models.Index(
                fields=["queued_at"],
                condition=models.Q(public=True, phase=Phase.WAITING.value),
                name="queue",
            ),
        ]

    def __str__(self) -> str:
        return self.id

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._state.adding:  # `solo` and `public` repeat the format, for queries.
            kind = self.kind
            self.format, self.solo, self.public = kind.name, kind.single_hand, kind.from_the_queue
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.id])

    @property
    def kind(self) -> formats.Format:
        return formats.FORMATS[self.format]

    @property
    def match(self) -> Match | None:
        """As it stood before this game."""
        if self.best_of == 1:
            return None
        played = tuple(Played(*game) for game in self.earlier_in_match or ())
        return Match(self.best_of, self.skunk_is_two, played)

    @match.setter
    def match(self, match: Match | None) -> None:
        if match:
            self.best_of, self.skunk_is_two = match.best_of, match.skunk_is_two
            self.earlier_in_match = list(match.played)

    @property
    def counts(self) -> bool:
        """Whether its players are told that it is rated."""
        return self.rated and not self.over_daily_limit


EXCUSES = {
    Excuse.PAUSED.value: "It last saw the game paused.",
    Excuse.BOTH_LEFT.value: "It wasn’t the only one to leave.",
}


class Seat(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    index = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, related_name="seats")
    level = models.CharField(max_length=16, blank=True, help_text="The bot's, if one sits here.")
    level_version = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="Null for whichever is the latest."
    )
    score = models.PositiveSmallIntegerField(default=0, help_text="Once the game is over.")
    place = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="The index it will have once its room of 3 or 4 is full."
    )
    resigned = models.BooleanField(default=False, help_text="From a game that went on.")

    away_since = models.DateTimeField(
        null=True, blank=True, help_text="Null while its player is here."
    )
    here_since = models.DateTimeField(null=True, blank=True, help_text="Null if they never came.")
    address_mark = models.CharField(
        max_length=4, blank=True, help_text="Only to compare with the other's, until the game ends."
    )
    was_long_gone = models.BooleanField(default=False, help_text="Before they last came back.")
    walked_out = models.BooleanField(
        default=False,
        help_text="Kept someone waiting, and is yet to rejoin them for more than a moment.",
    )
    hurried_at = models.DateTimeField(
        null=True,
        blank=True,
        help_text="When a friend started a clock on them, until they next move.",
    )
    missed_turns = models.PositiveSmallIntegerField(default=0, help_text="In a row, on the clock.")
    waited_for = models.BooleanField(default=False, help_text="No house bot, in this absence.")
    deal_taken_over = models.BooleanField(default=False, help_text="In this absence.")
    excuse = models.CharField(max_length=16, choices=EXCUSES, blank=True)
    offers_pause = models.BooleanField(default=False, help_text="Until the next deal.")
    offers_slow = models.BooleanField(default=False, help_text="To finish the game slowly.")
    bars_watchers = models.BooleanField(default=False)
    declines = models.BooleanField(default=False, help_text="To be asked for a game after this.")
    turn_since = models.DateTimeField(
        null=True, blank=True, help_text="Since when a slow game has waited for its player."
    )
    is_called = models.BooleanField(default=False, help_text="To that turn, by a notification.")
    unread_talk_at = models.DateTimeField(
        null=True, blank=True, help_text="When something was last said while its player was away."
    )
    missed_the_end = models.BooleanField(default=False, help_text="And is yet to be told of it.")
    still_counting = models.BooleanField(
        default=False, help_text="The game is over, but its player has a show to count first."
    )
    unread_count = models.PositiveSmallIntegerField(
        null=True,
        blank=True,
        help_text="The first hand whose Next hand was pressed for them.",
    )

    objects = PlayersRows.as_manager()

    class Meta:
        ordering = ["index"]
        constraints = [
            models.UniqueConstraint(fields=["game", "index"], name="one_sitter_a_seat"),
            models.UniqueConstraint(fields=["game", "player"], name="one_seat_a_player"),
            models.CheckConstraint(
                condition=models.Q(player=None) ^ models.Q(level=""), name="a_player_or_a_bot"
            ),
        ]

    def __str__(self) -> str:
        return str(self.player) if self.player else f"Computer ({self.level.capitalize()})"

    @property
    def is_a_persons(self) -> bool:
        """Not the computer's, nor a bot's that plays through the API."""
        return bool(self.player and not self.player.is_bot)


class LogEntry(models.Model):
    """One `Entry`, stored. Rows are only ever added. `value` may be a secret of a running game."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="log", db_index=False)
    number = models.PositiveIntegerField()
    act = models.CharField(max_length=16, choices=choices_of(Act))
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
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

    @classmethod
    def of(cls, entry: Entry, game: Game, number: int) -> Self:
        fields = {"act": entry.act, "seat": entry.seat, "value": entry.value, "by": entry.by}
        return cls(game_id=game.id, number=number, at=game.moved_at, **fields)

    @property
    def entry(self) -> Entry:
        return stored_entry(self.act, self.seat, self.value, self.by)
