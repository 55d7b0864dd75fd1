"""Doing for a seat whatever is no choice: saying go, and going on to the next hand.

That is for every seat of a slow game, and for any bot's. A bot also counts truly under muggins,
and calls nobody.
"""

from django.dispatch import receiver

from games.bots import muggins
from games.engine.state import Stage
from games.engine.view import seat_view
from games.gamelog.entries import Act, Entry, entry_for
from games.models import Seat
from games.signals import table_changed
from games.store.changes import append
from games.store.table import Table


@receiver(table_changed)
def move_on(table: Table, **_: object) -> None:
    is_slow = table.format.timing.calls_to_turns
    seats = [seat for seat in table.people if is_slow or not seat.is_a_persons]
    while entry := next(filter(None, (_no_choice(table, seat) for seat in seats)), None):
        if entry.act is Act.READY and (seat := table.seats[entry.actor]).is_a_persons:
            seat.unread_count = seat.unread_count or table.state.decision.hand
        append(table, entry)


def _no_choice(table: Table, seat: Seat) -> Entry | None:
    state = table.state
    if state.paused or seat.index not in state.awaited:
        return None
    if state.is_between_hands:
        return Entry(Act.READY, seat.index)
    view = seat_view(state.hands[-1].state, seat.index)
    if view.stage is Stage.SHOW:
        return entry_for(muggins.move(view, random=""))
    return Entry(Act.GO, seat.index) if view.must_say_go else None
