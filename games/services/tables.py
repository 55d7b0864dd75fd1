"""Loading a game: its row, its seats, and the `Match` that its log replays to."""

from dataclasses import dataclass, field
from functools import partial
from threading import Lock

from cachetools import TTLCache
from django.db import transaction
from django.db.models import Prefetch, Q, QuerySet

from accounts_anon.models import Player
from games.engine.rules import RULES
from games.match.replay import replay
from games.match.state import Match
from games.models import Game, LogEntry, Seat
from games.services.compiled import Compiled

# A log only grows, so a replay of its first N entries is never wrong, only behind.
_replayed: TTLCache[str, Match] = TTLCache(maxsize=2000, ttl=90)
_replayed_lock = Lock()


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
        return self.match.is_full and not (gone or never_met or self.match.solo)

    def opponent_of(self, seat: int) -> Seat:
        """The seat itself, while it is the only one taken."""
        return self.seats[(seat + 1) % len(self.seats)]

    def seat_of(self, player: Player | None) -> int | None:
        if player is None or player.pk is None:
            return None
        return next((seat.index for seat in self.seats if seat.player_id == player.pk), None)


@Compiled
def _row(game_id: str) -> QuerySet[Game]:
    return Game.objects.filter(pk=game_id)


@Compiled
def _locked_row(game_id: str) -> QuerySet[Game]:
    return Game.objects.filter(pk=game_id).select_for_update(no_key=True)


@Compiled
def _seats(game_id: str) -> QuerySet[Seat]:
    return Seat.objects.filter(game_id=game_id).select_related("player__rating")


@Compiled
def _entries(game_id: str, after: int, up_to: int) -> QuerySet[LogEntry]:
    return LogEntry.objects.filter(game_id=game_id).filter(number__gt=after, number__lte=up_to)


def load(game_id: str, *, lock: bool = False) -> Table:
    """Raises `Game.DoesNotExist`."""
    for game in (_locked_row if lock else _row)(game_id):
        return table_of(game)
    raise Game.DoesNotExist


def table_of(game: Game) -> Table:
    seats = _seats(game.id)
    for seat in seats:
        seat.game = game
    return Table(game, seats, _match(game))


def tables_of(games: QuerySet[Game]) -> list[Table]:
    """In three queries, however many they are."""
    seats = Prefetch("seats", Seat.objects.select_related("player__rating"))
    found = list(games.select_related("room", "attempt").prefetch_related(seats))
    known = {game.id: _known(game) for game in found}
    missing = Q(pk=None)
    for game in found:
        missing |= Q(game=game, number__gt=known[game.id].version, number__lte=game.version)
    rows = list(LogEntry.objects.filter(missing)) if found else []
    return [
        Table(
            game,
            list(game.seats.all()),
            _caught_up(game, known[game.id], [row for row in rows if row.game_id == game.id]),
        )
        for game in found
    ]


def seat_held(game_id: str, player: Player | None) -> int | None:
    if player is None:
        return None
    return player.seats.filter(game_id=game_id).values_list("index", flat=True).first()


def remember(game: Game, match: Match) -> None:
    """Spare this process from replaying these entries again, if they are committed."""
    transaction.on_commit(partial(_store, game.id, match))


def _match(game: Game) -> Match:
    match = _known(game)
    is_behind = match.version < game.version
    return _caught_up(
        game, match, _entries(game.id, match.version, game.version) if is_behind else []
    )


def _known(game: Game) -> Match:
    with _replayed_lock:
        match = _replayed.get(game.id)
    return match if match and match.version <= game.version else Match(RULES[game.rules])


def _caught_up(game: Game, match: Match, rows: list[LogEntry]) -> Match:
    if rows:
        match = replay(match, (row.entry for row in rows))
        remember(game, match)
    return match


def _store(game_id: str, match: Match) -> None:
    with _replayed_lock:
        _replayed[game_id] = match
