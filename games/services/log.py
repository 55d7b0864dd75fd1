"""Appending to a game's log, and keeping its row in step."""

from django.utils import timezone

from games.match.entries import Entry
from games.match.replay import replay
from games.match.state import Match
from games.models import LogEntry, Seat
from games.services import codes, hand_records, results, reviews
from games.services.replays import remember
from games.services.tables import Table


def append(table: Table, *entries: Entry) -> None:
    """Add entries to a table that is `changing`, or raise a `Refusal` with nothing written."""
    game, before = table.game, table.match
    table.match = replay(before, entries)
    table.changed = True

    game.moved_at = now = timezone.now()
    LogEntry.objects.bulk_create(
        LogEntry(game=game, number=n, act=e.act, seat=e.seat, value=e.value, by=e.by, at=now)
        for n, e in enumerate(entries, start=before.version + 1)
    )
    game.version, game.phase = table.match.version, table.match.phase
    game.assisted = table.match.assisted
    _start_timers(table, before)
    if table.match.decision != before.decision:
        game.hint_cards = game.hint_reason = ""
    if _counted(table.match) > _counted(before):
        hand_records.write(table)
    if len(table.match.hands) > len(before.hands):
        _let_offers_to_pause_lapse(table)
    if table.match.result and not before.result:
        _finish(table, entries[-1])
    remember(game, table.match)


def _counted(match: Match) -> int:
    return sum(hand.is_counted for hand in match.hands)


def _start_timers(table: Table, before: Match) -> None:
    game, after = table.game, table.match
    if after.decision != before.decision:
        game.decision_at = game.moved_at
    if after.unopened and not before.unopened:
        game.seeds_asked_at = game.moved_at
    if (after.hands and not before.hands) or (before.paused and not after.paused):
        game.timers_from = game.moved_at


def _let_offers_to_pause_lapse(table: Table) -> None:
    for seat in table.seats:
        if seat.offers_pause:
            seat.offers_pause = False
            seat.save()


def _finish(table: Table, last: Entry) -> None:
    """Every ending passes through here, once."""
    game, result = table.game, table.match.result
    assert result
    game.reason, game.winner, game.skunks = result.reason, result.winner, result.skunks
    game.ended_at = game.moved_at
    for seat in table.seats:
        seat.score = table.match.scores[seat.index]
        own_doing = last.seat == seat.index and not last.by
        seat.missed_the_end = seat.away_since is not None and not own_doing
        seat.still_counting = hand_records.has_a_show_to_count(table, seat.index)
    Seat.objects.bulk_update(table.seats, ["score", "missed_the_end", "still_counting"])
    if game.room:
        codes.let_go(game.room, joined=table.match.is_full)
    results.rate(table)
    if table.match.hands:
        reviews.order(table)
