"""What a player's choices have been giving away, hand by hand."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from ratings.charts import LineChart, lines

SMOOTHED_OVER = 20  # hands


@dataclass(frozen=True, slots=True)
class Costs:
    hands: int
    discard: float
    pegging: float
    chart: LineChart | None


def costs_over_time(by_hand: Sequence[tuple[float, float | None]]) -> Costs | None:
    """`by_hand` is oldest first. A hand that ended before they laid a card has no pegging."""
    if not by_hand:
        return None
    columns = [[hand[kind] for hand in by_hand] for kind in (0, 1)]
    series = [
        [_mean(column[max(0, n - SMOOTHED_OVER) : n]) for n in range(1, len(column) + 1)]
        for column in columns
    ]
    step = math.ceil(max(map(max, series)) or 1) / 4
    rules = {n * step: f"{n * step:g}" for n in range(5)}
    ticks = {0: f"{len(by_hand)} hands ago", len(by_hand) - 1: "now"}
    chart = lines(series, rules, ticks) if len(by_hand) > 1 else None
    return Costs(len(by_hand), _mean(columns[0]), _mean(columns[1]), chart)


def _mean(costs: Sequence[float | None]) -> float:
    return fmean([cost for cost in costs if cost is not None] or [0.0])
