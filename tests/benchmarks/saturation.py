"""Ever quicker play, until one move in twenty takes too long to arrive.

Games also end and begin that much faster, so it stands for more games at the usual pace.
"""

import time

from tests.benchmarks.figures import report
from tests.benchmarks.traffic import HEAD_START, PACE, SEATING_PACE, SETTLING, TARGET, kinds, watch
from tests.load.crowd import Crowd
from tests.load.stacks import embedded, production

GAMES, SECONDS = 150, 30
STANDS_FOR = range(100, 1001, 100)  # games

if __name__ == "__main__":
    for site in (production, embedded):
        report(site.__name__, "")
        with site() as stack, Crowd(stack.urls, SEATING_PACE) as crowd:
            crowd.replacing = True
            crowd.add(kinds(GAMES), HEAD_START)
            time.sleep(SETTLING)
            for games in STANDS_FOR:
                crowd.set_pace(PACE * GAMES / games)
                time.sleep(PACE)
                if watch(stack, crowd, SECONDS) > TARGET:
                    break
            report("problems", crowd.problems() or stack.errors or "none")
