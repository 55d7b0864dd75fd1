"""What each entry of the log does to a game. Live play and rebuilding share this one path."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import reduce

from games.engine.errors import Refusal, WrongPhase
from games.engine.sharing import shared
from games.engine.state import Stage
from games.engine.turns import apply
from games.gamelog import assistance, dealing, endings, errors
from games.gamelog.entries import Act, Entry, move_in
from games.gamelog.state import DEALT, GameState, Phase

__all__ = ["extend", "rebuild"]

_UNCOUNTED = (Phase.DISCARD, Phase.PLAY)
_UNDEALT = (Phase.WAITING, Phase.COMMITTING)
_SEEDING = (Phase.COMMITTING, Phase.SHOW)
_MOVES = (Act.DISCARD, Act.PLAY, Act.GO, Act.CLAIM, Act.ACCEPT, Act.MUGGINS)
_OPEN_TO_THE_RESIGNED = (Act.REMATCH, Act.WITHDRAW)
_STOPPED_BY_A_PAUSE = (*_MOVES, Act.READY, Act.RESEED, Act.PAUSE, Act.TAKE)


def fits(act: Act, phase: Phase) -> bool:
    return phase in _ACTS[act][1]


def refusal(game: GameState, entry: Entry) -> Refusal | None:
    """Why no such entry can come next, whatever its value."""
    if not fits(entry.act, game.phase):
        return errors.GameOver() if game.result else WrongPhase()
    if game.paused and entry.act in _STOPPED_BY_A_PAUSE:
        return errors.Paused()
    if entry.seat in game.resigned and not (entry.by or entry.act in _OPEN_TO_THE_RESIGNED):
        return errors.NotAllowed("You have resigned, and the computer has your cards.")
    condition = _CONDITIONS.get(entry.act)
    return condition(game, entry) if condition else None


def extend(game: GameState, entry: Entry) -> GameState:
    """The game after one more entry. Raises a `Refusal` if the entry can't come next."""
    if why := refusal(game, entry):
        raise why
    return replace(_ACTS[entry.act][0](game, entry), version=game.version + 1)


def rebuild(game: GameState, entries: Iterable[Entry]) -> GameState:
    return reduce(extend, entries, game)


def _move(game: GameState, entry: Entry) -> GameState:
    hand = game.hands[-1]
    state, _ = apply(hand.state, move_in(entry))
    # The step waits for the last discard, so that one player's doesn't make another's stale.
    step = hand.step + (state.stage is not Stage.DISCARD)
    moves = (*hand.moves, shared(entry))
    game = game.with_hand(replace(hand, state=state, moves=moves, step=step))
    return endings.after_a_move(game)


def _pause(game: GameState, _: Entry) -> GameState:
    return replace(game, paused=True)


def _resume(game: GameState, _: Entry) -> GameState:
    return replace(game, paused=False)


def _refusal_to_resume(game: GameState, _: Entry) -> Refusal | None:
    return None if game.paused else errors.Repeated("The game isn’t paused.")


_ACTS: dict[Act, tuple[Callable[[GameState, Entry], GameState], tuple[Phase, ...]]] = {
    Act.HOUSE: (dealing.house, (Phase.WAITING,)),
    Act.SOLO: (dealing.solo, (Phase.WAITING,)),
    Act.OFFLINE: (dealing.offline, (Phase.WAITING,)),
    Act.REPEATED: (dealing.repeated, (Phase.WAITING,)),
    Act.WITH_MUGGINS: (dealing.with_muggins, (Phase.WAITING,)),
    Act.FIRST_DEALER: (dealing.first_dealer, (Phase.WAITING,)),
    Act.SIT: (dealing.sit, (Phase.WAITING,)),
    Act.COMMIT: (dealing.commit, (Phase.WAITING, *_SEEDING)),
    Act.RECOMMIT: (dealing.recommit, (Phase.WAITING, *_SEEDING)),
    Act.OPEN: (dealing.open_seed, _SEEDING),
    Act.RESEED: (dealing.reseed, DEALT),
    Act.LAPSE: (dealing.lapse, (Phase.SHOW,)),
    Act.READY: (dealing.ready, (Phase.SHOW,)),
    **dict.fromkeys(_MOVES, (_move, DEALT)),
    Act.HINT: (assistance.hint, _UNCOUNTED),
    Act.UNDO: (assistance.undo, _UNCOUNTED),
    Act.REPLAY: (assistance.seen_before, (Phase.DISCARD,)),
    Act.BOARD_POSITION: (assistance.show_board_position, _UNCOUNTED),
    Act.PAUSE: (_pause, DEALT),
    Act.RESUME: (_resume, DEALT),
    Act.RESIGN: (endings.resign, DEALT),
    Act.TAKE: (endings.take, DEALT),
    Act.ABORT: (endings.abort, _UNDEALT),
    Act.HALT: (endings.halt, tuple(Phase)),
    Act.EXPIRE: (endings.expire, (*_UNDEALT, *DEALT)),
    Act.REMATCH: (endings.rematch, (Phase.OVER,)),
    Act.WITHDRAW: (endings.withdraw, (Phase.OVER,)),
}

_CONDITIONS: dict[Act, Callable[[GameState, Entry], Refusal | None]] = {
    Act.HINT: assistance.refusal_to_hint,
    Act.UNDO: assistance.refusal_to_undo,
    Act.RESUME: _refusal_to_resume,
    Act.WITH_MUGGINS: dealing.refusal_of_muggins,
    Act.READY: dealing.refusal_to_be_ready,
    Act.TAKE: endings.refusal_to_take,
    Act.REMATCH: endings.refusal_to_rematch,
    Act.WITHDRAW: endings.refusal_to_withdraw,
}
