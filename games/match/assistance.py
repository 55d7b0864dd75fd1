"""Hint, Undo and replaying a deal. Each marks its hand as assisted, for good."""

from dataclasses import replace

from games.engine.turns import apply
from games.engine.view import seat_view
from games.match import errors
from games.match.entries import Act, Entry, move_in
from games.match.state import Hand, Match


def hint(match: Match, entry: Entry) -> Match:
    hand = _against_the_computer(match)
    if not seat_view(hand.state, entry.actor).usable:
        raise errors.NotAllowed("You have no card to choose just now.")
    if hand.is_hinted:
        raise errors.Repeated("The hint is already on the table.")
    return match.with_hand(replace(hand, assisted=True, hinted_step=hand.step))


def undo(match: Match, entry: Entry) -> Match:
    hand = _against_the_computer(match)
    last = last_choice(hand, entry.actor)
    if last is None:
        raise errors.NotAllowed("You have done nothing in this hand to undo.")
    # The other seat's discard answered the deal, and not the move that is being taken back.
    later = (move for move in hand.moves[last + 1 :] if move.act is Act.DISCARD)
    moves = (*hand.moves[:last], *later)
    state = hand.as_dealt
    for move in moves:
        state, _ = apply(state, move_in(move))
    hand = replace(hand, state=state, moves=moves, step=hand.step + 1, assisted=True)
    return match.with_hand(hand)


def replayed(match: Match, _: Entry) -> Match:
    return match.with_hand(replace(match.hands[-1], assisted=True))


def last_choice(hand: Hand, seat: int | None) -> int | None:
    """Where the seat's latest discard or card is among the moves. A go is no choice."""
    chosen = (
        n for n, move in enumerate(hand.moves) if move.seat == seat and move.act is not Act.GO
    )
    return max(chosen, default=None)


def _against_the_computer(match: Match) -> Hand:
    if len(match.people) > 1:
        raise errors.NotAllowed("There are no hints or undos in a game between people.")
    return match.hands[-1]
