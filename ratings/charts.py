"""The geometry of the templates bar_chart.html and line_chart.html."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

LEFT, RIGHT, TOP, BOTTOM = 40, 336, 10, 130


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    value: int
    labelled: bool
    middle: str
    top: str


@dataclass(frozen=True, slots=True)
class BarChart:
    bars: list[Bar]
    width: str
    rules: list[tuple[str, str]]  # a height, and the value there


@dataclass(frozen=True, slots=True)
class Line:
    points: str
    end: tuple[str, str]


@dataclass(frozen=True, slots=True)
class LineChart:
    lines: list[Line]
    rules: list[tuple[str, str]]  # a height, and the value there
    ticks: list[tuple[str, str, str]]  # a place along the foot, its label, and how that is anchored


def lines(
    series: Sequence[Sequence[float]], rules: Mapping[float, str], ticks: Mapping[int, str]
) -> LineChart:
    """The series are equally long. The rules span their values, and `ticks` labels some places."""
    low, high, last = min(rules), max(rules), max(len(series[0]) - 1, 1)

    def across(place: int) -> str:
        return f"{LEFT + place / last * (RIGHT - LEFT):.1f}"

    def height(value: float) -> str:
        return f"{BOTTOM - (value - low) / (high - low) * (BOTTOM - TOP):.1f}"

    def line(values: Sequence[float]) -> Line:
        points = [(across(place), height(value)) for place, value in enumerate(values)]
        return Line(" ".join(map(",".join, points)), points[-1])

    return LineChart(
        lines=[line(values) for values in series],
        rules=[(height(value), label) for value, label in rules.items()],
        ticks=[(across(n), label, "end" if n == last else "start") for n, label in ticks.items()],
    )


def bars(values: Sequence[tuple[str, int]], label_every: int = 1) -> BarChart:
    most = max((value for _, value in values), default=0) or 1
    step = _round_step(most / 4)
    ceiling = math.ceil(most / step) * step
    pitch = (RIGHT - LEFT) / max(len(values), 1)

    def height(value: int) -> str:
        # However small beside the rest, something must not look like nothing.
        return f"{BOTTOM - max(value / ceiling * (BOTTOM - TOP), 0.8 if value else 0):.1f}"

    return BarChart(
        bars=[
            Bar(
                label, value, n % label_every == 0, f"{LEFT + (n + 0.5) * pitch:.1f}", height(value)
            )
            for n, (label, value) in enumerate(values)
        ],
        width=f"{min(pitch * 0.8, 30):.1f}",
        rules=[(height(value), _short(value)) for value in range(0, ceiling + 1, step)],
    )


def _round_step(least: float) -> int:
    """
    >>> [_round_step(least) for least in (0.25, 3, 11, 713_919)]
    [1, 5, 20, 1000000]
    """
    power: int = 10 ** max(0, math.floor(math.log10(least)))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def _short(value: int) -> str:
    return f"{value / 1e6:g}M" if value >= 1e6 else f"{value:,}"
