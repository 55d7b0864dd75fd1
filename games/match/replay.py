"""What each entry of the log does to a game. Live play and rebuilding share this one path."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import reduce

from games.engine.deal import CUT_HAND, cut_for_deal, hand_seed, shuffle
from games.engine.errors import WrongPhase
from games.engine.state import Stage, first_hand, next_hand
from games.engine.turns import apply
from games.match import errors
from games.match.commitment import Commitment
from games.match.entries import Act, Entry, move_in
from games.match.state import Hand, Match, Phase, Reason, Result

_IN_A_HAND = (Phase.DISCARD, Phase.PLAY, Phase.SHOW)
_BEFORE_THE_DEAL = (Phase.WAITING, Phase.COMMITTING)


def extend(match: Match, entry: Entry) -> Match:
    """The game after one more entry. Raises a `Refusal` if the entry can't come next."""
    effect, phases = _ACTS[entry.act]
    if match.phase not in phases:
        raise errors.GameOver if match.result else WrongPhase
    return replace(effect(match, entry), version=match.version + 1)


def replay(match: Match, entries: Iterable[Entry]) -> Match:
    return reduce(extend, entries, match)


def _house(match: Match, entry: Entry) -> Match:
    return replace(match, commitments=(Commitment(entry.value),))


def _sit(match: Match, entry: Entry) -> Match:
    seat = _seat(entry)
    if entry.value:
        return replace(match, bots=match.bots | {seat})
    match = replace(match, people=match.people | {seat})
    return _with_commitment(match, match.commitments[-1].joined_by(seat))


def _commit(match: Match, entry: Entry) -> Match:
    return _with_commitment(match, match.commitments[-1].commit(_seat(entry), entry.value))


def _recommit(match: Match, entry: Entry) -> Match:
    match = _with_commitment(match, match.commitments[-1].recommit(_seat(entry), entry.value))
    return replace(match, seed_round=match.seed_round + 1)


def _open(match: Match, entry: Entry) -> Match:
    commitment = match.commitments[-1].open(_seat(entry), entry.value)
    match = _with_commitment(match, commitment)
    if not commitment.is_open:
        return match
    deck = shuffle(hand_seed(commitment.master, CUT_HAND), commitment.mix, CUT_HAND)
    return _deal(replace(match, cut=cut_for_deal(match.rules, deck)))


def _move(match: Match, entry: Entry) -> Match:
    hand = match.hands[-1]
    state, _ = apply(hand.state, move_in(entry))
    # The step waits for the last discard, so that one player's doesn't make another's stale.
    step = hand.step + (state.stage is not Stage.DISCARD)
    match = _with_hand(match, replace(hand, state=state, moves=(*hand.moves, entry), step=step))
    if state.winner is None:
        return match
    skunks = match.rules.skunks(min(state.scores))
    return replace(match, result=Result(Reason.PEGGED_OUT, state.winner, skunks))


def _ready(match: Match, entry: Entry) -> Match:
    hand = match.hands[-1]
    if entry.seat in hand.ready:
        raise errors.Repeated("You are already waiting for the next hand.")
    ready = hand.ready | {_seat(entry)}
    match = _with_hand(match, replace(hand, ready=ready))
    return _deal(match) if ready >= match.people else match


def _resign(match: Match, entry: Entry) -> Match:
    return replace(match, result=Result(Reason.RESIGNED, match.rules.after(_seat(entry))[0]))


def _abort(match: Match, _: Entry) -> Match:
    return replace(match, result=Result(Reason.ABORTED))


def _expire(match: Match, _: Entry) -> Match:
    return replace(match, result=Result(Reason.EXPIRED))


def _rematch(match: Match, entry: Entry) -> Match:
    if not match.is_full:
        raise WrongPhase("Nobody sat down, so there is nobody to play again.")
    if entry.seat in match.want_rematch:
        raise errors.Repeated("You have already asked for a rematch.")
    return replace(match, want_rematch=match.want_rematch | {_seat(entry)})


def _deal(match: Match) -> Match:
    assert match.cut
    commitment = match.commitments[-1]
    number = len(match.hands) + 1
    seed = hand_seed(commitment.master, number)
    deck = shuffle(seed, commitment.mix, number)
    if match.hands:
        state = next_hand(match.hands[-1].state, deck)
    else:
        state = first_hand(match.rules, deck, match.cut.dealer)
    return replace(match, hands=(*match.hands, Hand(number, seed, commitment.mix, deck, state)))


def _with_commitment(match: Match, commitment: Commitment) -> Match:
    return replace(match, commitments=(*match.commitments[:-1], commitment))


def _with_hand(match: Match, hand: Hand) -> Match:
    return replace(match, hands=(*match.hands[:-1], hand))


def _seat(entry: Entry) -> int:
    assert entry.seat is not None
    return entry.seat


_ACTS: dict[Act, tuple[Callable[[Match, Entry], Match], tuple[Phase, ...]]] = {
    Act.HOUSE: (_house, (Phase.WAITING,)),
    Act.SIT: (_sit, (Phase.WAITING,)),
    Act.COMMIT: (_commit, (Phase.COMMITTING,)),
    Act.RECOMMIT: (_recommit, (Phase.COMMITTING,)),
    Act.OPEN: (_open, (Phase.COMMITTING,)),
    Act.DISCARD: (_move, _IN_A_HAND),
    Act.PLAY: (_move, _IN_A_HAND),
    Act.GO: (_move, _IN_A_HAND),
    Act.READY: (_ready, (Phase.SHOW,)),
    Act.RESIGN: (_resign, _IN_A_HAND),
    Act.ABORT: (_abort, _BEFORE_THE_DEAL),
    Act.EXPIRE: (_expire, (*_BEFORE_THE_DEAL, *_IN_A_HAND)),
    Act.REMATCH: (_rematch, (Phase.OVER,)),
}
