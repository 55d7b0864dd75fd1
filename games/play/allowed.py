"""What a seat may do now, besides its turn. The buttons and the guards both come from here."""

from collections.abc import Callable
from functools import cache

from django.utils import timezone

from games.controls import Action, Control
from games.engine.errors import Refusal, WrongPhase
from games.gamelog import acts, dealing
from games.gamelog.entries import Act, Entry
from games.gamelog.errors import NotAllowed, Repeated
from games.gamelog.state import Phase
from games.store import timers
from games.store.table import Table

# A browser sends the first two by itself, and a seat's own row says which of the others it has.
_NOT_LISTED = (Act.COMMIT, Act.RECOMMIT, Control.BAR_WATCHERS, Control.LET_WATCH)


def allowed(table: Table, seat: int) -> frozenset[Action]:
    asked = _by_phase(table.state.phase)
    return frozenset(action for action in asked if not refusal(table, seat, action))


def require(table: Table, seat: int, action: Action) -> None:
    if why := refusal(table, seat, action):
        raise why


def refusal(table: Table, seat: int, action: Action) -> Refusal | None:
    """Why not: by the game's format and who is there, or else by its log."""
    if why := _CONDITIONS.get(action, _always)(table, seat):
        return why
    return acts.refusal(table.state, Entry(action, seat)) if isinstance(action, Act) else None


@cache
def _by_phase(phase: Phase) -> list[Action]:
    """Those that are worth asking about."""
    pressed = (each for each in _CONDITIONS if each not in _NOT_LISTED)
    return [each for each in pressed if isinstance(each, Control) or acts.fits(each, phase)]


def _always(table: Table, seat: int) -> Refusal | None:
    return None


def _assistance(table: Table, seat: int) -> Refusal | None:
    if not table.format.coaching.assistance:
        return NotAllowed("There are no hints or undos in a game between people.")
    return None


def _say(table: Table, seat: int) -> Refusal | None:
    if not (table.format.company.phrases and table.others(seat)):
        return NotAllowed("There is nobody here to say that to.")
    return None


def _abort(table: Table, seat: int) -> Refusal | None:
    if seat and table.state.phase is Phase.WAITING:
        return NotAllowed("Only its host can close the room. You can leave it.")
    return None


def _resign(table: Table, seat: int) -> Refusal | None:
    if table.format.single_hand:
        return NotAllowed("A single hand can’t be resigned. Just leave it, or take a fresh one.")
    return None


def _rematch(table: Table, seat: int) -> Refusal | None:
    return None if table.can_be_played_again else NotAllowed("This game can’t have a rematch.")


def _decline(table: Table, seat: int) -> Refusal | None:
    if not (table.state.result and table.seats[seat].turn_since):
        return NotAllowed("Nobody is waiting for you to begin another game.")
    return None


def _pause(table: Table, seat: int) -> Refusal | None:
    if not table.format.absence.forgiving:
        return NotAllowed("Only a game in a private room can be paused.")
    if table.seats[seat].offers_pause and table.all_here:
        return Repeated("You have already asked for a pause.")
    waits = (timers.pausable_from(table, other) for other in table.others(seat))
    if any(until and until > timezone.now() for until in waits):
        return NotAllowed("Your friend may only be reloading. You can pause in a few seconds.")
    return None


def _play_on(table: Table, seat: int) -> Refusal | None:
    is_offering = table.seats[seat].offers_pause or table.seats[seat].offers_slow
    return None if is_offering else Repeated("You aren’t asking for a pause.")


def _slow(table: Table, seat: int) -> Refusal | None:
    state = table.state
    if not table.format.timing.may_become_slow or state.result or not state.hands:
        return NotAllowed("Only a live game in a private room can be finished slowly.")
    if state.rules.muggins or len(state.people) < 2 or seat in state.resigned:
        return NotAllowed("A slow game is between friends, and has no muggins.")
    if state.proposed or state.people - state.commitments[-1].seats:
        return NotAllowed("Wait until a hand has been dealt from everyone’s seeds again.")
    return Repeated("You have already asked.") if table.seats[seat].offers_slow else None


