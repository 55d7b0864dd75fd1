"""When absence and slowness come to matter. Each is None while its timer isn't running."""

from datetime import datetime, timedelta

from django.conf import settings

from games.models import Seat
from games.services.tables import Table

TURN_CLOCK = timedelta(seconds=45)
TURNS_TO_MISS = 3
SEEDS_WITHIN = timedelta(seconds=20)
# An absence or a visit no longer than this is a reload or a bad line, and settles nothing.
BLIP = timedelta(seconds=10)


def covered_from(table: Table, seat: Seat) -> datetime | None:
    """When the house bot starts to play for this seat."""
    since = _keeping_others_waiting_since(table, seat)
    return since + settings.COVER_AFTER if since and not seat.waited_for else None


def claimable_from(table: Table, seat: Seat) -> datetime | None:
    """When the game may be taken from this seat."""
    since = _keeping_others_waiting_since(table, seat)
    return since + settings.CLAIM_AFTER if since else None


def clock_ends(table: Table, seat: Seat) -> datetime | None:
    """A player whose opponent is away keeps nobody waiting, so their own clock stops."""
    game, other = table.game, table.opponent_of(seat.index)
    running = game.public and seat.index in table.match.awaited and is_under_way(table)
    if not running or other.away_since or other.here_since is None:
        return None
    return max(game.decision_at, game.timers_from, other.here_since) + TURN_CLOCK


def resumes_at(table: Table) -> datetime | None:
    """Never: only a person's press ends a pause. Release 0.1.0 offered this name."""
    return None


def seeds_due(table: Table) -> datetime | None:
    """Friends may take as long as they like over their first seeds, and nobody over later ones."""
    game, match = table.game, table.match
    if not (match.proposed or (match.unopened and game.public)):
        return None
    return max(game.seeds_asked_at, game.timers_from) + SEEDS_WITHIN


def deserted_since(table: Table) -> datetime | None:
    times = [seat.away_since for seat in table.seats if seat.away_since]
    return max(*times, table.game.timers_from) if len(times) == len(table.seats) else None


def is_under_way(table: Table) -> bool:
    """Whether it is a dealt game between people, unfinished, unpaused, and with someone there."""
    match = table.match
    stopped = match.bots or match.result or match.paused or deserted_since(table)
    return bool(match.hands) and not stopped


def _keeping_others_waiting_since(table: Table, seat: Seat) -> datetime | None:
    if seat.away_since is None or seat.excuse or not is_under_way(table):
        return None
    return max(seat.away_since, table.game.timers_from)
