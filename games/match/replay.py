"""What each entry of the log does to a game. Live play and rebuilding share this one path."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import reduce

from games.engine.errors import WrongPhase
from games.engine.sharing import shared
from games.engine.state import Stage
from games.engine.turns import apply
from games.match import assistance, dealing, errors
from games.match.entries import Act, Entry, move_in
from games.match.state import Match, Phase, Reason, Result

_UNCOUNTED = (Phase.DISCARD, Phase.PLAY)
_DEALT = (*_UNCOUNTED, Phase.SHOW)
_UNDEALT = (Phase.WAITING, Phase.COMMITTING)
_SEEDING = (Phase.COMMITTING, Phase.SHOW)
_STOPPED_BY_A_PAUSE = (Act.DISCARD, Act.PLAY, Act.GO, Act.READY, Act.RESEED, Act.PAUSE, Act.TAKE)


def extend(match: Match, entry: Entry) -> Match:
    """The game after one more entry. Raises a `Refusal` if the entry can't come next."""
    effect, phases = _ACTS[entry.act]
    if match.phase not in phases:
        raise errors.GameOver if match.result else WrongPhase
    if match.paused and entry.act in _STOPPED_BY_A_PAUSE:
        raise errors.Paused
    return replace(effect(match, entry), version=match.version + 1)


def replay(match: Match, entries: Iterable[Entry]) -> Match:
    return reduce(extend, entries, match)


def _move(match: Match, entry: Entry) -> Match:
    hand = match.hands[-1]
    state, _ = apply(hand.state, move_in(entry))
    # The step waits for the last discard, so that one player's doesn't make another's stale.
    step = hand.step + (state.stage is not Stage.DISCARD)
    moves = (*hand.moves, shared(entry))
    match = match.with_hand(replace(hand, state=state, moves=moves, step=step))
    if match.solo and state.stage is Stage.COUNTED:
        best = [seat for seat, score in enumerate(state.scores) if score == max(state.scores)]
        return _end(match, Reason.HAND_PLAYED, winner=best[0] if len(best) == 1 else None)
    if state.winner is None:
        return match
    return _end(match, Reason.PEGGED_OUT, state.winner, match.rules.skunks(min(state.scores)))


def _pause(match: Match, _: Entry) -> Match:
    return replace(match, paused=True)


def _resume(match: Match, _: Entry) -> Match:
    if not match.paused:
        raise errors.Repeated("The game isn’t paused.")
    return replace(match, paused=False)


def _resign(match: Match, entry: Entry) -> Match:
    return _end(match, Reason.RESIGNED, winner=match.rules.after(entry.actor)[0])


def _take(match: Match, entry: Entry) -> Match:
    return _end(match, Reason.TAKEN, winner=entry.actor)


def _abort(match: Match, entry: Entry) -> Match:
    return _end(replace(match, called_off=entry), Reason.ABORTED)


def _expire(match: Match, _: Entry) -> Match:
    return _end(match, Reason.EXPIRED)


def _end(match: Match, reason: Reason, winner: int | None = None, skunks: int = 0) -> Match:
    return replace(match, result=Result(reason, winner, skunks), proposed=None, paused=False)


def _rematch(match: Match, entry: Entry) -> Match:
    if not match.is_full:
        raise WrongPhase("Nobody sat down, so there is nobody to play again.")
    if entry.seat in match.want_rematch:
        raise errors.Repeated("You have already asked for a rematch.")
    return replace(match, want_rematch=match.want_rematch | {entry.actor})


def _withdraw(match: Match, entry: Entry) -> Match:
    if match.want_rematch >= match.people:
        raise errors.NotAllowed("The rematch has already begun.")
    if entry.seat not in match.want_rematch:
        raise errors.Repeated("You aren’t asking for a rematch.")
    return replace(match, want_rematch=match.want_rematch - {entry.actor})


_ACTS: dict[Act, tuple[Callable[[Match, Entry], Match], tuple[Phase, ...]]] = {
    Act.HOUSE: (dealing.house, (Phase.WAITING,)),
    Act.SOLO: (dealing.solo, (Phase.WAITING,)),
    Act.SIT: (dealing.sit, (Phase.WAITING,)),
    Act.COMMIT: (dealing.commit, _SEEDING),
    Act.RECOMMIT: (dealing.recommit, _SEEDING),
    Act.OPEN: (dealing.open_seed, _SEEDING),
    Act.RESEED: (dealing.reseed, _DEALT),
    Act.LAPSE: (dealing.lapse, (Phase.SHOW,)),
    Act.READY: (dealing.ready, (Phase.SHOW,)),
    Act.DISCARD: (_move, _DEALT),
    Act.PLAY: (_move, _DEALT),
    Act.GO: (_move, _DEALT),
    Act.HINT: (assistance.hint, _UNCOUNTED),
    Act.UNDO: (assistance.undo, _UNCOUNTED),
    Act.REPLAY: (assistance.replayed, (Phase.DISCARD,)),
    Act.PAUSE: (_pause, _DEALT),
    Act.RESUME: (_resume, _DEALT),
    Act.RESIGN: (_resign, _DEALT),
    Act.TAKE: (_take, _DEALT),
    Act.ABORT: (_abort, _UNDEALT),
    Act.HALT: (_abort, (*_UNDEALT, *_DEALT)),
    Act.EXPIRE: (_expire, (*_UNDEALT, *_DEALT)),
    Act.REMATCH: (_rematch, (Phase.OVER,)),
    Act.WITHDRAW: (_withdraw, (Phase.OVER,)),
}
