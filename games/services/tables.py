"""Loading a game: its row, its seats, and the `Match` that its log replays to."""

from dataclasses import dataclass, field

from django.db.models import Prefetch, QuerySet

from accounts_anon.models import Player
from games.match.entries import Act
from games.match.state import Match
from games.models import Game, Seat
from games.services.compiled import Compiled
from games.services.replays import match_of, matches_of


@dataclass(slots=True)
class Table:
    game: Game
    seats: list[Seat]
    match: Match
    changed: bool = False
    _as_saved: dict[str, object] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self._as_saved = dict(vars(self.game))

    def save(self) -> None:
        """Write whichever of the game's columns have changed."""
        now = vars(self.game)
        names = [column.attname for column in Game._meta.concrete_fields]
        self.game.save(update_fields=[n for n in names if now[n] != self._as_saved[n]])
        self._as_saved = dict(now)

    @property
    def all_here(self) -> bool:
        return not any(seat.away_since for seat in self.seats)

    @property
    def can_be_played_again(self) -> bool:
        gone = any(seat.player and seat.player.deleted for seat in self.seats)
        never_met = self.game.public and not self.match.hands
        halted = self.match.called_off and self.match.called_off.act is Act.HALT
        replaced = self.game.sequel_id and not self.match.want_rematch
        return self.match.is_full and not (
            gone or never_met or halted or replaced or self.match.solo
        )

    def opponent_of(self, seat: int) -> Seat:
        """The seat itself, while it is the only one taken."""
        return self.seats[(seat + 1) % len(self.seats)]

    def seat_of(self, player: Player | None) -> int | None:
        if player is None or player.pk is None:
            return None
        return next((seat.index for seat in self.seats if seat.player_id == player.pk), None)


@Compiled
def _seats_and_row(game_id: str) -> QuerySet[Seat]:
    return Seat.objects.filter(game_id=game_id).select_related("game", "player__rating")


@Compiled
def _locked_row(game_id: str) -> QuerySet[Game]:
    return Game.objects.filter(pk=game_id).select_for_update(no_key=True)


@Compiled
def _seats(game_id: str) -> QuerySet[Seat]:
    return Seat.objects.filter(game_id=game_id).select_related("player__rating")


def load(game_id: str) -> Table:
    """Raises `Game.DoesNotExist`."""
    if seats := _seats_and_row(game_id):
        return _table(seats[0].game, seats)
    raise Game.DoesNotExist


def lock(game_id: str) -> Table:
    """As `load`. The seats are read apart, or they would be as before the wait for the lock."""
    for game in _locked_row(game_id):
        return table_of(game)
    raise Game.DoesNotExist


def table_of(game: Game) -> Table:
    return _table(game, _seats(game.id))


def _table(game: Game, seats: list[Seat]) -> Table:
    for seat in seats:
        seat.game = game
    return Table(game, seats, match_of(game))


def tables_of(games: QuerySet[Game]) -> list[Table]:
    """In three queries, however many they are."""
    seats = Prefetch("seats", Seat.objects.select_related("player__rating"))
    found = list(games.select_related("room", "attempt").prefetch_related(seats))
    return [
        Table(game, list(game.seats.all()), match)
        for game, match in zip(found, matches_of(found), strict=True)
    ]


def seat_held(game_id: str, player: Player | None) -> int | None:
    if player is None:
        return None
    return player.seats.filter(game_id=game_id).values_list("index", flat=True).first()
