"""More and more games, until one move in twenty takes too long to arrive."""

import time

from tests.benchmarks.figures import report
from tests.benchmarks.traffic import PACE, SEATING_PACE, TARGET, kinds, watch
from tests.load.crowd import Crowd
from tests.load.stacks import embedded, production

FIRST, STEP, MOST = 300, 100, 1000
SECONDS = 20

if __name__ == "__main__":
    for site in (production, embedded):
        report(site.__name__, "")
        with site() as stack, Crowd(stack.urls, PACE) as crowd:
            for games in range(FIRST, MOST + 1, STEP):
                crowd.set_pace(SEATING_PACE)
                crowd.add(kinds(games - len(crowd.games)))
                crowd.set_pace(PACE)
                time.sleep(PACE)
                if watch(stack, crowd, SECONDS) > TARGET:
                    break
