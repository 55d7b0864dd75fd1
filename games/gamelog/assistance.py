"""Hint, Undo, board position and a deal seen before. Each marks its hand as assisted, for good."""

from dataclasses import replace

from games.engine.errors import Refusal
from games.engine.turns import apply
from games.engine.view import seat_view
from games.gamelog import errors
from games.gamelog.entries import Act, Entry, move_in
from games.gamelog.state import GameState, Hand

_NOT_BETWEEN_PEOPLE = "There are no hints or undos in a game between people."


def refusal_to_hint(game: GameState, entry: Entry) -> Refusal | None:
    hand = game.hands[-1]
    if len(game.people) > 1:
        return errors.NotAllowed(_NOT_BETWEEN_PEOPLE)
    if not seat_view(hand.state, entry.actor).usable:
        return errors.NotAllowed("You have no card to choose just now.")
    return errors.Repeated("The hint is already on the table.") if hand.is_hinted else None


def refusal_to_undo(game: GameState, entry: Entry) -> Refusal | None:
    if len(game.people) > 1:
        return errors.NotAllowed(_NOT_BETWEEN_PEOPLE)
    if last_choice(game.hands[-1], entry.actor) is None:
        return errors.NotAllowed("You have done nothing in this hand to undo.")
    return None


def hint(game: GameState, entry: Entry) -> GameState:
    if why := refusal_to_hint(game, entry):
        raise why
    hand = game.hands[-1]
    return game.with_hand(replace(hand, assisted=True, hinted_step=hand.step))


def undo(game: GameState, entry: Entry) -> GameState:
    if why := refusal_to_undo(game, entry):
        raise why
    hand = game.hands[-1]
    last = last_choice(hand, entry.actor) or 0
    # The other seat's discard answered the deal, and not the move that is being taken back.
    later = (move for move in hand.moves[last + 1 :] if move.act is Act.DISCARD)
    moves = (*hand.moves[:last], *later)
    state = hand.as_dealt
    for move in moves:
        state, _ = apply(state, move_in(move))
    hand = replace(hand, state=state, moves=moves, step=hand.step + 1, assisted=True)
    return game.with_hand(hand)


def seen_before(game: GameState, _: Entry) -> GameState:
    return game.with_hand(replace(game.hands[-1], assisted=True))


def show_board_position(game: GameState, _: Entry) -> GameState:
    if len(game.people) > 1:
        raise errors.NotAllowed("Board position isn’t shown in a game between people.")
    return game.with_hand(replace(game.hands[-1], assisted=True, shows_board_position=True))


def last_choice(hand: Hand, seat: int | None) -> int | None:
    """Where the seat's latest discard or card is among the moves. A go is no choice."""
    chosen = (
        n for n, move in enumerate(hand.moves) if move.seat == seat and move.act is not Act.GO
    )
    return max(chosen, default=None)
