"""How many games it takes to put four of the levels in order, nine times in ten.

`python -m benchmarks.same_cards` measures it.
"""

from typing import NamedTuple


class GamesNeeded(NamedTuple):
    by_points_given_away: int  # on the same cards
    by_wins: int  # on different cards


GAMES_NEEDED = GamesNeeded(0, 0)
