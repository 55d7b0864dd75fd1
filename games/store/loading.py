"""Loading a game: its row, its seats, and the `GameState` that its log comes to."""

from collections.abc import Mapping
from datetime import datetime

from django.db.models import Prefetch, QuerySet

from accounts_anon.identity import presented_browser
from games.models import Game, Seat
from games.store.compiled import Compiled
from games.store.states import state_of, states_of
from games.store.table import Table


@Compiled
def _seats_and_row(game_id: str) -> QuerySet[Seat]:
    return Seat.objects.filter(game_id=game_id).select_related("game", "player__rating")


@Compiled
def _locked_row(game_id: str) -> QuerySet[Game]:
    return Game.objects.filter(pk=game_id).select_for_update(no_key=True)


@Compiled
def _locked_revision(game_id: str) -> QuerySet[Game, tuple[int, datetime | None]]:
    return _locked_row.query(game_id).values_list("revision", "due_at")


@Compiled
def _seats(game_id: str) -> QuerySet[Seat]:
    return Seat.objects.filter(game_id=game_id).select_related("player__rating")


@Compiled
def _seats_held(game_id: str, browser: str) -> QuerySet[Seat]:
    in_the_game = Seat.objects.filter(game_id=game_id).select_related("player")
    return in_the_game.filter(player__browsers=browser)


def load(game_id: str) -> Table:
    """Raises `Game.DoesNotExist`."""
    if seats := _seats_and_row(game_id):
        return _table(seats[0].game, seats)
    raise Game.DoesNotExist


def lock(game_id: str, known: Table | None = None) -> Table:
    """As `load`, or else the table that is `known`, if it hasn't been revised since.

    The seats are read apart, or they would be as before the wait for the lock.
    """
    if known and (found := _locked_revision(game_id)):
        [(revision, due_at)] = found
        if revision == known.game.revision:
            known.game.due_at = due_at  # which a sweeper's lease moves, with no revision
            return Table(known.game, known.seats, known.state)
    if games := _locked_row(game_id):
        return table_of(games[0])
    raise Game.DoesNotExist


def table_of(game: Game) -> Table:
    return _table(game, _seats(game.id))


def _table(game: Game, seats: list[Seat]) -> Table:
    for seat in seats:
        seat.game = game
    return Table(game, seats, state_of(game))


def tables_of(games: QuerySet[Game]) -> list[Table]:
    """In three queries, however many they are."""
    seats = Prefetch("seats", Seat.objects.select_related("player__rating"))
    found = list(games.select_related("room", "attempt").prefetch_related(seats))
    return [
        Table(game, list(game.seats.all()), state)
        for game, state in zip(found, states_of(found), strict=True)
    ]


def seat_of_browser(game_id: str, cookies: Mapping[str, str]) -> Seat | None:
    return next(iter(_seats_held(game_id, presented_browser(cookies))), None)
