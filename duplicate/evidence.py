"""How many games it takes to put four of the levels in order, nine times in ten.

`python -m benchmarks.same_cards` measures it, in about two minutes. Each level plays Hard on the
same 120 sets of cards, and trials draw from those games. For wins, trials draw from each level's
share against Hard in the ladder. A tie is a wrong order.
"""

from typing import NamedTuple


class GamesNeeded(NamedTuple):
    by_points_given_away: int  # on the same cards
    by_wins: int  # on different cards


GAMES_NEEDED = GamesNeeded(by_points_given_away=2, by_wins=168)
