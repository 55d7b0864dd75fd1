"""Practice and daily hands: ordinary games, one hand long, stored only once they are played.

Until its first move, which is a POST, one is rebuilt in memory and has no socket.
"""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import QuerySet

from accounts_anon.models import Player
from games.bots.levels import Level
from games.engine.deal import SOLO_SEED
from games.engine.draws import sha256
from games.engine.rules import RULES
from games.formats import DAILY, PRACTICE
from games.gamelog.acts import rebuild
from games.gamelog.entries import Act, Entry
from games.gamelog.state import GameState
from games.models import Attempt, DailyHand, Game, Seat
from games.store.changes import append, publish
from games.store.loading import table_of
from games.store.table import Table


@dataclass(frozen=True, slots=True)
class Solo:
    """Which hand: a practice seed's, or a day's."""

    level: Level
    seed: str = ""
    daily: DailyHand | None = None

    @property
    def master(self) -> str:
        return self.daily.master if self.daily else sha256(f"practice:{self.seed}")


def level_last_played(player: Player, seed: str) -> str:
    bots = Seat.objects.filter(game__attempt__in=Attempt.objects.of(player).filter(seed=seed))
    latest = bots.exclude(level="").order_by("game__created_at").last()
    return latest.level if latest else ""


def table_for(player: Player, solo: Solo) -> Table:
    """Their latest attempt or, with none, the hand as it would be dealt, unsaved.

    Once the replay of a daily hand is over, it is their first attempt again: that one counts.
    """
    if saved := _latest(player, solo):
        if solo.daily and not saved.first and saved.game.ended_at:
            saved = _attempts(player, solo).get(first=True)
        return table_of(saved.game)
    attempt = _new_attempt(player, solo)
    state = rebuild(GameState(RULES[attempt.game.rules]), _opening(solo, attempt))
    return Table(attempt.game, _seats(attempt, solo), state)


@transaction.atomic
def begin(player: Player, solo: Solo, *, again: bool = False, on_the_day: bool = False) -> Game:
    """Their attempt, stored now if it wasn't. `again` follows a finished one with another."""
    Player.objects.select_for_update(no_key=True).get(pk=player.pk)  # Two tabs may press at once.
    saved = _latest(player, solo)
    if saved and not (again and saved.game.ended_at):
        return saved.game
    attempt = _new_attempt(player, solo)
    attempt.on_the_day = on_the_day
    attempt.game.save(force_insert=True)
    attempt.save(force_insert=True)
    seats = Seat.objects.bulk_create(_seats(attempt, solo))
    table = Table(attempt.game, seats, GameState(RULES[attempt.game.rules]))
    append(table, *_opening(solo, attempt))
    publish(table)
    return table.game


def _attempts(player: Player, solo: Solo) -> QuerySet[Attempt]:
    """At any level: it is the same cards."""
    return Attempt.objects.of(player).filter(seed=solo.seed, daily=solo.daily)


def _latest(player: Player, solo: Solo) -> Attempt | None:
    at_this_level = _attempts(player, solo).filter(game__seats__level=solo.level.name)
    return at_this_level.select_related("game").order_by("game__created_at", "-first").last()


def _new_attempt(player: Player, solo: Solo) -> Attempt:
    first = not _attempts(player, solo).exists()
    game = Game(format=(DAILY if solo.daily else PRACTICE).name)
    return Attempt(game=game, player=player, seed=solo.seed, daily=solo.daily, first=first)


def _seats(attempt: Attempt, solo: Solo) -> list[Seat]:
    return [
        Seat(game=attempt.game, index=0, player=attempt.player, away_since=attempt.game.created_at),
        Seat(game=attempt.game, index=1, level=solo.level.name),
    ]


def _opening(solo: Solo, attempt: Attempt) -> list[Entry]:
    return [
        Entry(Act.HOUSE, value=solo.master),
        Entry(Act.SOLO),
        Entry(Act.SIT, 0),
        Entry(Act.SIT, 1, solo.level.name),
        Entry(Act.COMMIT, 0, sha256(SOLO_SEED)),
        Entry(Act.OPEN, 0, SOLO_SEED),
        *([] if attempt.first else [Entry(Act.REPLAY, 0)]),
    ]
