"""What a host can change while they are alone in their room."""

from accounts_anon.models import Player
from games.formats import FRIENDS, SLOW
from games.gamelog.errors import NotAllowed
from games.gamelog.state import Phase
from games.seating import HOST
from games.store.changes import changing
from games.store.table import Table


def choose(game_id: str, host: Player, *, slow: bool, rated: bool) -> None:
    with changing(game_id) as table:
        if not are_open_to(table, table.seat_of(host)):
            raise NotAllowed("Only its host can change a room, and only until someone joins.")
        if slow and table.game.muggins:
            raise NotAllowed("A slow game has no muggins.")
        table.game.format = (SLOW if slow else FRIENDS).name
        table.game.rated = rated and table.game.kind.may_be_rated(table.game.rules)
        table.seats[HOST].turn_since = None  # A slow game works it out again.


def are_open_to(table: Table, seat: int | None) -> bool:
    is_alone = table.state.phase is Phase.WAITING and len(table.seats) == 1
    return is_alone and seat == HOST and table.game.room_id is not None
