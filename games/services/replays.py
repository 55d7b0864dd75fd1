"""The `Match` that a game's log replays to, kept for a while so that only new entries are read.

A log only grows, so a replay of its first N entries is never wrong, only behind.
"""

from collections.abc import Sequence
from functools import partial
from threading import Lock

from cachetools import TLRUCache
from django.db import transaction
from django.db.models import Q, QuerySet

from games.engine.rules import RULES
from games.match.replay import replay
from games.match.state import Match
from games.models import Game, LogEntry
from games.services.compiled import Compiled

KEPT_SECONDS, KEPT_SECONDS_ONCE_OVER = 90, 10

_kept: TLRUCache[str, Match] = TLRUCache(
    maxsize=2000,
    ttu=lambda _, match, now: now + (KEPT_SECONDS_ONCE_OVER if match.result else KEPT_SECONDS),
)
_lock = Lock()


def match_of(game: Game) -> Match:
    match = _known(game)
    rows = _entries(game.id, match.version, game.version) if match.version < game.version else []
    return _caught_up(game, match, rows)


def matches_of(games: Sequence[Game]) -> list[Match]:
    """In one query, however many they are."""
    known = list(map(_known, games))
    missing = Q(pk__in=[])
    for game, match in zip(games, known, strict=True):
        missing |= Q(game=game, number__gt=match.version, number__lte=game.version)
    rows = list(LogEntry.objects.filter(missing))
    return [
        _caught_up(game, match, [row for row in rows if row.game_id == game.id])
        for game, match in zip(games, known, strict=True)
    ]


def remember(game: Game, match: Match) -> None:
    """Only once its entries are committed."""
    transaction.on_commit(partial(_keep, game.id, match))


@Compiled
def _entries(game_id: str, after: int, up_to: int) -> QuerySet[LogEntry]:
    return LogEntry.objects.filter(game_id=game_id).filter(number__gt=after, number__lte=up_to)


def _known(game: Game) -> Match:
    with _lock:
        match = _kept.get(game.id)
    return match if match and match.version <= game.version else Match(RULES[game.rules])


def _caught_up(game: Game, match: Match, rows: list[LogEntry]) -> Match:
    if rows:
        match = replay(match, (row.entry for row in rows))
        remember(game, match)
    return match


def _keep(game_id: str, match: Match) -> None:
    with _lock:
        _kept[game_id] = match
