"""What must next happen to a game without anyone asking, and when."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto

from django.db import transaction
from django.dispatch import Signal

from accounts_anon.models import Pace
from games.match.state import Phase
from games.services import timers
from games.services.tables import Table

UNJOINED_ROOM_LASTS = timedelta(days=1)
IDLE_GAME_LASTS = timedelta(days=14)
DESERTED_PUBLIC_GAME_LASTS = timedelta(minutes=10)
BOT_PAUSE = {
    Pace.RELAXED: timedelta(seconds=2),
    Pace.NORMAL: timedelta(seconds=1),
    Pace.INSTANT: timedelta(0),
}

deadline_set = Signal()
"""Sent with `at` after a commit, so that this process's sweeper needn't wait for its next poll."""

each_minute = Signal()
"""Sent by the sweeper of every web process, for the routines of apps that build on this one."""


class Job(Enum):
    BOT_MOVE = auto()
    HINT = auto()
    COVER = auto()
    TIME_OUT = auto()
    GIVE_UP_ON_SEEDS = auto()
    REDRAW = auto()  # a timer has run out, and the table should say so
    RESUME = auto()  # never due; release 0.1.0 offered the name
    EXPIRE = auto()


@dataclass(frozen=True, slots=True)
class Chore:
    job: Job
    at: datetime
    seat: int = 0


def next_chore(table: Table) -> Chore | None:
    return min(_chores(table), key=lambda chore: chore.at, default=None)


def is_pending(table: Table, job: Job, seat: int) -> bool:
    return any((chore.job, chore.seat) == (job, seat) for chore in _chores(table))


def save_with_deadline(table: Table) -> None:
    chore = next_chore(table)
    table.game.due_at = chore.at if chore else None
    table.save()
    if chore:
        transaction.on_commit(lambda: deadline_set.send(Table, at=chore.at))


def _chores(table: Table) -> Iterator[Chore]:
    match = table.match
    if match.result:
        return
    for seat in match.to_move:
        if seat in match.bots:
            yield Chore(Job.BOT_MOVE, _after_a_pause(table), seat)
        elif match.hands[-1].is_hinted and not table.game.hint_cards:
            yield Chore(Job.HINT, table.game.moved_at, seat)
    if due := timers.seeds_due(table):
        yield Chore(Job.GIVE_UP_ON_SEEDS, due)
    if expiry := _expiry(table):
        yield Chore(Job.EXPIRE, expiry)
    if timers.is_under_way(table):
        yield from _chores_between_people(table)


def _chores_between_people(table: Table) -> Iterator[Chore]:
    for seat in table.seats:
        covered = timers.covered_from(table, seat)
        if seat.index in table.match.awaited:
            if covered:
                yield Chore(Job.COVER, max(covered, _after_a_pause(table)), seat.index)
            if clock_ends := timers.clock_ends(table, seat):
                yield Chore(Job.TIME_OUT, clock_ends, seat.index)
        for at in (covered, timers.claimable_from(table, seat)):
            if at and at > table.game.revised_at:
                yield Chore(Job.REDRAW, at)


def _expiry(table: Table) -> datetime | None:
    game, match = table.game, table.match
    if game.public and (deserted := timers.deserted_since(table)):
        return deserted + DESERTED_PUBLIC_GAME_LASTS
    if match.phase is Phase.WAITING:
        return game.created_at + UNJOINED_ROOM_LASTS
    if match.bots and match.hands:
        return None  # The computer waits for as long as its opponent likes.
    return game.moved_at + IDLE_GAME_LASTS


def _after_a_pause(table: Table) -> datetime:
    """When a bot may move: slowly enough for whoever is watching to follow."""
    asked = table.game.decision_at
    if table.match.phase is not Phase.PLAY:
        return asked
    watching = [seat for seat in table.seats if seat.index not in table.match.to_move]
    pause = max(BOT_PAUSE[Pace(seat.player.pace)] for seat in watching if seat.player)
    # Before a lead there is more to take in: the starter, or how the last count ended.
    return asked + (pause if table.match.hands[-1].state.sequence else pause * 1.6)
