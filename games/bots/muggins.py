"""The computer in a show under muggins. It never claims too much, and never calls falsely."""

from games.engine.draws import Draws
from games.engine.events import Shown
from games.engine.items import Kind, points_of
from games.engine.moves import Accept, Claim, Move, Muggins
from games.engine.muggins import truth
from games.engine.view import SeatView

_EASILY_MISSED = (Kind.FIFTEEN, Kind.FLUSH, Kind.NOB)


def move(view: SeatView, random: str, *, catches: int = 0, slips: int = 0) -> Move:
    """Of ten, `catches` is how many short claims it calls, and `slips` how many it makes."""
    assert view.seat is not None
    assert view.to_count
    draws, held = Draws(random), truth(view.to_count)
    in_ten = draws.below(10)  # Drawn every time, so that it takes as long.
    if view.claim is None:
        return Claim(view.seat, held - (_missed(view.to_count, draws) if in_ten < slips else 0))
    return Muggins(view.seat, held) if in_ten < catches and held > view.claim else Accept(view.seat)


def _missed(shown: Shown, draws: Draws) -> int:
    """One fifteen, a flush or his nob, as a beginner would miss. Pairs and runs stand out."""
    missable = [item for item in shown.items if item.kind in _EASILY_MISSED]
    return points_of([missable[draws.below(len(missable))]]) if missable else 0
