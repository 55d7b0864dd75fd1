"""Finding a private room by its code, and sitting down in it."""

from django.utils import timezone

from accounts_anon.models import Player
from games.models import Game, Room, Seat
from games.services import codes
from games.services.changes import changing
from games.services.starting import sit
from games.services.tables import Table, load


class TurnedAway(Exception):
    """Why a visitor can't have a seat, in a heading and a sentence."""

    title: str
    advice: str
    status: int


class UnknownCode(TurnedAway):
    status = 404
    title = "No room has that code"
    advice = "A code is four letters, with no vowels. Check it with your friend."


class RoomExpired(TurnedAway):
    status = 410
    title = "That room has expired"
    advice = "It timed out, or its host closed it. Open a new room, or ask your friend to."


class TableFull(TurnedAway):
    status = 409
    title = "This table is full"
    advice = (
        "Both seats are taken. If one is yours, you sat down in another browser, perhaps inside a "
        "messaging app. There, open Your games from the lobby, and choose Play on another device."
    )


def find(code: str, player: Player) -> Table:
    """The room's latest game, if `player` has a seat there or could take one."""
    table = load(_latest_game(code).id)
    _admit(table, player)
    return table


def take_seat(code: str, player: Player) -> Game:
    """Seat `player`, unless they are seated already: nobody holds two seats."""
    with changing(_latest_game(code).id) as table:
        _admit(table, player)
        if table.seat_of(player) is None:
            sit(table, Seat(player=player))
    return table.game


def _latest_game(code: str) -> Game:
    room = Room.objects.filter(code=codes.tidy(code)).first()
    if room is None:
        raise UnknownCode
    if room.closes_at and room.closes_at <= timezone.now():
        raise RoomExpired
    return room.games.get(sequel=None)


def _admit(table: Table, player: Player) -> None:
    if table.match.is_full:
        if table.seat_of(player) is None:
            raise TableFull
    elif table.match.result:  # It closed between our finding it and locking it.
        raise RoomExpired
