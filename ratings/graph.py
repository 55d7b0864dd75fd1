"""A player's rating over their games."""

import math
from dataclasses import dataclass

from accounts_anon.models import Player
from ratings.as_known import untold_rows
from ratings.charts import LineChart, lines
from ratings.elo import START

MOST_GAMES = 500


@dataclass(frozen=True, slots=True)
class Graph:
    chart: LineChart
    about: str


def graph_of(player: Player) -> Graph | None:
    untold = dict(untold_rows(player).filter(player=player).values_list("pk", "change"))
    newest = player.ledger.filter(void=False).order_by("-id").values_list("pk", "after", "change")
    rows, held_back = [], 0.0
    for pk, after, change in reversed(newest[: MOST_GAMES + len(untold)]):
        if pk in untold:
            held_back += change
        else:
            rows.append((after - held_back, change))
    rows = rows[-MOST_GAMES:]
    if not rows:
        return None
    values = [rows[0][0] - rows[0][1] if len(rows) == MOST_GAMES else START, *(r[0] for r in rows)]
    step = next(s for s in (10, 20, 50, 100, 500) if s * 4 >= max(values) - min(values) or s == 500)
    low, high = math.floor(min(values) / step) * step, math.ceil(max(values) / step) * step
    rules: dict[float, str] = {n: str(n) for n in range(low, max(high, low + step) + 1, step)}
    games = f"{len(rows)} game{'s' * (len(rows) != 1)}"
    return Graph(
        lines([values], rules, ticks={0: f"{games} ago", len(rows): "now"}),
        about=f"Your rating went from {values[0]:.0f} to {values[-1]:.0f} over {games}",
    )
