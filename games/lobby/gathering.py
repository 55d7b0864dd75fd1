"""A room of three or four, while it fills.

Its guests have rows, each with the `place` that it will take, but are not in the log until the
room is full. So until then they can be moved, or can leave.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone

from accounts_anon.models import Player
from games.bots.levels import DEFAULT_LEVEL
from games.gamelog.entries import Act, Entry
from games.gamelog.errors import NotAllowed
from games.gamelog.state import Phase
from games.models import Seat
from games.seating import HOST, HOSTS_PARTNER
from games.store.changes import append, changing
from games.store.table import Table


def is_gathering(table: Table) -> bool:
    return table.state.phase is Phase.WAITING and table.state.rules.seats > 2


def admit(table: Table, seat: Seat) -> None:
    """To their old place, or an empty one. The last to come starts the game."""
    kept = dict(table.game.invitations.filter(declined_at=None).values_list("place", "guest"))
    # Their own first, and those that are kept for others last.
    seat.place = min(
        _empty_places(table),
        key=lambda place: 0 if place not in kept else -1 if kept[place] == seat.player_id else 1,
    )
    seat.away_since = timezone.now() if seat.player else None
    table.add(seat)
    table.redraw()
    if not _empty_places(table):
        _begin(table)


def fill(game_id: str, host: Player) -> None:
    with _arranging(game_id, host) as table:
        for _ in _empty_places(table):
            admit(table, Seat(level=table.game.fill_level or DEFAULT_LEVEL.name))


def choose_partner(game_id: str, host: Player, guest: int | None) -> None:
    """`guest` is the id of a seat. With none, the host's partner is whoever is yet to come."""
    with _arranging(game_id, host) as table:
        if not table.state.rules.partners:
            raise NotAllowed("In this game everyone plays for themselves.")
        chosen = next((seat for seat in table.seats[1:] if seat.pk == guest), None)
        if guest is not None and not chosen:
            raise NotAllowed("They are no longer in the room.")
        vacated = chosen.place if chosen else _empty_places(table)[0]
        for seat in table.seats:
            if seat.place == HOSTS_PARTNER:
                seat.place = vacated
        if chosen:
            chosen.place = HOSTS_PARTNER


def remove(game_id: str, host: Player, guest: int | None) -> None:
    """`guest` is the id of a seat whose player is away. They may sit down again."""
    with _arranging(game_id, host) as table:
        if any(seat.pk == guest and seat.away_since is None for seat in table.seats):
            raise NotAllowed("They have come back, so they keep their seat.")
        table.reseat([seat for seat in table.seats if seat.pk != guest or seat.index == HOST])


def leave(game_id: str, guest: Player) -> None:
    with changing(game_id) as table:
        if (seat := table.seat_of(guest)) is None:
            return
        if seat == HOST:
            raise NotAllowed("It is your room. To close it, press Call off.")
        if not is_gathering(table):
            raise NotAllowed("The room is no longer waiting, so it is too late to leave it.")
        table.reseat([each for each in table.seats if each.index != seat])


@contextmanager
def _arranging(game_id: str, host: Player) -> Iterator[Table]:
    with changing(game_id) as table:
        if table.seat_of(host) != HOST:
            raise NotAllowed("Only its host can arrange the room.")
        if not is_gathering(table):
            raise NotAllowed("This table has no empty seats to arrange.")
        yield table


def _empty_places(table: Table) -> list[int]:
    taken = {seat.place for seat in table.seats}
    return [place for place in range(1, table.state.rules.seats) if place not in taken]


def _begin(table: Table) -> None:
    table.reseat(sorted(table.seats, key=lambda seat: seat.place or HOST))
    for seat in table.seats:
        seat.place = None
    append(table, *(Entry(Act.SIT, seat.index, seat.level) for seat in table.seats[1:]))
