"""The computer in a show under muggins. It claims truly, and never calls falsely."""

from games.engine.draws import Draws
from games.engine.moves import Accept, Claim, Move, Muggins
from games.engine.muggins import truth
from games.engine.view import SeatView


def move(view: SeatView, random: str, *, catches: int) -> Move:
    """`catches` is how many short claims in ten it calls."""
    assert view.seat is not None
    assert view.to_count
    held = truth(view.to_count)
    if view.claim is None:
        return Claim(view.seat, held)
    is_alert = Draws(random).below(10) < catches  # Drawn every time, so that it takes as long.
    return Muggins(view.seat, held) if is_alert and held > view.claim else Accept(view.seat)
