"""Loading a game: its row, its seats, and the `Match` that its log replays to."""

from dataclasses import dataclass
from functools import partial
from threading import Lock

from cachetools import TTLCache
from django.db import transaction

from accounts_anon.models import Player
from games.engine.rules import RULES
from games.match.replay import replay
from games.match.state import Match
from games.models import Game, Seat

# A log only grows, so a replay of its first N entries is never wrong, only behind.
_replayed: TTLCache[str, Match] = TTLCache(maxsize=2000, ttl=90)
_replayed_lock = Lock()


@dataclass(slots=True)
class Table:
    game: Game
    seats: list[Seat]
    match: Match
    changed: bool = False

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


def load(game_id: str) -> Table:
    """Raises `Game.DoesNotExist`."""
    return table_of(Game.objects.get(pk=game_id))


def table_of(game: Game) -> Table:
    return Table(game, list(game.seats.select_related("player__rating")), _match(game))


def seat_held(game_id: str, player: Player | None) -> int | None:
    if player is None:
        return None
    return player.seats.filter(game_id=game_id).values_list("index", flat=True).first()


def remember(game: Game, match: Match) -> None:
    """Spare this process from replaying these entries again, if they are committed."""
    transaction.on_commit(partial(_store, game.id, match))


def _match(game: Game) -> Match:
    with _replayed_lock:
        match = _replayed.get(game.id)
    if match is None or match.version > game.version:
        match = Match(RULES[game.rules])
    if match.version < game.version:
        rows = game.log.filter(number__gt=match.version, number__lte=game.version)
        match = replay(match, (row.entry for row in rows))
        remember(game, match)
    return match


def _store(game_id: str, match: Match) -> None:
    with _replayed_lock:
        _replayed[game_id] = match
