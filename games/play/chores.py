"""Doing what has fallen due in a game. It is worked out under the lock, so twice is harmless."""

from contextlib import suppress
from datetime import timedelta
from enum import Enum, auto

from django.utils import timezone

from games.gamelog.entries import Act, Entry
from games.models import Game
from games.play import computer, house_bot, presence
from games.play.computer import Question
from games.store.changes import append, changing, set_deadline
from games.store.due import Chore, Job, next_chore
from games.store.table import Table
from web import slow_work

WORKER_ANSWERS_WITHIN = timedelta(seconds=2)


class Left(Enum):
    TO_A_WORKER = auto()


def do_next(game_id: str) -> None:
    """Do the chore if it is due, however slow, in this process."""
    if isinstance(question := do_next_if_quick(game_id), Question):
        slow_work.do_here([question.step])


def do_next_if_quick(game_id: str, *, with_workers: bool = False) -> Question | Left | None:
    """Do the chore if it is due and quick. The caller must see to one that is slow."""
    # A single hand is deleted with its player, which may be after its deadline was claimed.
    with suppress(Game.DoesNotExist), changing(game_id) as table:
        chore, now = next_chore(table), timezone.now()
        if chore is None or chore.at > now:
            set_deadline(table)
        elif (question := computer.question_in(table, chore)) is None:
            _do(table, chore)
        elif with_workers and now < chore.at + WORKER_ANSWERS_WITHIN:
            table.game.due_at = chore.at + WORKER_ANSWERS_WITHIN
            return Left.TO_A_WORKER
        else:
            return question
    return None


def _do(table: Table, chore: Chore) -> None:
    seat = table.seats[chore.seat]
    match chore.job:
        case Job.BOT_MOVE:
            computer.move(computer.level_in(seat), table, seat.index)
        case Job.COVER:
            house_bot.stand_in(table, seat)
        case Job.TIME_OUT:
            house_bot.stand_in(table, seat)
            presence.miss_turn(table, seat)
        case Job.GIVE_UP_ON_SEEDS:
            append(table, Entry(Act.LAPSE if table.state.proposed else Act.ABORT))
        case Job.REDRAW:
            table.redraw()
        case Job.EXPIRE:
            append(table, Entry(Act.EXPIRE))
