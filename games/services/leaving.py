"""A player who asks to be forgotten."""

from contextlib import suppress

from accounts_anon.identity import erase
from accounts_anon.models import Player
from games.match.entries import Act, Entry
from games.match.errors import GameOver
from games.match.state import Phase
from games.services.changes import changing
from games.services.log import append
from games.services.queue import send_back


def delete_player(player: Player) -> None:
    """Give up their unfinished games, then erase them. The games stay, for their opponents."""
    for seat in player.seats.exclude(game__phase=Phase.OVER):
        with suppress(GameOver), changing(seat.game_id) as table:
            dealt = bool(table.match.hands)
            append(table, Entry(Act.RESIGN if dealt else Act.ABORT, seat.index))
            if not dealt:
                send_back(table, [other for other in table.seats if other != seat])
    erase(player)
