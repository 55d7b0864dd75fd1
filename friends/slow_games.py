"""A slow game does by itself whatever is no choice, and then calls whoever it waits for.

The first deal takes the host two visits, as no seed is opened until all are committed. The host
commits on making the room, a guest commits and opens on sitting, and the host opens on coming back.
"""

from django.dispatch import receiver

from friends import turns
from games.engine.view import seat_view
from games.gamelog.entries import Act, Entry
from games.signals import game_ended, table_changed
from games.store.changes import append
from games.store.table import Table


@receiver(table_changed)
def move_on(table: Table, **_: object) -> None:
    if not table.format.timing.calls_to_turns:
        return
    while entry := _no_choice(table):
        if entry.act is Act.READY:
            seat = table.seats[entry.actor]
            seat.unread_count = seat.unread_count or table.state.decision.hand
        append(table, entry)
    turns.call_whoever_is_awaited(table)


@receiver(game_ended)
def tell_of_the_end(table: Table, **_: object) -> None:
    if table.format.timing.calls_to_turns:
        turns.tell_of_the_end(table)


def _no_choice(table: Table) -> Entry | None:
    state = table.state
    for seat in sorted(state.people.intersection(state.awaited)):
        if state.is_between_hands:
            return Entry(Act.READY, seat)
        if seat_view(state.hands[-1].state, seat).must_say_go:
            return Entry(Act.GO, seat)
    return None
