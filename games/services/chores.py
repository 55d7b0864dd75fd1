"""Doing a game's next chore. It is worked out afresh under the lock, so twice is harmless."""

from datetime import timedelta

from django.utils import timezone

from games.bots.levels import HOUSE_BOT, LEVELS, Level
from games.bots.seat import bot_move, random_value
from games.engine.view import seat_view
from games.match.entries import Act, Entry, entry_for
from games.match.state import Phase
from games.models import Seat
from games.services import presence, queue
from games.services.changes import changing
from games.services.log import append
from games.services.schedule import Chore, Job, next_chore, save_with_deadline
from games.services.tables import Table

WORKER_ANSWERS_WITHIN = timedelta(seconds=2)


def attend(game_id: str, *, with_workers: bool = False) -> bool:
    """Do the chore if it is due. Returns True if it has been left, for a while, to a worker."""
    with changing(game_id) as table:
        chore, now = next_chore(table), timezone.now()
        if chore is None or chore.at > now:
            save_with_deadline(table)
        elif with_workers and _is_heavy(table, chore) and now < chore.at + WORKER_ANSWERS_WITHIN:
            table.game.due_at = chore.at + WORKER_ANSWERS_WITHIN
            table.game.save(update_fields=["due_at"])
            return True
        else:
            _do(table, chore)
    return False


def _is_heavy(table: Table, chore: Chore) -> bool:
    if chore.job is not Job.BOT_MOVE or table.match.phase is not Phase.DISCARD:
        return False
    return LEVELS[table.seats[chore.seat].level].samples_the_crib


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
        case Job.RESUME:
            append(table, Entry(Act.RESUME))
        case Job.EXPIRE:
            append(table, Entry(Act.EXPIRE))


def _move_by(level: Level, table: Table, seat: Seat) -> Entry:
    hand = table.match.hands[-1]
    view = seat_view(hand.state, seat.index)
    move = bot_move(level, view, random_value(view, hand.seed, hand.mix))
    return entry_for(move, by=level.signature)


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
