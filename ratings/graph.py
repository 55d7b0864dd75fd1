"""A player's rating over their games, as the geometry of a line chart."""

import math
from dataclasses import dataclass

from accounts_anon.models import Player
from ratings.elo import START

MOST_GAMES = 500
LEFT, RIGHT, TOP, BOTTOM = 44, 332, 10, 130


@dataclass(frozen=True, slots=True)
class Graph:
    points: str
    end: tuple[str, str]
    rules: list[tuple[str, int]]  # a height, and the rating there
    first: float
    last: float
    games: int


def graph_of(player: Player) -> Graph | None:
    newest = player.ledger.filter(void=False).order_by("-id")
    rows = list(newest.values_list("after", "change")[:MOST_GAMES])[::-1]
    if not rows:
        return None
    values = [rows[0][0] - rows[0][1] if len(rows) == MOST_GAMES else START, *(r[0] for r in rows)]
    step = next(s for s in (10, 20, 50, 100, 500) if s * 4 >= max(values) - min(values) or s == 500)
    low, high = math.floor(min(values) / step) * step, math.ceil(max(values) / step) * step
    high = max(high, low + step)

    def height(value: float) -> str:
        return f"{BOTTOM - (value - low) / (high - low) * (BOTTOM - TOP):.1f}"

    points = [
        (f"{LEFT + game / len(rows) * (RIGHT - LEFT):.1f}", height(value))
        for game, value in enumerate(values)
    ]
    return Graph(
        points=" ".join(map(",".join, points)),
        end=points[-1],
        rules=[(height(value), value) for value in range(low, high + 1, step)],
        first=values[0],
        last=values[-1],
        games=len(rows),
    )
