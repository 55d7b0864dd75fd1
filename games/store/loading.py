"""Loading a game: its row, its seats, and the `GameState` that its log comes to."""

from collections.abc import Mapping

from django.db.models import Prefetch, QuerySet

from accounts_anon.identity import presented_browser
from games.models import Game, Seat
from games.store.states import state_of, states_of
from games.store.table import Table

_SEATS = Seat.objects.select_related("player__rating")


def load(game_id: str) -> Table:
    """Raises `Game.DoesNotExist`."""
    if seats := list(_SEATS.filter(game=game_id).select_related("game")):
        return _table(seats[0].game, seats)
    raise Game.DoesNotExist


def lock(game_id: str, seen: Table | None = None) -> Table:
    """As `load`, or a copy of the table that was `seen`, if it hasn't been revised since.

    Reading every row again would take a move a fifth more CPU.
    """
    row = Game.objects.filter(pk=game_id).select_for_update(no_key=True)
    if seen:
        revision, due_at = row.values_list("revision", "due_at").get()
        if revision == seen.game.revision:
            return seen.copy(due_at=due_at)  # A sweeper's lease moves that, with no revision.
    return table_of(row.get())  # The seats are read apart, or would be as before the wait.


def table_of(game: Game) -> Table:
    return _table(game, list(_SEATS.filter(game=game)))


def _table(game: Game, seats: list[Seat]) -> Table:
    for seat in seats:
        seat.game = game
    return Table(game, seats, state_of(game))


def tables_of(games: QuerySet[Game]) -> list[Table]:
    """In three queries, however many they are."""
    seats = Prefetch("seats", _SEATS.all())
    found = list(games.select_related("room", "attempt").prefetch_related(seats))
    return [
        Table(game, list(game.seats.all()), state)
        for game, state in zip(found, states_of(found), strict=True)
    ]


def seat_of_browser(game_id: str, cookies: Mapping[str, str]) -> Seat | None:
    held = Seat.objects.filter(game=game_id, player__browsers=presented_browser(cookies))
    return held.select_related("player").first()
