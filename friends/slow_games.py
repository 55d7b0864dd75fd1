"""A slow game does by itself whatever is no choice, and then calls whoever it waits for.

The first deal takes the host two visits, as no seed is opened until all are committed. The host
commits on making the room, a guest commits and opens on sitting, and the host opens on coming back.
"""

from django.dispatch import receiver

from friends import turns
from games.play import no_choice
from games.signals import game_ended, table_changed
from games.store.table import Table


@receiver(table_changed)
def call_whoever_is_awaited(table: Table, **_: object) -> None:
    if table.format.timing.calls_to_turns:
        no_choice.move_on(table)  # It may not have heard of the change yet.
        turns.call_whoever_is_awaited(table)


@receiver(game_ended)
def tell_of_the_end(table: Table, **_: object) -> None:
    if table.format.timing.calls_to_turns:
        turns.tell_of_the_end(table)
