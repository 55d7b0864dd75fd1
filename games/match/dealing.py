"""The entries that lead up to a deal: seeds, changes of seeds, and Next hand."""

from dataclasses import replace

from games.engine.deal import CUT_HAND, cut_for_deal, hand_seed, shuffle
from games.engine.errors import WrongPhase
from games.engine.sharing import shared
from games.engine.state import first_hand, next_hand
from games.match import errors
from games.match.commitment import Commitment, Pledge
from games.match.entries import Entry
from games.match.state import Hand, Match, Phase


def house(match: Match, entry: Entry) -> Match:
    return replace(match, commitments=(Commitment(entry.value),))


def solo(match: Match, _: Entry) -> Match:
    return replace(match, solo=True)


def sit(match: Match, entry: Entry) -> Match:
    if entry.value:
        return replace(match, bots=match.bots | {entry.actor})
    commitment = match.commitments[-1].joined_by(entry.actor)
    return replace(match, people=match.people | {entry.actor}, commitments=(commitment,))


def commit(match: Match, entry: Entry) -> Match:
    return _with_unopened(match, _unopened(match).commit(entry.actor, entry.value))


def recommit(match: Match, entry: Entry) -> Match:
    match = _with_unopened(match, _unopened(match).recommit(entry.actor, entry.value))
    return replace(match, seed_round=match.seed_round + 1)


def open_seed(match: Match, entry: Entry) -> Match:
    commitment = _unopened(match).open(entry.actor, entry.value)
    if not commitment.is_open:
        return _with_unopened(match, commitment)
    if match.proposed:
        commitments = (*match.commitments, commitment)
        return _deal_if_ready(replace(match, commitments=commitments, proposed=None))
    deck = shuffle(hand_seed(commitment.master, CUT_HAND), commitment.mix, CUT_HAND)
    return _deal(replace(match, commitments=(commitment,), cut=cut_for_deal(match.rules, deck)))


def reseed(match: Match, entry: Entry) -> Match:
    if match.phase is not Phase.SHOW:
        raise errors.HandInPlay
    hand = match.hands[-1]
    seats = match.people if entry.seat is None else frozenset({entry.seat})
    # A browser answers the same question only once: a second go at it would be a re-roll.
    if match.proposed or seats in hand.reseeded_by:
        raise errors.Repeated("New seeds have already been asked for since the last hand.")
    proposed = Commitment(entry.value, hand.number + 1, tuple(map(Pledge, sorted(seats))))
    match = match.with_hand(replace(hand, reseeded_by=hand.reseeded_by | {seats}))
    return replace(match, proposed=proposed, seed_round=match.seed_round + 1)


def lapse(match: Match, _: Entry) -> Match:
    return _deal_if_ready(replace(match, proposed=None))


def ready(match: Match, entry: Entry) -> Match:
    hand = match.hands[-1]
    if entry.actor in hand.ready:
        raise errors.Repeated("You are already waiting for the next hand.")
    now_ready = shared(hand.ready | {entry.actor})
    return _deal_if_ready(match.with_hand(replace(hand, ready=now_ready)))


def _unopened(match: Match) -> Commitment:
    if match.unopened is None:
        raise WrongPhase
    return match.unopened


def _with_unopened(match: Match, commitment: Commitment) -> Match:
    if match.proposed:
        return replace(match, proposed=commitment)
    return replace(match, commitments=(commitment,))


def _deal_if_ready(match: Match) -> Match:
    return match if match.awaited or match.proposed else _deal(match)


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
    return replace(
        match, hands=(*match.hands, Hand(number, seed, commitment.mix, state, state.scores))
    )
