"""Opening a private room, finding one by its code, and sitting down in it."""

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from accounts_anon.models import Player
from games.engine.errors import Refusal
from games.formats import FRIENDS, SLOW
from games.gamelog.state import Phase
from games.lobby import codes, gathering
from games.lobby.set_up import USUAL, SetUp
from games.lobby.starting import begun_by, sit, start
from games.models import Game, Invitation, Room, Seat
from games.store.changes import changing
from games.store.loading import load
from games.store.table import Table
from web.limits import OPEN_ROOMS_PER_PLAYER


class TooManyRooms(Refusal):
    code = "too_many_rooms"
    reason = (
        f"{OPEN_ROOMS_PER_PLAYER} of your rooms are waiting for a friend. The lobby lists them: "
        "use one of those, or call one off."
    )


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
        "Every seat is taken. If one is yours, you sat down in another browser, perhaps inside a "
        "messaging app. There, open Me, then Settings, and choose Play on another device."
    )


@transaction.atomic
def open_room(
    host: Player,
    *,
    rated: bool = True,
    press: str = "",
    set_up: SetUp = USUAL,
    fill_level: str = "",
) -> Game:
    """A `press` that comes twice gets the same room, as long as that is still waiting."""
    Player.objects.select_for_update(no_key=True).get(pk=host.pk)  # Two tabs may press at once.
    kind = SLOW if set_up.slow else FRIENDS
    rated = rated and kind.may_be_rated(set_up.rules.name)
    choices = set_up.columns | {"format": kind.name, "rated": rated, "fill_level": fill_level}
    if begun := begun_by(host, press).filter(phase=Phase.WAITING, **choices).first():
        return begun
    unjoined = host.seats.filter(game__phase=Phase.WAITING, game__room__isnull=False)
    if unjoined.count() >= OPEN_ROOMS_PER_PLAYER:
        raise TooManyRooms
    game = Game(room=Room(), press=press, **choices)
    return start(game, [Seat(player=host)])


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
            (gathering.admit if gathering.is_gathering(table) else sit)(table, Seat(player=player))
    return table.game


def _latest_game(code: str) -> Game:
    room = Room.objects.filter(code=codes.tidy(code)).first()
    if room is None:
        raise UnknownCode
    if room.closes_at and room.closes_at <= timezone.now():
        raise RoomExpired
    return room.games.get(sequel=None)


def _admit(table: Table, player: Player) -> None:
    if table.state.is_full:
        if table.seat_of(player) is None:
            raise TableFull
    elif table.state.result:  # It closed between our finding it and locking it.
        raise RoomExpired


def unanswered(games: list[Game]) -> list[Invitation]:
    """Those whose guests have yet to sit down."""
    waiting = [game for game in games if game.phase == Phase.WAITING and game.room_id]
    invitations = Invitation.objects.filter(game__in=waiting).select_related("guest")
    return list(invitations.exclude(game__seats__player=F("guest")))
