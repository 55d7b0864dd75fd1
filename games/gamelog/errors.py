"""Refusals that come from the course of a game, rather than from the rules of a hand."""

from games.engine.errors import Refusal


class GameOver(Refusal):
    code = "game_over"
    reason = "This game is over."


class Stale(Refusal):
    code = "stale"
    reason = "The table had already moved on, so that changed nothing."


class Repeated(Refusal):
    code = "repeated"
    reason = "You have already done that."


class EarlyOpening(Refusal):
    code = "early_opening"
    reason = "A seed can’t be opened until every seat has committed to one."


class WrongSeed(Refusal):
    code = "wrong_seed"
    reason = "That seed doesn’t match your commitment."


class SeedsFixed(Refusal):
    code = "seeds_fixed"
    reason = "A seed has been opened, so no commitment can change."


class Paused(Refusal):
    code = "paused"
    reason = "The game is paused."


class HandInPlay(Refusal):
    code = "hand_in_play"
    reason = (
        "Not during a hand: showing the house’s seed now would expose cards still in play. "
        "You can play on against the computer, wait, or take the game when that is offered."
    )


class NotAllowed(Refusal):
    """The game is not of a kind, or its players not in a state, that allows this."""

    code = "not_allowed"
