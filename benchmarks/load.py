"""Hundreds of games at once for ten minutes, each replaced as it ends; and then a restart."""

import argparse
import gc
import random
import time
from statistics import fmean

from benchmarks.figures import percentile, report
from benchmarks.traffic import (
    HEAD_START,
    PACE,
    SEATING_PACE,
    SETTLING,
    kinds,
    memory,
    reviews,
    spread,
    watch,
)
from tests.support.load.crowd import Crowd
from tests.support.load.stacks import embedded, production

SITES = {"production": (production, 750), "embedded": (embedded, 400)}


def two_seats(crowd, games):
    crowd.add(kinds(games), HEAD_START)


def measure(site, games, minutes, seat=two_seats):
    with site() as stack:
        with Crowd(stack.urls, pace=0) as crowd:  # Every import and template is loaded first.
            crowd.add(kinds(4))
            crowd.finish(patience=120)
        idle = memory(stack)
        with Crowd(stack.urls, SEATING_PACE) as crowd:
            crowd.replacing = True
            seat(crowd, games)
            crowd.set_pace(PACE)
            gc.set_threshold(3000, 10, 10**6)  # A pause of the generator's would count as a delay.
            time.sleep(SETTLING)
            start = time.monotonic()
            for _ in range(minutes):
                watch(stack, crowd, seconds=60)
                each = (memory(stack) - idle) / len(crowd.pages)
                report("  memory for each open page", f"{each / 1000:.0f} KB")
                report("  reviews", reviews(stack))
            delays = [delay for sent_at, delay in crowd.moves if sent_at >= start]
            report(f"all {len(delays):,} moves: 50th / 95th / 99th percentile", spread(delays))
            report("lines in the web processes' logs", stack.errors.count("\n"))
            print(stack.errors[:2000], end="")
            if waits := crowd.review_waits:
                seconds = f"{percentile(waits, 0.5):.1f} / {max(waits):.1f} s"
                report(f"the wait for {len(waits)} reviews: median / longest", seconds)
            restart(stack, crowd)
        finished = [game for game in crowd.games if game.receipt]
        report("moves in a game", f"{fmean(game.moves for game in finished):.0f}")
        report("games finished, and their receipts checked", len(finished))
        report("moves lost or doubled, refusals, receipts not verified", crowd.problems() or "none")


def restart(stack, crowd):
    """Of every web process at once, as for an upgrade."""
    for server in stack.servers:
        server.kill()
    seated = [game for game in crowd.running if game.moved_at]
    before = {page: page.connections for game in seated for page in game.pages if page.table}
    stack.restart(*(server.name for server in stack.servers))
    back = time.monotonic()

    def is_waiting(game):
        return not game.receipt and any(p.connections == before.get(p) for p in game.pages)

    crowd.wait(lambda: not any(map(is_waiting, seated)), patience=300)
    report(f"after a restart, until all {len(before)} pages are back", since(back))
    crowd.wait(lambda: all(game.receipt or game.moved_at > back for game in seated), patience=300)
    report("  and until every game has moved again", since(back))


def since(start):
    return f"{time.monotonic() - start:.1f} s"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", choices=SITES, help="by default, each in turn")
    parser.add_argument("--games", type=int, help="by default 750, or 400 embedded")
    parser.add_argument("--minutes", type=int, default=10)
    asked = parser.parse_args()
    random.seed("load")
    for name in [asked.site] if asked.site else SITES:
        report(name, "")
        site, games = SITES[name]
        measure(site, asked.games or games, asked.minutes)
