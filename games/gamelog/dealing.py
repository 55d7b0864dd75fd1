"""The entries that lead up to a deal: seeds, changes of seeds, and Next hand."""

from dataclasses import replace

from games.engine.deal import CUT_HAND, cut_for_deal, hand_seed, shuffle
from games.engine.errors import Refusal, WrongPhase
from games.engine.sharing import shared
from games.engine.state import first_hand, next_hand
from games.gamelog import errors
from games.gamelog.commitment import Commitment, Pledge
from games.gamelog.entries import Entry
from games.gamelog.state import DealtBy, GameState, Hand, Phase


def house(game: GameState, entry: Entry) -> GameState:
    return replace(game, commitments=(Commitment(entry.value),))


def solo(game: GameState, _: Entry) -> GameState:
    return replace(game, solo=True)


def offline(game: GameState, _: Entry) -> GameState:
    return replace(game, dealt_by=DealtBy.DEVICE)


def repeated(game: GameState, _: Entry) -> GameState:
    return replace(game, dealt_by=DealtBy.REPEAT)


def with_muggins(game: GameState, _: Entry) -> GameState:
    return replace(game, rules=replace(game.rules, muggins=True))


def refusal_of_muggins(game: GameState, _: Entry) -> Refusal | None:
    return errors.NotAllowed("Muggins is for two players.") if game.rules.seats > 2 else None


def first_dealer(game: GameState, entry: Entry) -> GameState:
    return replace(game, first_dealer=entry.actor)


def sit(game: GameState, entry: Entry) -> GameState:
    if entry.value:
        return replace(game, bots=game.bots | {entry.actor})
    commitment = game.commitments[-1].joined_by(entry.actor)
    return replace(game, people=game.people | {entry.actor}, commitments=(commitment,))


def commit(game: GameState, entry: Entry) -> GameState:
    return _with_unopened(game, _unopened(game).commit(entry.actor, entry.value))


def recommit(game: GameState, entry: Entry) -> GameState:
    game = _with_unopened(game, _unopened(game).recommit(entry.actor, entry.value))
    return replace(game, seed_round=game.seed_round + 1)


def open_seed(game: GameState, entry: Entry) -> GameState:
    commitment = _unopened(game).open(entry.actor, entry.value)
    if not commitment.is_open:
        return _with_unopened(game, commitment)
    if game.proposed:
        commitments = (*game.commitments, commitment)
        return deal_if_ready(replace(game, commitments=commitments, proposed=None))
    if game.first_dealer is not None:
        return _deal(replace(game, commitments=(commitment,)))
    deck = shuffle(hand_seed(commitment.master, CUT_HAND), commitment.mix, CUT_HAND)
    return _deal(replace(game, commitments=(commitment,), cut=cut_for_deal(game.rules, deck)))


def refusal_to_reseed(game: GameState, entry: Entry) -> Refusal | None:
    if not game.is_between_hands:
        return errors.HandInPlay()
    # A browser answers the same question only once: a second go at it would be a re-roll.
    if game.proposed or _asked_for_seeds(game, entry) in game.hands[-1].reseeded_by:
        return errors.Repeated("New seeds have already been asked for since the last hand.")
    return None


def reseed(game: GameState, entry: Entry) -> GameState:
    if why := refusal_to_reseed(game, entry):
        raise why
    hand, seats = game.hands[-1], _asked_for_seeds(game, entry)
    proposed = Commitment(entry.value, hand.number + 1, tuple(map(Pledge, sorted(seats))))
    game = game.with_hand(replace(hand, reseeded_by=hand.reseeded_by | {seats}))
    return replace(game, proposed=proposed, seed_round=game.seed_round + 1)


def lapse(game: GameState, _: Entry) -> GameState:
    return deal_if_ready(replace(game, proposed=None))


def refusal_to_be_ready(game: GameState, _: Entry) -> Refusal | None:
    return None if game.is_between_hands else WrongPhase("There is still a count to settle.")


def ready(game: GameState, entry: Entry) -> GameState:
    hand = game.hands[-1]
    if entry.actor in hand.ready:
        raise errors.Repeated("You are already waiting for the next hand.")
    now_ready = shared(hand.ready | {entry.actor})
    return deal_if_ready(game.with_hand(replace(hand, ready=now_ready)))


def _asked_for_seeds(game: GameState, entry: Entry) -> frozenset[int]:
    return game.people if entry.seat is None else frozenset({entry.seat})


def _unopened(game: GameState) -> Commitment:
    if game.phase is Phase.WAITING:  # A host may commit before their guests have come.
        return game.commitments[0]
    if game.unopened is None:
        raise WrongPhase
    return game.unopened


def _with_unopened(game: GameState, commitment: Commitment) -> GameState:
    if game.proposed:
        return replace(game, proposed=commitment)
    return replace(game, commitments=(commitment,))


def deal_if_ready(game: GameState) -> GameState:
    return game if game.awaited or game.proposed else _deal(game)


def _deal(game: GameState) -> GameState:
    commitment = game.commitments[-1]
    number = len(game.hands) + 1
    seed = hand_seed(commitment.master, number)
    deck = shuffle(seed, commitment.mix, number)
    if game.hands:
        state = next_hand(game.hands[-1].state, deck)
    else:
        dealer = game.cut.dealer if game.cut else game.first_dealer
        assert dealer is not None
        state = first_hand(game.rules, deck, dealer)
    return replace(
        game, hands=(*game.hands, Hand(number, seed, commitment.mix, state, game.scores))
    )
