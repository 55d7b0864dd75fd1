"""When absence and slowness come to matter. Each is None while its timer isn't running."""

from datetime import datetime, timedelta

from django.conf import settings

from games.models import Seat
from games.table.state import Table
from games.time_limits import SEEDS_WITHIN

TURNS_TO_MISS = 3
# An absence or a visit no longer than this is a reload or a bad line, and settles nothing.
BLIP = timedelta(seconds=10)


def covered_from(table: Table, seat: Seat) -> datetime | None:
    """When the house bot starts to play for this seat."""
    since = _keeping_others_waiting_since(table, seat)
    return since + settings.COVER_AFTER if since and not seat.waited_for else None


def claimable_from(table: Table, seat: Seat) -> datetime | None:
    """When the game may be taken from this seat. With three or four playing, it never may."""
    if len(table.seats) > 2:
        return None
    since = _keeping_others_waiting_since(table, seat)
    return since + settings.CLAIM_AFTER if since else None


def pausable_from(table: Table, seat: Seat) -> datetime | None:
    """When a rated game may be paused without this seat's agreement."""
    needs_none = seat.offers_pause or not (table.game.counts and table.format.pauses)
    return seat.away_since + BLIP if seat.away_since and not needs_none else None


def clock_ends(table: Table, seat: Seat) -> datetime | None:
    """A player's clock stops while anyone else is away, as they are keeping nobody waiting."""
    game, clock = table.game, table.format.turn_clock
    if not (clock and seat.player_id and seat.index in table.state.awaited and is_under_way(table)):
        return None
    others = table.others(seat.index)
    came = [other.here_since for other in others if other.here_since and not other.away_since]
    if len(came) < len(others):
        return None
    return max(game.decision_at, game.timers_from, *came) + clock


def seeds_due(table: Table) -> datetime | None:
    """A format may allow any time for the first seeds. None does for later ones."""
    game, state = table.game, table.state
    within = SEEDS_WITHIN if state.proposed else table.format.first_seeds_within
    if not (state.unopened and within):
        return None
    return max(game.seeds_asked_at, game.timers_from) + within


def deserted_since(table: Table) -> datetime | None:
    """Since when no person has been there. The computer is no company."""
    people = table.people
    times = [seat.away_since for seat in people if seat.away_since]
    return max([*times, table.game.timers_from]) if len(times) == len(people) else None


def is_under_way(table: Table) -> bool:
    """Whether anyone can be kept waiting: it is dealt, unfinished, unpaused, with someone there."""
    state = table.state
    stopped = state.result or state.paused or deserted_since(table)
    return table.format.house_bot and bool(state.hands) and not stopped


def _keeping_others_waiting_since(table: Table, seat: Seat) -> datetime | None:
    if seat.away_since is None or seat.excuse or not is_under_way(table):
        return None
    return max(seat.away_since, table.game.timers_from)
