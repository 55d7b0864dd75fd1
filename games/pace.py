"""How long the computer waits before it moves: long enough for whoever is watching to follow."""

from datetime import timedelta

from games.gamelog.state import GameState, Phase

_SECONDS = {"relaxed": 2, "normal": 1, "instant": 0}  # by a player's setting


def pause_before_moving(state: GameState, pace: str) -> timedelta:
    if state.phase is Phase.DISCARD or not state.to_move:
        return timedelta(0)
    # There is more to take in before a lead, or in the show. What a hand holds never alters it.
    return timedelta(seconds=_SECONDS[pace] * (1 if state.hands[-1].state.sequence else 1.6))
