"""400 games at once on the production stack for ten minutes, each replaced as it ends."""

import time
from statistics import fmean

from tests.benchmarks.figures import report
from tests.benchmarks.traffic import (
    HEAD_START,
    PACE,
    SEATING_PACE,
    SETTLING,
    kinds,
    memory,
    spread,
    watch,
)
from tests.load.crowd import Crowd
from tests.load.stacks import production

GAMES, MINUTES = 400, 10


def main():
    with production() as stack:
        with Crowd(stack.urls, pace=0) as crowd:  # Every import and template is loaded first.
            crowd.add(kinds(4))
            crowd.finish(patience=120)
        idle = memory(stack)
        with Crowd(stack.urls, SEATING_PACE) as crowd:
            crowd.replacing = True
            crowd.add(kinds(GAMES), HEAD_START)
            crowd.set_pace(PACE)
            time.sleep(SETTLING)
            start = time.monotonic()
            for _ in range(MINUTES):
                watch(stack, crowd, seconds=60)
                each = (memory(stack) - idle) / (2 * GAMES)
                report("  memory for each connected player", f"{each / 1000:.0f} KB")
            delays = [delay for sent_at, delay in crowd.moves if sent_at >= start]
            report(f"all {len(delays):,} moves: 50th / 95th / 99th percentile", spread(delays))
        finished = len(crowd.games) - len(crowd.running)
        report(
            "moves in a game", f"{fmean(game.moves for game in crowd.games if game.receipt):.0f}"
        )
        report("games finished, and their receipts checked", finished)
        report("moves lost or doubled, refusals, receipts not verified", crowd.problems() or "none")
        report("lines in the web processes' logs", stack.errors.count("\n"))


if __name__ == "__main__":
    main()
