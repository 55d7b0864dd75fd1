"""The load again, with four-seat games, watchers, and players who open their reviews."""

import random

from benchmarks.load import measure
from benchmarks.traffic import HEAD_START, kinds
from tests.support.load.stacks import production

GAMES, MINUTES = 400, 5


def seat(crowd, games):
    tenth = games // 10
    crowd.add(kinds(games - 3 * tenth), HEAD_START)
    crowd.add(["partners"] * 2 * tenth, HEAD_START)
    crowd.add(["friends"] * tenth, HEAD_START, watchers=5)
    crowd.reviewing = 0.1


if __name__ == "__main__":
    random.seed("mixed")
    measure(production, GAMES, MINUTES, seat)
