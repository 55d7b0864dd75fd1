"""The setting that shows board position. A hand shows it only once its log says so."""

from django.dispatch import receiver

from games.formats import Format
from games.gamelog import acts
from games.gamelog.entries import Act, Entry
from games.signals import table_changed
from games.store.changes import append
from games.store.table import Table


def _offers_it(kind: Format) -> bool:
    return kind.coaching.assistance and not (kind.single_hand or kind.coaching.guide)


@receiver(table_changed)
def show_if_asked_for(table: Table, **_: object) -> None:
    state = table.state
    if not (_offers_it(table.format) and len(state.people) == 1):
        return
    for seat in table.people:
        entry = Entry(Act.BOARD_POSITION, seat.index)
        is_wanted = seat.player and seat.player.board_position and not acts.refusal(state, entry)
        if is_wanted and not state.hands[-1].shows_board_position:
            append(table, entry)
