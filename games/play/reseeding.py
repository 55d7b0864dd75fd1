"""Changing the seeds in the middle of a game: taking over the deal, and undoing that."""

from django.dispatch import receiver

from games.controls import Control
from games.gamelog.entries import Act, Entry
from games.play.allowed import require
from games.signals import table_changed
from games.store.changes import append
from games.store.seeds import new_master
from games.store.table import Table


def take_over(table: Table, seat: int) -> None:
    require(table, seat, Control.TAKE_OVER)
    append(table, Entry(Act.RESEED, seat, new_master()))
    for other in table.others(seat):
        other.deal_taken_over = other.away_since is not None


@receiver(table_changed)
def include_everyone_again(table: Table, **_: object) -> None:
    """Between hands, ask for new seeds if the present ones lack a player who is now back."""
    state = table.state
    if not state.is_between_hands or state.proposed or state.paused or not table.all_here:
        return
    lacks_someone = state.people - state.commitments[-1].seats
    if lacks_someone and state.people not in state.hands[-1].reseeded_by:
        append(table, Entry(Act.RESEED, value=new_master()))
