"""How a stored game changes: lock, append to its log, save, and tell its pages."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from accounts_anon.models import Player
from games import signals
from games.gamelog.acts import extend, rebuild
from games.gamelog.entries import Act, Entry, stored_entry
from games.gamelog.errors import Stale
from games.gamelog.state import GameState
from games.models import Game, LogEntry
from games.store import broadcast, writing
from games.store.broadcast import OpenMove
from games.store.due import next_chore
from games.store.loading import lock
from games.store.states import keep, remember
from games.store.table import Table

_SEEN_BY_ALL = (Act.PLAY, Act.GO, Act.CLAIM, Act.ACCEPT, Act.MUGGINS, Act.READY)
_MAY_BE_ORDINARY = (Act.DISCARD, *_SEEN_BY_ALL)
_OF_ANY_MOVE = {"version", "phase", "moved_at", "decision_at"}


@contextmanager
def changing(game_id: str, known: Table | None = None) -> Iterator[Table]:
    """A transaction in which nobody else can change this game.

    Whatever is then different in the game or its seats is saved and published. A table that
    is `known` may spare some reading, and must not be used again.
    """
    with transaction.atomic():
        table = lock(game_id, known)
        yield table
        if table.has_changed:
            signals.table_changed.send(Table, table=table)
            publish(table)
        else:
            table.save()


def append(table: Table, *entries: Entry) -> None:
    """Add entries to a table that is `changing`, or raise a `Refusal` with nothing written."""
    game, before, now = table.game, table.state, timezone.now()
    _advance(table, after := rebuild(before, entries), now)
    table.appended += entries
    for number, entry in enumerate(entries, start=before.version + 1):
        writing.insert(_row(game, number, entry))
    for seat in after.resigned - before.resigned:
        table.seats[seat].resigned = True
    if _counted(after) > _counted(before):
        signals.hand_counted.send(Table, table=table)
    if len(after.hands) > len(before.hands):
        signals.hand_dealt.send(Table, table=table)
    if after.result and not before.result:
        _finish(table, entries[-1])
    remember(game, table.state)


def append_if_ordinary(known: Table, entry: Entry) -> Table | None:
    """Store and publish a move that no feature listens for, as most are, with one write.

    For any other it changes nothing, and returns None. A `Refusal` may mean only that what is
    `known` is out of date, and after one it must not be used again.
    """
    game, before = known.game, known.state
    if known.format.slow or entry.act not in _MAY_BE_ORDINARY:
        return None
    after = extend(before, entry)
    if after.result or _progress(after) != _progress(before):
        return None
    table = Table(game, known.seats, before)
    _advance(table, after, timezone.now())
    table.appended = (entry,)
    announce = _revise(table)
    _set_deadline(table)
    if not table.save_unless_revised(_row(game, after.version, entry)):
        raise Stale
    remember(game, after)
    transaction.on_commit(announce, robust=True)
    _wake_the_sweeper(game)
    return table


def publish(table: Table) -> None:
    announce = _revise(table)
    save_with_deadline(table)
    transaction.on_commit(announce, robust=True)


def follow(table: Table, move: OpenMove) -> Table:
    """What a table has become at its next revision, which came with this `move`. No query."""
    act, seat, value, by, at = move
    after = extend(table.state, stored_entry(act, seat, value, by))
    _advance(table, after, datetime.fromisoformat(at))
    table.game.revision += 1
    keep(table.game.id, after)
    return table


def save_with_deadline(table: Table) -> None:
    _set_deadline(table)
    table.save()
    _wake_the_sweeper(table.game)


def redraw(game_id: str) -> None:
    """Have its pages drawn again, for a change that is not in the game's own rows."""
    with changing(game_id) as table:
        table.redraw()


def redraw_tables_of(player: Player) -> None:
    """Each that anyone has open, as a socket reads a player afresh only for a new revision."""
    on_a_screen = player.seats.filter(game__seats__connections__isnull=False)
    for game_id in set(on_a_screen.values_list("game", flat=True)):
        redraw(game_id)


def _advance(table: Table, after: GameState, at: datetime) -> None:
    game, before, table.state = table.game, table.state, after
    game.version, game.phase, game.assisted = after.version, after.phase, after.assisted
    game.moved_at = at
    _start_timers(table, before)
    if after.decision != before.decision:
        game.hint_cards = game.hint_reason = ""


def _row(game: Game, number: int, entry: Entry) -> LogEntry:
    fields = {"act": entry.act, "seat": entry.seat, "value": entry.value, "by": entry.by}
    return LogEntry(game_id=game.id, number=number, at=game.moved_at, **fields)


def _revise(table: Table) -> Callable[[], None]:
    """Returns what tells its pages, once that is committed."""
    game, move = table.game, _open_move(table)
    game.revision, game.revised_at = (revision := game.revision + 1), timezone.now()
    return lambda: broadcast.announce(game.id, revision, move)


def _set_deadline(table: Table) -> None:
    chore = next_chore(table)
    table.game.due_at = chore.at if chore else None


def _wake_the_sweeper(game: Game) -> None:
    if at := game.due_at:
        transaction.on_commit(lambda: signals.deadline_set.send(Table, at=at))


def _open_move(table: Table) -> OpenMove | None:
    """The move that everyone has seen made, if nothing else has changed."""
    match table.appended:
        case (entry,) if entry.act in _SEEN_BY_ALL and table.has_changed_only(_OF_ANY_MOVE):
            return entry.act.value, entry.seat, entry.value, entry.by, str(table.game.moved_at)
    return None


def _counted(state: GameState) -> int:
    """A hand is dealt only once the one before has been counted."""
    return len(state.hands) - (not state.hands[-1].is_counted) if state.hands else 0


def _progress(state: GameState) -> tuple[int, int]:
    return len(state.hands), _counted(state)


def _start_timers(table: Table, before: GameState) -> None:
    game, after = table.game, table.state
    if after.decision != before.decision:
        game.decision_at = game.moved_at
    if after.unopened and not before.unopened:
        game.seeds_asked_at = game.moved_at
    if (after.hands and not before.hands) or (before.paused and not after.paused):
        game.timers_from = game.moved_at


def _finish(table: Table, last: Entry) -> None:
    """Every ending passes through here, once."""
    game, state, result = table.game, table.state, table.state.result
    assert result
    game.reason, game.winner, game.skunks = result.reason, result.winner, result.skunks
    game.ended_at = game.moved_at
    for seat in table.seats:
        seat.score = state.scores[state.rules.side_of(seat.index)]
    signals.game_ended.send(Table, table=table, last=last)
