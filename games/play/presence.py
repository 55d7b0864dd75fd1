"""Who is at a table. A seat is away with no socket open, or after too many turns missed.

Each open socket is a `Connection` row. It is removed when the socket closes, when the browser has
been silent for 14 s, or when its process has died and not renewed it for 12 s. A slow game's page
that is out of sight doesn't count.

Friends left together if the second went before the house bot would have covered for the first.
Their game then waits for both, and can't be taken. Nor can a player who walked out come back and
take the game from a friend who gave up waiting.
"""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.dispatch import receiver
from django.utils import timezone

from accounts_anon.models import Player
from games.engine.errors import Refusal
from games.gamelog.entries import Entry
from games.gamelog.state import DEALT
from games.lobby import rematches
from games.models import Connection, Game, Seat
from games.players import rating
from games.seating import TURNS_TO_MISS, Excuse
from games.signals import game_ended
from games.store import timers
from games.store.changes import changing
from games.store.table import Table
from web.limits import SOCKETS_PER_PLAYER


class TooManySockets(Refusal):
    code = "too_many_sockets"
    reason = f"You have {SOCKETS_PER_PLAYER} tables open. Close one, and this one will connect."


def arrive(
    game_id: str,
    seat_index: int,
    player: Player | None = None,
    *,
    address: str = "",
    hidden: bool = False,
) -> tuple[int, Table]:
    """Returns the id of the new connection, and the table as it now stands.

    With a `player` it is at their seat, which may have another number by now.
    """
    with changing(game_id) as table:
        if (index := table.seat_of(player) if player else seat_index) is None:
            raise Seat.DoesNotExist
        seat = table.seats[index]
        if Connection.objects.filter(seat__player=seat.player).count() >= SOCKETS_PER_PLAYER:
            raise TooManySockets
        connection = Connection.objects.create(seat=seat, hidden=hidden)
        if address:
            rating.compare_addresses(table, seat, address)
        _settle(table, seat)
        seat.missed_the_end &= hidden
    return connection.pk, table


def hide(game_id: str, player: Player | None, connection_id: int, *, hidden: bool) -> Table:
    """A slow game's page has gone out of sight, or come back. A hidden one is still sent moves."""
    with changing(game_id) as table:
        if (index := table.seat_of(player)) is not None:
            Connection.objects.filter(pk=connection_id).update(hidden=hidden)
            _settle(table, table.seats[index])
            table.seats[index].missed_the_end &= hidden
    return table


def come_back(seat: Seat, connection_id: int, version: int) -> tuple[int, int] | None:
    """Swap a connection that still stands for a new one, in a game being played at that version.

    Returns its id, and the game's revision. Nobody has been away, so the game needs no lock.
    """
    in_play = Game.objects.filter(pk=seat.game_id, version=version, phase__in=DEALT)
    if seat.away_since or not (revision := in_play.values_list("revision", flat=True).first()):
        return None
    with transaction.atomic():  # so that nobody sees a moment with neither
        stood, _ = seat.connections.filter(pk=connection_id).delete()
        return (seat.connections.create().pk, revision) if stood else None


def leave(
    game_id: str, seat_index: int, connection_id: int, silent_for: timedelta = timedelta(0)
) -> None:
    """A socket that has been `silent_for` a while may have shown nothing in that time."""
    with changing(game_id) as table:
        connection, ended_at = Connection.objects.filter(pk=connection_id), table.game.ended_at
        if table.state.rules.seats > 2:  # whose seats are numbered afresh as the room fills
            seat_index = connection.values_list("seat__index", flat=True).first() or 0
        seat = table.seats[seat_index]
        connection.delete()
        _settle(table, seat)
        if seat.away_since and ended_at and ended_at > timezone.now() - silent_for:
            seat.missed_the_end = True
        if seat.away_since and table.format.from_the_queue:  # A stranger won't be back for it.
            rematches.take_back_the_offer(table, seat.index)


@receiver(game_ended)
def note_who_missed_it(table: Table, last: Entry, **_: object) -> None:
    for seat in table.people:
        own_doing = last.seat == seat.index and not last.by
        seat.missed_the_end = seat.away_since is not None and not own_doing


def revisions_seen_by(connection_ids: Collection[int]) -> dict[int, int]:
    connections = Connection.objects.filter(pk__in=connection_ids)
    return dict(connections.values_list("pk", "seat__game__revision"))


def wants_a_touch(seat: Seat) -> bool:
    """Whether anything would change, were its player to show that they are looking."""
    return bool(seat.missed_turns or seat.missed_the_end or seat.excuse)


def touch(table: Table, seat: Seat) -> None:
    """The player has done something themselves."""
    if wants_a_touch(seat):
        seat.missed_turns, seat.missed_the_end, seat.excuse = 0, False, ""
        _settle(table, seat)


def has_seen_the_end(seat: Seat) -> None:
    if seat.missed_the_end:
        seat.missed_the_end = False
        seat.save(update_fields=["missed_the_end"])


def miss_turn(table: Table, seat: Seat) -> None:
    if seat.away_since is None:
        seat.missed_turns += 1
        _settle(table, seat)


def _settle(table: Table, seat: Seat) -> None:
    """Note it if the seat's player has just come, or gone."""
    here = seat.missed_turns < TURNS_TO_MISS and seat.connections.filter(hidden=False).exists()
    if here == (seat.away_since is None):
        return
    _note_who_walked_out(table)
    now = timezone.now()
    if seat.away_since:
        seat.was_long_gone = now - seat.away_since > timers.BLIP
        if timers.deserted_since(table):
            _excuse_the_others(table, seat, seat.away_since)
            if seat.was_long_gone:
                table.game.timers_from = now - _time_already_waited(table, seat)
        seat.away_since, seat.here_since, seat.unread_talk_at = None, now, None
    else:
        if seat.here_since and now - seat.here_since > timers.BLIP:  # So this is a new absence.
            seat.waited_for = seat.deal_taken_over = False
            seat.excuse = "" if seat.excuse == Excuse.BOTH_LEFT else seat.excuse
        seat.away_since = now


def _note_who_walked_out(table: Table) -> None:
    """Just before anyone comes or goes. A brief visit, or one to an empty table, undoes none."""
    now, here = timezone.now(), [seat for seat in table.people if not seat.away_since]
    if not (here and table.state.hands):
        return
    if table.all_here and all(now - (seat.here_since or now) > timers.BLIP for seat in here):
        for seat in here:
            seat.walked_out = False
    for seat in table.people:
        if seat.away_since and not (seat.excuse or table.state.paused):
            seat.walked_out |= now - seat.away_since >= settings.COVER_AFTER


def _excuse_the_others(table: Table, first_back: Seat, left_at: datetime) -> None:
    """Friends left together if the one went before the house bot would have covered for another."""
    if not table.format.absence.forgiving:
        return
    for seat in table.others(first_back.index):
        if seat.away_since is None:  # A bot, which has stayed.
            continue
        stayed_on_for = left_at - seat.away_since
        at_once = table.state.hands and seat.here_since and stayed_on_for <= timers.BLIP
        if not (seat.excuse or seat.walked_out) and (at_once or first_back.was_long_gone):
            seat.excuse = Excuse.BOTH_LEFT


def _time_already_waited(table: Table, first_back: Seat) -> timedelta:
    """For the others, before the table emptied. An empty table only stops the countdown."""
    others = table.others(first_back.index)
    if not others or any(seat.excuse for seat in others):
        return timedelta(0)
    since = max([table.game.timers_from, *(seat.away_since for seat in others if seat.away_since)])
    return (timers.deserted_since(table) or since) - since
