"""Who is at a table. A seat is away with no socket open, or after too many turns missed."""

from collections.abc import Collection

from django.utils import timezone

from games.engine.errors import Refusal
from games.limits import SOCKETS_PER_PLAYER
from games.models import Connection, Seat
from games.services import timers
from games.services.changes import changing
from games.services.tables import Table


class TooManySockets(Refusal):
    code = "too_many_sockets"
    reason = f"You have {SOCKETS_PER_PLAYER} tables open. Close one, and this one will connect."


def arrive(game_id: str, seat_index: int) -> tuple[int, Table]:
    """Returns the id of the new connection, and the table as it now stands."""
    with changing(game_id) as table:
        seat = table.seats[seat_index]
        if Connection.objects.filter(seat__player=seat.player).count() >= SOCKETS_PER_PLAYER:
            raise TooManySockets
        connection = Connection.objects.create(seat=seat)
        _settle(table, seat)
    return connection.pk, table


def leave(game_id: str, seat_index: int, connection_id: int) -> None:
    with changing(game_id) as table:
        Connection.objects.filter(pk=connection_id).delete()
        _settle(table, table.seats[seat_index])


def revisions_seen_by(connection_ids: Collection[int]) -> dict[int, int]:
    connections = Connection.objects.filter(pk__in=connection_ids)
    return dict(connections.values_list("pk", "seat__game__revision"))


def touch(table: Table, seat: Seat) -> None:
    """The player has done something themselves."""
    if seat.missed_turns:
        seat.missed_turns = 0
        table.changed = True
        _settle(table, seat)


def miss_turn(table: Table, seat: Seat) -> None:
    if seat.away_since is None:
        seat.missed_turns += 1
        _settle(table, seat)


def _settle(table: Table, seat: Seat) -> None:
    here = seat.missed_turns < timers.TURNS_TO_MISS and seat.connections.exists()
    now = timezone.now()
    if here and seat.away_since:
        seat.was_long_gone = now - seat.away_since > timers.BLIP
        if seat.was_long_gone and timers.deserted_since(table):
            table.game.timers_from = now  # Nobody was kept waiting until now.
        seat.away_since, seat.here_since = None, now
        table.changed = True
    elif not here and not seat.away_since:
        if seat.here_since and now - seat.here_since > timers.BLIP:  # So this is a new absence.
            seat.waited_for = seat.deal_taken_over = False
        seat.away_since = now
        table.changed = True
    if table.changed:
        seat.save()
