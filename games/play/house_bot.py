"""What the house bot does for a player who is away, or whose clock has run out."""

from games.bots.levels import HOUSE_BOT
from games.gamelog.entries import Act, Entry
from games.models import Seat
from games.play import computer
from games.store.changes import append
from games.store.table import Table


def stand_in(table: Table, seat: Seat) -> None:
    if table.state.is_between_hands:
        seat.unread_count = seat.unread_count or table.state.decision.hand
        append(table, Entry(Act.READY, seat.index, by=HOUSE_BOT.signature))
    else:
        computer.move(HOUSE_BOT, table, seat.index)
