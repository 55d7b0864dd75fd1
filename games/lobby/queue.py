"""Finding an opponent. Whoever is waiting has a public game with one seat taken."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import connection, transaction
from django.db.models import Q, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from accounts_anon.models import Player
from games.formats import STRANGERS
from games.gamelog.entries import Act, Entry, Why
from games.gamelog.state import Phase
from games.lobby import starting
from games.models import Game, Seat
from games.signals import game_ended
from games.store.changes import append, changing
from games.store.table import Table

# Someone who has only just pressed the button counts as there, while their page loads.
LOADING = timedelta(seconds=10)
AHEAD = timedelta(seconds=1)
_LOCK = 152


def search(player: Player) -> Game:
    """Seat `player` with whoever has waited longest, or have them wait for the next person."""
    with one_at_a_time():
        undealt = (Phase.WAITING, Phase.COMMITTING)
        searches = Game.objects.filter(format=STRANGERS.name, phase__in=undealt)
        mine = searches.filter(seats__player=player).first()
        return mine or _join(player) or _wait(player, timezone.now())


def look_again(table: Table) -> Table:
    """If its player is waiting: they are back, and someone may have begun to wait meanwhile."""
    if not (table.format.from_the_queue and table.state.phase is Phase.WAITING):
        return table
    with one_at_a_time():
        if not _waiting().filter(pk=table.game.id).exists():
            return table  # Joined meanwhile, and so no longer ours to lock: see `send_back`.
        with changing(table.game.id) as table:
            player = table.seats[0].player
            if table.state.phase is Phase.WAITING and player and (game := _join(player)):
                table.game.sequel = game
                append(table, Entry(Act.ABORT))
    return table


def cancel(game_id: str) -> bool:
    """Stop waiting. False if it is too late, because an opponent has been found."""
    with changing(game_id) as table:
        if table.state.phase is Phase.WAITING:
            append(table, Entry(Act.ABORT, 0))
        return not (table.state.is_full or table.game.sequel_id)


@receiver(game_ended)
def send_back_whoever_stayed(table: Table, last: Entry, **_: object) -> None:
    """If one called it off, that is the other. If the seeds ran late, whoever did their part."""
    if last.act is not Act.ABORT or last.value == Why.AFRESH or not table.state.is_full:
        return
    if last.seat is not None:
        send_back(table, table.others(last.seat))
        return
    pledges = table.state.commitments[-1].pledges
    could_open = all(pledge.hash for pledge in pledges)
    send_back(table, [table.seats[p.seat] for p in pledges if (p.seed if could_open else p.hash)])


def send_back(table: Table, stayed: Iterable[Seat]) -> None:
    """A game from the queue was aborted: whoever stayed goes to the front of the queue."""
    if table.game.sequel_id or not table.game.queued_at:
        return
    for seat in stayed:
        if seat.player and seat.away_since is None:
            # Safe with the game's lock held: whoever holds the queue's locks only waiting games.
            with one_at_a_time():
                first = _waiting().values_list("queued_at", flat=True).first() or timezone.now()
                front = min(first, timezone.now()) - AHEAD
                table.game.sequel = _join(seat.player) or _wait(seat.player, front)
                table.game.sent_back = seat.index
            return


def was_sent_back(game: Game) -> bool:
    return game.queued_at is not None and game.created_at - game.queued_at >= AHEAD


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Or two who press together would each find the queue empty."""
    with transaction.atomic():
        if connection.vendor == "postgresql":  # SQLite's one writer has the whole file already.
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
        yield


def _waiting() -> QuerySet[Game]:
    waiting = Game.objects.filter(public=True, phase=Phase.WAITING, format=STRANGERS.name)
    return waiting.order_by("queued_at")


def _join(player: Player) -> Game | None:
    loading = Q(seats__here_since=None, created_at__gt=timezone.now() - LOADING)
    still_there = _waiting().filter(Q(seats__away_since=None) | loading)
    for game_id in still_there.exclude(seats__player=player).values_list("pk", flat=True):
        with changing(game_id) as table:
            if table.state.phase is Phase.WAITING:  # They may have cancelled this very moment.
                starting.sit(table, Seat(player=player))
                return table.game
    return None


def _wait(player: Player, queued_at: datetime) -> Game:
    game = Game(format=STRANGERS.name, rated=True, queued_at=queued_at)
    return starting.start(game, [Seat(player=player)])
