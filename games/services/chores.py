"""Doing a game's next chore. It is worked out afresh under the lock, so twice is harmless."""

from contextlib import suppress
from datetime import timedelta
from enum import Enum, auto

from django.utils import timezone

from games.bots.levels import HOUSE_BOT, LEVELS, Level
from games.match.entries import Act, Entry, entry_for
from games.match.state import Phase
from games.models import Game, Seat
from games.services import presence, queue, thinking
from games.services.changes import changing
from games.services.log import append
from games.services.schedule import Chore, Job, next_chore, save_with_deadline
from games.services.tables import Table
from games.services.thinking import Question

WORKER_ANSWERS_WITHIN = timedelta(seconds=2)


class Left(Enum):
    TO_A_WORKER = auto()


def attend(game_id: str) -> None:
    """Do the chore if it is due, however slow, in this process."""
    if isinstance(question := attend_briefly(game_id), Question):
        thinking.answer(question, question.work())


def attend_briefly(game_id: str, *, with_workers: bool = False) -> Question | Left | None:
    """Do the chore if it is due and quick. The caller must see to one that is slow."""
    # A single hand is deleted with its player, which may be after its deadline was claimed.
    with suppress(Game.DoesNotExist), changing(game_id) as table:
        chore, now = next_chore(table), timezone.now()
        if chore is None or chore.at > now:
            save_with_deadline(table)
        elif (question := thinking.question_in(table, chore)) is None:
            _do(table, chore)
        elif with_workers and now < chore.at + WORKER_ANSWERS_WITHIN:
            table.game.due_at = chore.at + WORKER_ANSWERS_WITHIN
            table.save()
            return Left.TO_A_WORKER
        else:
            return question
    return None


def _do(table: Table, chore: Chore) -> None:
    seat = table.seats[chore.seat]
    match chore.job:
        case Job.BOT_MOVE:
            append(table, _move_by(LEVELS[seat.level], table, seat))
        case Job.COVER:
            _stand_in(table, seat)
        case Job.TIME_OUT:
            _stand_in(table, seat)
            presence.miss_turn(table, seat)
        case Job.GIVE_UP_ON_SEEDS:
            _give_up_on_seeds(table)
        case Job.REDRAW:
            table.changed = True
        case Job.EXPIRE:
            append(table, Entry(Act.EXPIRE))


def _move_by(level: Level, table: Table, seat: Seat) -> Entry:
    return entry_for(thinking.turn_of(level, table, seat.index)(), by=level.signature)


def _stand_in(table: Table, seat: Seat) -> None:
    if table.match.phase is not Phase.SHOW:
        append(table, _move_by(HOUSE_BOT, table, seat))
        return
    seat.unread_count = seat.unread_count or table.match.decision.hand
    seat.save()
    append(table, Entry(Act.READY, seat.index, by=HOUSE_BOT.signature))


def _give_up_on_seeds(table: Table) -> None:
    if table.match.proposed:
        append(table, Entry(Act.LAPSE))
        return
    pledges = table.match.commitments[-1].pledges
    could_open = all(pledge.hash for pledge in pledges)
    did_their_part = [p.seat for p in pledges if (p.seed if could_open else p.hash)]
    append(table, Entry(Act.ABORT))
    queue.send_back(table, [table.seats[seat] for seat in did_their_part])
