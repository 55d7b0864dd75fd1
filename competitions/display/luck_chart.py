"""The geometry of the template clubs/luck.html: luck across, and good play upwards."""

from dataclasses import dataclass

from competitions.nights.luck import Evening

MIDDLE, HALF_WIDTH, TOP, BOTTOM = 190, 130, 28, 196


@dataclass(frozen=True, slots=True)
class Dot:
    evening: Evening
    x: str
    y: str


@dataclass(frozen=True, slots=True)
class LuckChart:
    dots: list[Dot]
    rules: list[tuple[str, str]]  # a height, and the points given away there
    widest: int  # the luck at either edge


def luck_chart(evenings: list[Evening]) -> LuckChart:
    widest = 5 * (1 + int(max(abs(each.cards) for each in evenings) // 5))
    worst = (1 + int(2 * max(each.given_away for each in evenings))) / 2

    def height(given_away: float) -> str:
        return f"{TOP + max(given_away, 0) / worst * (BOTTOM - TOP):.1f}"

    return LuckChart(
        [
            Dot(each, f"{MIDDLE + each.cards / widest * HALF_WIDTH:.1f}", height(each.given_away))
            for each in evenings
        ],
        [(height(points), f"{points:g}") for points in (0, worst / 2, worst)],
        widest,
    )
