"""What a player's choices have been giving away, hand by hand."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from ratings.charts import LineChart, lines
from records.progress import Cost

SMOOTHED_OVER = 20  # hands


@dataclass(frozen=True, slots=True)
class Costs:
    dealer: bool
    hands: int
    games: int
    singles: int  # practice and daily hands
    discard: float
    pegging: float
    chart: LineChart | None


def costs_over_time(by_hand: Sequence[Cost]) -> list[Costs]:
    """As dealer and as non-dealer, on one scale. `by_hand` is oldest first."""
    by_role = {role: [each for each in by_hand if each.dealer == role] for role in (True, False)}
    series = {role: _smoothed(hands) for role, hands in by_role.items() if hands}
    most = max((max(line) for pair in series.values() for line in pair), default=0)
    step = math.ceil(most or 1) / 4
    rules = {n * step: f"{n * step:g}" for n in range(5)}

    def chart(role: bool) -> LineChart | None:
        hands = len(by_role[role])
        ticks = {0: f"{hands} hands ago", hands - 1: "now"}
        return lines(series[role], rules, ticks) if hands > 1 else None

    return [
        Costs(
            dealer=role,
            hands=len(hands),
            games=len({each.game_id for each in hands if not each.solo}),
            singles=sum(each.solo for each in hands),
            discard=_mean([each.discard for each in hands]),
            pegging=_mean([each.pegging for each in hands]),
            chart=chart(role),
        )
        for role, hands in by_role.items()
        if hands
    ]


def _smoothed(hands: Sequence[Cost]) -> list[list[float]]:
    columns = [each.discard for each in hands], [each.pegging for each in hands]
    return [
        [_mean(column[max(0, n - SMOOTHED_OVER) : n]) for n in range(1, len(column) + 1)]
        for column in columns
    ]


def _mean(costs: Sequence[float | None]) -> float:
    return fmean([cost for cost in costs if cost is not None] or [0.0])
