"""What must next happen to a game without anyone asking, and when."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto

from django.db import transaction
from django.dispatch import Signal

from accounts_anon.models import Pace
from games.engine.state import Stage
from games.match.state import Phase
from games.services.tables import Table

UNJOINED_ROOM_LASTS = timedelta(days=1)
IDLE_GAME_LASTS = timedelta(days=14)
BOT_PAUSE = {
    Pace.RELAXED: timedelta(seconds=2),
    Pace.NORMAL: timedelta(seconds=1),
    Pace.INSTANT: timedelta(0),
}

deadline_set = Signal()
"""Sent with `at` after a commit, so that this process's sweeper needn't wait for its next poll."""


class Job(Enum):
    BOT_MOVE = auto()
    EXPIRE = auto()


@dataclass(frozen=True, slots=True)
class Chore:
    job: Job
    at: datetime
    seat: int | None = None


def next_chore(table: Table) -> Chore | None:
    game, match = table.game, table.match
    if match.result:
        return None
    if match.phase is Phase.WAITING:
        return Chore(Job.EXPIRE, game.created_at + UNJOINED_ROOM_LASTS)
    for seat in match.to_move:
        if seat in match.bots:
            return Chore(Job.BOT_MOVE, game.moved_at + _bot_pause(table), seat)
    if match.bots and match.hands:
        return None  # The computer waits for as long as its opponent likes.
    return Chore(Job.EXPIRE, game.moved_at + IDLE_GAME_LASTS)


def save_with_deadline(table: Table) -> None:
    chore = next_chore(table)
    table.game.due_at = chore.at if chore else None
    table.game.save()
    if chore:
        transaction.on_commit(lambda: deadline_set.send(Table, at=chore.at))


def _bot_pause(table: Table) -> timedelta:
    state = table.match.hands[-1].state
    if state.stage is Stage.DISCARD:
        return timedelta(0)
    pause = max(BOT_PAUSE[Pace(seat.player.pace)] for seat in table.seats if seat.player)
    # Before a lead there is more to take in: the starter, or how the last count ended.
    return pause if state.sequence else pause * 1.6
