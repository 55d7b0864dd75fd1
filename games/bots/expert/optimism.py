"""Making Expert's chances true near the end, where a point or two decides the game.

It finds the best answer to the opponents that it imagines, but a real one is looking for the best
answer to Expert. So it does less well than it reckons, and is less often right when it feels sure.
The allowance keeps the choices in their order. `benchmarks/calibration.py --fit` gives its figures.
"""

from typing import NamedTuple

from games.bots.observation import Observation


class Allowance(NamedTuple):
    """The true odds are the reckoned odds to this `power`, times this `factor`."""

    power: float = 1
    factor: float = 1


ALLOWANCES: dict[tuple[bool, str], Allowance] = {}
"""By whether six cards are dealt, and the decision."""


def allowed_for(chance: float, seen: Observation) -> float:
    power, factor = ALLOWANCES.get((seen.rules.has_standard_deal, seen.decision), Allowance())
    wins, losses = (max(each, 0) ** power for each in (chance, 1 - chance))
    return float(factor * wins / (factor * wins + losses))
