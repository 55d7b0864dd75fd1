"""Claiming the deadlines that have come, and doing what each is for."""

from datetime import datetime, timedelta

from django.db.models import Min
from django.utils import timezone

from games.bots.levels import LEVELS
from games.bots.seat import bot_move, random_value
from games.engine.view import seat_view
from games.match.entries import Act, Entry, entry_for
from games.models import Game
from games.services.log import append
from games.services.schedule import Job, next_chore, save_with_deadline
from games.services.tables import Table, locked

LEASE = timedelta(seconds=5)
BATCH = 50


def claim_due() -> list[str]:
    """The ids of games that are due, each put off by a lease in case this process dies."""
    now = timezone.now()
    due = Game.objects.filter(due_at__lte=now)
    return [
        game_id
        for game_id in list(due.order_by("due_at").values_list("id", flat=True)[:BATCH])
        # Conditional, so that of several sweepers only one gets it.
        if due.filter(pk=game_id).update(due_at=now + LEASE)
    ]


def next_due() -> datetime | None:
    soonest: datetime | None = Game.objects.filter(due_at__isnull=False).aggregate(
        at=Min("due_at")
    )["at"]
    return soonest


def attend(game_id: str) -> None:
    """Do a game's next chore if it is due. It is worked out afresh, so twice is harmless."""
    with locked(game_id) as table:
        chore = next_chore(table)
        if chore is None or chore.at > timezone.now():
            save_with_deadline(table)
        elif chore.job is Job.EXPIRE:
            append(table, Entry(Act.EXPIRE))
        else:
            assert chore.seat is not None
            append(table, _bot_entry(table, chore.seat))


def _bot_entry(table: Table, seat: int) -> Entry:
    level = LEVELS[table.seats[seat].level]
    hand = table.match.hands[-1]
    view = seat_view(hand.state, seat)
    move = bot_move(level, view, random_value(view, hand.seed, hand.mix))
    return entry_for(move, by=level.signature)
