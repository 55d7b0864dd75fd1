"""What friends at a table can choose to do about those who are away, or who don't move."""

from django.conf import settings
from django.utils import timezone

from games.lobby import rematches
from games.play import pauses
from games.store import timers
from games.store.table import Table


def wait_for_them(table: Table) -> None:
    """Keep the house bot out of their seats."""
    for seat in table.people:
        if seat.away_since:
            seat.waited_for = True


def go_on_without_them(table: Table, asker: int) -> None:
    """Let the house bot in. Where three or four play, no pause or excuse keeps it out for long."""
    overdue = timers.waited_enough_for(table) if len(table.seats) > 2 else []
    if not table.state.hands:
        rematches.start_without(table, asker, [seat.index for seat in overdue])
        return
    if overdue and table.state.paused:
        pauses.resume(table, asker)
        table.game.timers_from = timezone.now() - settings.COVER_AFTER  # They have waited already.
    for seat in table.people:
        seat.waited_for &= seat.away_since is None
    for seat in overdue:
        seat.excuse, seat.walked_out = "", True


def hurry(table: Table, asker: int) -> None:
    """Put whoever is sitting still on the clock that strangers have."""
    for seat in timers.sitting_still(table, besides=asker):
        seat.hurried_at = timezone.now()
