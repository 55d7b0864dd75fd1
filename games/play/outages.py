"""Telling a player's absence from our own.

Every few seconds each web process renews the leases of its sockets, and the site's pulse. Sockets
that nobody renews belonged to a process that died. A gap in the pulse was an outage, and counts
against no player.

So does time in which Redis can't be reached. After either, every socket's lease and every game's
timers start again.
"""

import logging
from collections.abc import Collection
from datetime import timedelta

from django.db import DatabaseError, transaction
from django.db.models import F, Value
from django.db.models.functions import Greatest
from django.utils import timezone

from games import formats
from games.gamelog.state import Phase
from games.models import Connection, Game, Pulse
from games.play import presence
from games.store import broadcast

EVERY = timedelta(seconds=2)
FRESH = timedelta(seconds=0.5)
OUTAGE = timedelta(seconds=5)
SOCKET_LEASE = timedelta(seconds=12)
GIVEN_UP_AT_ONCE = 40  # A dead process leaves hundreds, and every table waits while this runs.

logger = logging.getLogger(__name__)


def renew(connection_ids: Collection[int]) -> dict[int, int]:
    """Returns the revision of each connection's game, unless it has been given up for dead."""
    reachable = broadcast.is_up()  # Without it nobody can connect, so that is an outage too.
    now = timezone.now()
    # One statement and no transaction, so a process that freezes here holds no lock.
    unbroken = Pulse.objects.filter(at__gte=now - OUTAGE)
    renewed = reachable and (
        # However many processes there are, the row is written only about twice a second.
        Pulse.objects.filter(at__gt=now - FRESH).exists()
        or unbroken.update(at=Greatest("at", Value(now)))
    )
    if not renewed or timezone.now() - now > EVERY:  # A long wait for the row may be one too.
        _make_up_for_an_outage(reachable=reachable)
    now = timezone.now()
    Connection.objects.filter(pk__in=connection_ids).update(seen_at=now)

    dead = Connection.objects.filter(seen_at__lt=now - SOCKET_LEASE)[:GIVEN_UP_AT_ONCE]
    for game_id, seat_index, pk in dead.values_list("seat__game_id", "seat__index", "pk"):
        try:
            presence.leave(game_id, seat_index, pk)
        except DatabaseError:
            raise
        except Exception:  # One game that can't be loaded must not keep every other socket waiting.
            logger.exception("Could not give up a socket of game %s", game_id)
            Connection.objects.filter(pk=pk).delete()
    return presence.revisions_seen_by(connection_ids)


@transaction.atomic
def _make_up_for_an_outage(*, reachable: bool) -> None:
    pulse, _ = Pulse.objects.select_for_update().get_or_create(pk=1)
    now = timezone.now()
    if now - pulse.at > OUTAGE or not reachable:  # Unless another process just has.
        running = Game.objects.filter(due_at__isnull=False).exclude(phase=Phase.WAITING)
        timed = running.exclude(
            format__in=formats.named_where(lambda kind: kind.timing.calls_to_turns)
        )
        timed.update(timers_from=now, revision=F("revision") + 1)
        # Time for their players to reconnect. After the games: all else locks in that order.
        Connection.objects.update(seen_at=now)
    pulse.at = now
    pulse.save()


def is_just_back() -> bool:
    """Whether there has been an outage that no process has yet made up for."""
    return Pulse.objects.filter(at__lt=timezone.now() - OUTAGE).exists()