def _bar_watchers(table: Table, seat: int) -> Refusal | None:
    if not table.format.company.watchers or table.seats[seat].bars_watchers:
        return NotAllowed("Nobody can watch this game as it is.")
    return None


def _let_watch(table: Table, seat: int) -> Refusal | None:
    return None if table.seats[seat].bars_watchers else Repeated("You aren’t keeping anyone out.")


def _commit(table: Table, seat: int) -> Refusal | None:
    return (
        WrongPhase()
        if table.state.phase is Phase.WAITING and not table.format.timing.seeds_apart
        else None
    )


def _resume(table: Table, seat: int) -> Refusal | None:
    return None if table.all_here else NotAllowed("The game stays paused until everyone is here.")


def _wait(table: Table, seat: int) -> Refusal | None:
    playing = not table.seats[seat].resigned
    someone_away = playing and any(other.away_since for other in table.others(seat))
    if not (table.format.absence.forgiving and someone_away and timers.is_under_way(table)):
        return NotAllowed("That is for a private room, while your friend is away.")
    return None


def _cover(table: Table, seat: int) -> Refusal | None:
    may_go_on = len(table.seats) > 2 and not table.seats[seat].resigned
    return None if may_go_on and timers.waited_enough_for(table) else _wait(table, seat)


def _stop_waiting(table: Table, seat: int) -> Refusal | None:
    if len(table.seats) != 2 or table.opponent_of(seat) not in timers.waited_enough_for(table):
        return NotAllowed("That is for a game that has long been waiting for your friend.")
    if table.game.counts and table.state.scores[seat] < max(table.state.scores):
        return NotAllowed("You are behind in a rated game, so you can only wait or resign.")
    return None


def _hurry(table: Table, seat: int) -> Refusal | None:
    if table.seats[seat].resigned or not timers.sitting_still(table, besides=seat):
        return NotAllowed("That is for a friend who has kept you waiting for some minutes.")
    return None


def _take(table: Table, seat: int) -> Refusal | None:
    if len(table.seats) > 2:
        return None  # The log says why not.
    claimable = timers.claimable_from(table, table.opponent_of(seat))
    if not table.state.result and (claimable is None or claimable > timezone.now()):
        return NotAllowed("The game can be taken only while your opponent has long been away.")
    return None


def _take_over(table: Table, seat: int) -> Refusal | None:
    if len(table.seats) > 2:
        return NotAllowed("With more than two playing, every hand is dealt from everyone’s seeds.")
    absent = [other for other in table.others(seat) if timers.claimable_from(table, other)]
    if not absent:
        return NotAllowed("The deal can be taken over only while your opponent keeps you waiting.")
    if all(other.deal_taken_over for other in absent):
        return Repeated("The deal can be taken over only once each time that they are away.")
    return dealing.refusal_to_reseed(table.state, Entry(Act.RESEED, seat))


_CONDITIONS: dict[Action, Callable[[Table, int], Refusal | None]] = {
    Act.COMMIT: _commit,
    Act.RECOMMIT: _commit,
    Act.HINT: _assistance,
    Act.UNDO: _assistance,
    Act.ABORT: _abort,
    Act.RESIGN: _resign,
    Act.REMATCH: _rematch,
    Act.WITHDRAW: _rematch,
    Act.PAUSE: _pause,
    Act.RESUME: _resume,
    Act.TAKE: _take,
    Control.SAY: _say,
    Control.SLOW: _slow,
    Control.BAR_WATCHERS: _bar_watchers,
    Control.LET_WATCH: _let_watch,
    Control.DECLINE: _decline,
    Control.PLAY_ON: _play_on,
    Control.WAIT: _wait,
    Control.COVER: _cover,
    Control.STOP_WAITING: _stop_waiting,
    Control.HURRY: _hurry,
    Control.TAKE_OVER: _take_over,
}
