"""A program's requests about one of its games.

A bot has no socket, so its requests keep up a `Connection` instead. That lapses as the socket of a
dead process would, and then the bot is away.
"""

from datetime import timedelta

from cachetools import TTLCache
from django.utils import timezone

from api.limits import LONGEST_WAIT_SECONDS
from api.playing import turns
from api.tokens import Holder
from games.engine.errors import Refusal
from games.gamelog.entries import Act, Entry
from games.models import Connection, Game
from games.play import moves, presence
from games.play.moves import Request
from games.play.outages import SOCKET_LEASE
from games.store import loading
from games.store.table import Table
from table.sockets.seat import MOVING

AWAY_AFTER = timedelta(seconds=LONGEST_WAIT_SECONDS + 5)

# By game and bot, for the event loop alone. A write for each request would add a tenth to a move.
_renewed: TTLCache[tuple[str, int], bool] = TTLCache(
    maxsize=10_000, ttl=3, timer=lambda: timezone.now().timestamp()
)


def seat_in(table: Table, holder: Holder) -> int:
    """Somebody else's game can't be told from none."""
    for seat in table.seats:
        if seat.player_id == holder.id:
            return seat.index
    raise Game.DoesNotExist


async def look(game_id: str, holder: Holder, seen: Table | None = None) -> Table:
    """As it is stored, unless it was `seen` just now and there is nothing to write."""
    if seen and (game_id, holder.id) in _renewed:
        return seen
    table = await MOVING.run(_look, game_id, holder, seen)
    if holder.is_bot and not table.seats[seat_in(table, holder)].away_since:
        _renewed[game_id, holder.id] = True
    return table


def _look(game_id: str, holder: Holder, seen: Table | None = None) -> Table:
    table = seen or loading.load(game_id)
    seat_in(table, holder)
    return _stay(table, holder) if holder.is_bot else table


def answer(table: Table, request: Request) -> Table:
    """The same answer again changes nothing, so a bot may send one whose reply it missed."""
    try:
        table = moves.submit(table.game.id, request, table)
    except Refusal:
        table = loading.load(table.game.id)
        if not turns.was_done(table.state, request):
            raise
    return table


def give_up(game_id: str, holder: Holder) -> Table:
    table = _look(game_id, holder)
    seat = seat_in(table, holder)
    if table.state.result or seat in table.state.resigned:
        return table
    entry = Entry(Act.RESIGN if table.state.hands else Act.ABORT, seat)
    return _stay(moves.submit(game_id, Request(entry)), holder)


def _stay(table: Table, holder: Holder) -> Table:
    """It lingers at a finished game only for a person, who may want a rematch."""
    seat, now = table.seats[seat_in(table, holder)], timezone.now()
    its_own = Connection.objects.filter(seat=seat)
    if table.state.result:
        if not any(each.is_a_persons for each in table.people):
            for connection in its_own.values_list("pk", flat=True):
                presence.leave(table.game.id, seat.index, connection)
        return table
    renewed = now + AWAY_AFTER - SOCKET_LEASE
    if not its_own.update(seen_at=renewed):
        _, table = presence.arrive(table.game.id, seat.index, seat.player)
        its_own.update(seen_at=renewed)
    return table
