"""Why a move is refused: a stable code for programs, and a plain reason for the player."""

from typing import ClassVar

__all__ = ["IllegalMove", "Refusal"]


class Refusal(Exception):
    """Something asked of a game that it will not do. The game is unchanged."""

    code: ClassVar[str]
    reason: str

    def __init__(self, reason: str = "") -> None:
        self.reason = reason or self.reason
        super().__init__(self.reason)


class IllegalMove(Refusal):
    """A well-formed move that the rules forbid."""


class WrongPhase(IllegalMove):
    code = "wrong_phase"
    reason = "That can’t be done at this point in the game."


class OutOfTurn(IllegalMove):
    code = "out_of_turn"
    reason = "It isn’t your turn."


class AlreadyDiscarded(IllegalMove):
    code = "already_discarded"
    reason = "Your cards are already in the crib."


class WrongDiscard(IllegalMove):
    code = "wrong_discard"


class NotInHand(IllegalMove):
    code = "not_in_hand"
    reason = "That card isn’t in your hand."


class OverThirtyOne(IllegalMove):
    code = "over_thirty_one"
    reason = "That card would take the count past 31."


class MustPlay(IllegalMove):
    code = "must_play"
    reason = "You can’t say go while one of your cards fits."


class WrongTotal(IllegalMove):
    code = "wrong_total"
