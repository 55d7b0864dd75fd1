"""Was every move legal and every score right, and did a bot know only what its seat could?"""

from collections import Counter
from collections.abc import Generator, Iterator

from games.bots.levels import HOUSE_BOT, VERSIONS, Level
from games.bots.seat import bot_move, random_value
from games.engine.errors import IllegalMove
from games.engine.moves import Discard, Move
from games.engine.muggins import NINETEEN
from games.engine.state import State, first_hand, next_hand
from games.engine.turns import apply
from games.engine.view import seat_view
from verifier.receipts.deals import mix
from verifier.receipts.report import Check, Status, check, failed, not_checked
from verifier.receipts.schema import Hand, Receipt, StatedMove


def check_play(receipt: Receipt) -> Iterator[Check]:
    """The deals must have passed. It stops at a hand that can't be played as stated."""
    state: State | None = None
    for hand in receipt.hands:
        if state and (state.to_move or state.winner is not None):
            why = "the hand before is unfinished" if state.to_move else "the game was already won"
            yield failed(hand.n - bool(state.to_move), "moves", f"hand {hand.n} follows, but {why}")
            return
        deck = tuple(hand.deck)
        state = next_hand(state, deck) if state else first_hand(receipt.form, deck, hand.dealer)
        state = yield from _play(receipt, hand, state)
        if state is None:
            return
        scores = list(state.scores)
        said = f"the moves give {scores}"
        yield check(hand.scores == scores, hand.n, "scores", said, f"{said}, and not what it says")
    yield _result(receipt, state)


def _play(receipt: Receipt, hand: Hand, state: State) -> Generator[Check, None, State | None]:
    seeds = mix(receipt.commitment_for(hand.n))
    matched: Counter[str] = Counter()
    for index, stated in enumerate(hand.moves):
        if stated.claim == NINETEEN:
            yield failed(hand.n, f"moves[{index}]", "a claim of nineteen is stored as 0")
            return None
        view = seat_view(state, stated.seat)
        try:
            state, _ = apply(state, stated.move)
        except IllegalMove as why:
            who = receipt.name(stated.seat)
            yield failed(hand.n, f"moves[{index}]", f"{who} would have been told: {why}")
            return None
        if stated.by is None:
            if stated.seat in receipt.computers:
                detail = "a seat that gave no seed is a bot's, but not every move names its bot"
                yield not_checked(hand.n, f"moves[{index}].by", detail)
            continue
        bot = _bot_named_by(stated, receipt)
        if bot is None:
            detail = f"we have no bot {stated.by[:30]!a} for {receipt.rules} games"
            yield not_checked(hand.n, f"moves[{index}].by", detail)
            continue
        own = bot_move(bot, view, random_value(view, hand.hand_seed, seeds))
        if _is_same(own, stated.move):
            matched[stated.by] += 1
        else:
            detail = f"{stated.by} makes another move from what its seat could see"
            yield failed(hand.n, f"moves[{index}].by", detail)
    yield Check(Status.PASSED, hand.n, "moves", "every move is legal")
    for signature, moves in matched.items():
        detail = f"{signature} makes {moves} of its moves again from what its seat could see"
        yield Check(Status.PASSED, hand.n, "moves.by", detail)
    return state


def _bot_named_by(stated: StatedMove, receipt: Receipt) -> Level | None:
    """The house bot signs as the level that it plays like, but never calls muggins."""
    if stated.by == HOUSE_BOT.signature and stated.seat in receipt.people:
        return HOUSE_BOT
    level = VERSIONS.get(stated.by or "")
    return level if level and level.can_play(receipt.form) else None


def _is_same(first: Move, second: Move) -> bool:
    if isinstance(first, Discard) and isinstance(second, Discard):
        return set(first.cards) == set(second.cards)
    return first == second


def _result(receipt: Receipt, state: State | None) -> Check:
    result, winner = receipt.result, state.winner if state else None
    target = str(receipt.form.target)
    if winner is not None:
        reaches = "reach" if receipt.form.partners else "reaches"
        said = f"{receipt.side_name(winner)} {reaches} {target} first"
        agrees = result is not None and (result.winner, result.reason) == (winner, target)
        return check(agrees, None, "result", said, f"{said}, which is not what it says")
    if result and result.reason.isdecimal():
        return failed(None, "result", f"nobody reaches {target}")
    if result:
        won = "" if result.winner is None else f", and {receipt.side_name(result.winner)} won"
        return not_checked(None, "result", f"stated, not proved: {result.reason}{won}")
    if state and state.to_move:
        return failed(len(receipt.hands), "moves", "a running game has only counted hands")
    if receipt.solo:
        return not_checked(
            None, "result", "a single hand is reproducible, and was not committed to"
        )
    return not_checked(None, "result", "the game is still going")
