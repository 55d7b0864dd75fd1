"""The one way that a game changes: entries are appended to its log."""

from functools import partial

from django.db import transaction
from django.utils import timezone

from games.match.entries import Entry
from games.match.replay import replay
from games.models import LogEntry
from games.services import broadcast, codes, schedule
from games.services.tables import Table, remember


def append(table: Table, *entries: Entry) -> None:
    """Add entries to a locked table, or raise a `Refusal` before anything is written."""
    game, before = table.game, table.match
    table.match = replay(before, entries)

    now = timezone.now()
    LogEntry.objects.bulk_create(
        LogEntry(game=game, number=n, act=e.act, seat=e.seat, value=e.value, by=e.by, at=now)
        for n, e in enumerate(entries, start=before.version + 1)
    )
    game.version, game.phase, game.moved_at = table.match.version, table.match.phase, now
    if table.match.result and not before.result:
        _finish(table)
    schedule.save_with_deadline(table)
    remember(game, table.match)
    transaction.on_commit(partial(broadcast.announce, game.id, game.version))


def _finish(table: Table) -> None:
    """Every ending passes through here, once."""
    game, result = table.game, table.match.result
    assert result
    game.reason, game.winner, game.skunks = result.reason, result.winner, result.skunks
    game.ended_at = game.moved_at
    if game.room:
        codes.let_go(game.room, joined=table.match.is_full)
