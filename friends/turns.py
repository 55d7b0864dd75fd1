"""Telling a player that a slow game waits for them, reminding them, and warning of its expiry."""

from dataclasses import replace
from datetime import timedelta

from django.utils import timezone

from accounts_anon.models import Player
from games.calls.speech import listed
from games.gamelog.commitment import owing
from games.gamelog.state import Phase
from games.models import Seat
from games.players.game_lists import turns_waiting
from games.store import timers
from games.store.table import Table
from games.time_limits import WARNING_BEFORE_EXPIRY
from push import outbox

REMINDER_AFTER = timedelta(days=3)
# A page that is found to have gone this soon into a turn may never have shown it.
UNNOTICED_SILENCE = timedelta(seconds=15)


def call_whoever_is_awaited(table: Table) -> None:
    awaited = _awaited(table)
    for seat in table.seats:
        seat.turn_since = (seat.turn_since or timezone.now()) if seat.index in awaited else None
        is_missed = bool(seat.turn_since and seat.away_since)
        if seat.player and (is_missed != seat.is_called or (is_missed and table.appended)):
            _warn_of_expiry(table, seat, seat.player, is_missed=is_missed)
        if seat.player and is_missed != seat.is_called:
            seat.is_called = is_missed
            outbox.withdraw(seat.player, topic=table.game.id)
            if is_missed:
                _call(table, seat, seat.player)


def tell_of_the_end(table: Table) -> None:
    """Whoever was away for it. It isn't a turn, so nothing that follows withdraws it."""
    for seat in table.people:
        if seat.player and seat.missed_the_end and table.state.hands:
            notice = outbox.Notice(
                f"end-{table.game.id}",
                "Your game is over",
                f"See how it ended with {_others(table, seat)}.",
                table.game.get_absolute_url(),
            )
            outbox.post(seat.player, notice)


def _others(table: Table, seat: Seat) -> str:
    return listed([str(other) for other in table.others(seat.index)]) or "the computer"


def _awaited(table: Table) -> set[int]:
    state = table.state
    if state.result:
        goes_on = (state.want_rematch or table.game.match_goes_on) and table.can_be_played_again
        willing = {seat.index for seat in table.people if not seat.declines}
        return willing - state.want_rematch if goes_on else set()
    if state.phase is Phase.COMMITTING:
        return owing(state.commitments[0].pledges)
    return set(state.people.intersection(state.to_move))


def _call(table: Table, seat: Seat, player: Player) -> None:
    assert seat.turn_since
    assert seat.away_since
    table.save()  # So that this turn is among those counted.
    notice, now = _notice(table, seat), timezone.now()
    has_come_since = seat.here_since and seat.here_since > seat.turn_since
    is_news = table.state.want_rematch or not table.state.result  # An ending has its own notice.
    if is_news and not has_come_since and seat.away_since < seat.turn_since + UNNOTICED_SILENCE:
        # After a moment, as their page may only be loading.
        outbox.post(
            player, replace(notice, turns_waiting=turns_waiting(player)), at=now + timers.BLIP
        )
    reminder_at = max(seat.turn_since, table.game.decision_at) + REMINDER_AFTER
    if reminder_at > now and (table.game.match_goes_on or not table.state.result):
        outbox.post(player, replace(notice, title="Still your turn"), at=reminder_at)


def _warn_of_expiry(table: Table, seat: Seat, player: Player, *, is_missed: bool) -> None:
    """Anyone's move puts the expiry off, and so the warning too."""
    outbox.withdraw(player, topic := f"last-{table.game.id}")
    expiry = timers.expires_at(table) if is_missed and not table.state.result else None
    if expiry and (at := expiry - WARNING_BEFORE_EXPIRY) > timezone.now():
        body = (
            f"Move within {WARNING_BEFORE_EXPIRY.days} days to keep playing {_others(table, seat)}."
        )
        address = table.game.get_absolute_url()
        outbox.post(
            player, outbox.Notice(topic, "Your game is about to expire", body, address), at=at
        )


def _notice(table: Table, seat: Seat) -> outbox.Notice:
    if table.state.result and not table.game.match_goes_on:
        asking = table.seats[min(table.state.want_rematch)]
        title, body = f"{asking} invites you", "Another game of cribbage?"
    else:
        title, body = "Your turn", f"In your game of cribbage with {_others(table, seat)}."
    return outbox.Notice(table.game.id, title, body, table.game.get_absolute_url())
