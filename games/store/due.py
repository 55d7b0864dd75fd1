"""What must next happen to a game without anyone asking, and when."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto

from games.models import Seat
from games.pace import pause_before_moving
from games.store import timers
from games.store.table import Table


class Job(Enum):
    BOT_MOVE = auto()
    HINT = auto()
    COVER = auto()
    TIME_OUT = auto()
    GIVE_UP_ON_SEEDS = auto()
    REDRAW = auto()  # a timer has run out, and the table should say so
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


def _chores(table: Table) -> Iterator[Chore]:
    state = table.state
    if state.result:
        return
    for seat in () if state.paused else state.to_move:
        if seat in state.bots:
            yield Chore(Job.BOT_MOVE, _after_a_pause(table), seat)
        elif state.hands[-1].is_hinted and not table.game.hint_cards:
            yield Chore(Job.HINT, table.game.moved_at, seat)
    if due := timers.seeds_due(table):
        yield Chore(Job.GIVE_UP_ON_SEEDS, due)
    if expiry := timers.expires_at(table):
        yield Chore(Job.EXPIRE, expiry)
    for person in table.people:
        yield from _chores_of_absence(table, person)


def _chores_of_absence(table: Table, seat: Seat) -> Iterator[Chore]:
    shown: list[timers.Timer] = [timers.waited_enough_from]
    if timers.is_under_way(table):
        shown += [timers.covered_from, timers.claimable_from]
        shown += [timers.pausable_from, timers.may_be_hurried_from]
    if seat.index in table.state.awaited:
        if covered := timers.covered_from(table, seat):
            yield Chore(Job.COVER, max(covered, _after_a_pause(table)), seat.index)
        if clock_ends := timers.clock_ends(table, seat):
            yield Chore(Job.TIME_OUT, clock_ends, seat.index)
    for timer in shown:
        if (at := timer(table, seat)) and at > table.game.revised_at:
            yield Chore(Job.REDRAW, at)


def _after_a_pause(table: Table) -> datetime:
    """When a bot may move, at the pace of the slowest who is watching."""
    state = table.state
    paces = (s.player.pace for s in table.people if s.player and s.index not in state.to_move)
    pause = max((pause_before_moving(state, pace) for pace in paces), default=timedelta(0))
    return table.game.decision_at + pause
