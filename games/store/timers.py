"""When absence and slowness come to matter. Each is None while its timer isn't running."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from games.gamelog.state import Phase
from games.models import Seat
from games.store.table import Table
from games.time_limits import HURRY_AFTER, SEEDS_WITHIN, TURN_CLOCK

Timer = Callable[[Table, Seat], datetime | None]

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
    needs_none = seat.offers_pause or not (table.game.counts and table.format.absence.forgiving)
    return seat.away_since + BLIP if seat.away_since and not needs_none else None


def waited_enough_from(table: Table, seat: Seat) -> datetime | None:
    """When those who are there may stop waiting for a seat that no other timer runs against.

    Three or four can then go on with the house bot. One of two can end it, with no winner.
    """
    state, is_two = table.state, len(table.seats) == 2
    is_held_up = (state.paused or seat.excuse) if state.hands else not is_two
    if not (table.format.absence.forgiving and state.is_full and is_held_up and seat.away_since):
        return None
    if state.result or deserted_since(table):
        return None
    wait = settings.CLAIM_AFTER if is_two else settings.COVER_AFTER
    return max(seat.away_since, table.game.timers_from) + wait


def waited_enough_for(table: Table) -> list[Seat]:
    return _past(waited_enough_from, table, table.people)


def expires_at(table: Table) -> datetime | None:
    game, state, timing = table.game, table.state, table.format.timing
    if (lasts := table.format.absence.lasts_deserted) and (deserted := deserted_since(table)):
        return deserted + lasts
    if state.phase is Phase.WAITING:
        return game.created_at + timing.lasts_unjoined
    lasts = timing.lasts_idle if state.hands else timing.lasts_undealt
    return game.moved_at + lasts if lasts else None


def may_be_hurried_from(table: Table, seat: Seat) -> datetime | None:
    """When friends may start a clock on a seat whose page is open, but that doesn't move."""
    if not table.format.absence.forgiving or seat.away_since or seat.hurried_at:
        return None
    return (asked := _asked_since(table, seat)) and asked + HURRY_AFTER


def sitting_still(table: Table, *, besides: int) -> list[Seat]:
    return _past(may_be_hurried_from, table, table.others(besides))


def clock_ends(table: Table, seat: Seat) -> datetime | None:
    clock = TURN_CLOCK if seat.hurried_at else table.format.timing.turn_clock
    if not (clock and (asked := _asked_since(table, seat))):
        return None
    return max(asked, seat.hurried_at or asked) + clock


def seeds_due(table: Table) -> datetime | None:
    """A format may allow any time for the first seeds. None does for later ones."""
    game, state = table.game, table.state
    within = SEEDS_WITHIN if state.proposed else table.format.timing.first_seeds_within
    if not (state.unopened and within):
        return None
    return max(game.seeds_asked_at, game.timers_from) + within


def deserted_since(table: Table) -> datetime | None:
    """Since when no person has been there. Neither the computer nor a bot is company."""
    people = [seat for seat in table.people if seat.is_a_persons] or table.people
    times = [seat.away_since for seat in people if seat.away_since]
    return max([*times, table.game.timers_from]) if len(times) == len(people) else None


def is_under_way(table: Table) -> bool:
    """Whether anyone can be kept waiting: it is dealt, unfinished, unpaused, with someone there."""
    state = table.state
    stopped = state.result or state.paused or deserted_since(table)
    return table.format.absence.house_bot and bool(state.hands) and not stopped


def _past(timer: Timer, table: Table, seats: list[Seat]) -> list[Seat]:
    return [seat for seat in seats if (at := timer(table, seat)) and at <= timezone.now()]


def _keeping_others_waiting_since(table: Table, seat: Seat) -> datetime | None:
    if seat.away_since is None or seat.excuse or not is_under_way(table):
        return None
    return max(seat.away_since, table.game.timers_from)


def _asked_since(table: Table, seat: Seat) -> datetime | None:
    """For a move. A player's time stops while the others are away, as they keep nobody waiting."""
    if not (seat.player_id and seat.index in table.state.awaited and is_under_way(table)):
        return None
    others = table.others(seat.index)
    came = [other.here_since for other in others if other.here_since and not other.away_since]
    if others and not came:
        return None
    return max(
        table.game.decision_at, table.game.timers_from, min(came, default=table.game.timers_from)
    )
