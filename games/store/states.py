"""The `GameState` that a game's log comes to, kept for a while so that only new entries are read.

A log only grows, so the state after its first N entries is never wrong, only behind.
"""

from collections.abc import Sequence
from functools import partial
from threading import Lock

from cachetools import TLRUCache
from django.db import transaction
from django.db.models import Q

from games.engine.rules import RULES
from games.gamelog.acts import rebuild
from games.gamelog.entries import Entry, stored_entry
from games.gamelog.state import GameState
from games.models import Game, LogEntry

KEPT_SECONDS, KEPT_SECONDS_ONCE_OVER = 90, 10

_kept: TLRUCache[str, GameState] = TLRUCache(
    maxsize=2000,
    ttu=lambda _, state, now: now + (KEPT_SECONDS_ONCE_OVER if state.result else KEPT_SECONDS),
)
_lock = Lock()


def state_of(game: Game) -> GameState:
    state = _known(game)
    if state.version == game.version:
        return state
    rows = game.log.filter(number__gt=state.version, number__lte=game.version)
    entries = rows.values_list("act", "seat", "value", "by")
    return _caught_up(game, state, [stored_entry(*entry) for entry in entries])


def states_of(games: Sequence[Game]) -> list[GameState]:
    """In one query, however many they are."""
    known = list(map(_known, games))
    missing = Q(pk__in=[])
    for game, state in zip(games, known, strict=True):
        missing |= Q(game=game, number__gt=state.version, number__lte=game.version)
    rows = list(LogEntry.objects.filter(missing))
    return [
        _caught_up(game, state, [row.entry for row in rows if row.game_id == game.id])
        for game, state in zip(games, known, strict=True)
    ]


def remember(game: Game, state: GameState) -> None:
    """Only once its entries are committed."""
    transaction.on_commit(partial(keep, game.id, state))


def keep(game_id: str, state: GameState) -> None:
    with _lock:
        _kept[game_id] = state


def _known(game: Game) -> GameState:
    with _lock:
        state = _kept.get(game.id)
    return state if state and state.version <= game.version else GameState(RULES[game.rules])


def _caught_up(game: Game, state: GameState, entries: list[Entry]) -> GameState:
    if entries:
        state = rebuild(state, entries)
        remember(game, state)
    return state
