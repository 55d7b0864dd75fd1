"""The one way that a stored game changes: lock and load it, decide, commit, and tell its pages."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from games import signals
from games.gamelog.acts import rebuild
from games.gamelog.entries import Entry
from games.gamelog.state import GameState
from games.models import LogEntry
from games.store import broadcast, news
from games.store.due import next_chore
from games.store.loading import lock
from games.store.states import remember
from games.store.table import Table


@contextmanager
def changing(game_id: str, seen: Table | None = None) -> Iterator[Table]:
    """A transaction in which nobody else can change this game.

    Whatever is then different in the game or its seats is saved and published. A table that the
    caller has `seen` may spare some reading, and is left as it was.
    """
    with transaction.atomic():
        table = lock(game_id, seen)
        yield table
        if table.has_changed:
            publish(table)
        else:
            table.save()


def append(table: Table, *entries: Entry) -> None:
    """Add entries to a table that is `changing`, or raise a `Refusal` with nothing written."""
    game, before = table.game, table.state
    table.state = after = rebuild(before, entries)
    table.appended += entries
    _bring_the_rows_up_to_date(table, before)
    for number, entry in enumerate(entries, start=before.version + 1):
        LogEntry.of(entry, game, number).save()
    if _counted(after) > _counted(before):
        signals.hand_counted.send(Table, table=table)
    if len(after.hands) > len(before.hands):
        signals.hand_dealt.send(Table, table=table)
    if after.result and not before.result:
        _finish(table, entries[-1])
    remember(game, table.state)


def publish(table: Table) -> None:
    """Save it as its next revision, and tell its pages once that is committed."""
    signals.table_changed.send(Table, table=table)
    game = table.game
    game.revision, game.revised_at = game.revision + 1, timezone.now()
    set_deadline(table)
    revision, what_changed = game.revision, news.of(table)
    table.save()
    transaction.on_commit(lambda: broadcast.announce(game.id, revision, what_changed), robust=True)


def set_deadline(table: Table) -> None:
    chore = next_chore(table)
    table.game.due_at = at = chore.at if chore else None
    if at:
        transaction.on_commit(lambda: signals.deadline_set.send(Table, at=at))


def _bring_the_rows_up_to_date(table: Table, before: GameState) -> None:
    """They repeat a little of the log, and say when each timer began."""
    game, after, now = table.game, table.state, timezone.now()
    game.version, game.phase, game.assisted = after.version, after.phase, after.assisted
    game.moved_at = now
    if after.decision != before.decision:
        game.decision_at, game.hint_cards, game.hint_reason = now, "", ""
    if after.unopened and not before.unopened:
        game.seeds_asked_at = now
    if (after.hands and not before.hands) or (before.paused and not after.paused):
        game.timers_from = now
    for seat in after.resigned - before.resigned:
        table.seats[seat].resigned = True


def _counted(state: GameState) -> int:
    """A hand is dealt only once the one before has been counted."""
    return len(state.hands) - (not state.hands[-1].is_counted) if state.hands else 0


def _finish(table: Table, last: Entry) -> None:
    """Every ending passes through here, once."""
    game, state, result = table.game, table.state, table.state.result
    assert result
    game.reason, game.winner, game.skunks = result.reason, result.winner, result.skunks
    game.ended_at = game.moved_at
    for seat in table.seats:
        seat.score = state.scores[state.rules.side_of(seat.index)]
    signals.game_ended.send(Table, table=table, last=last)
