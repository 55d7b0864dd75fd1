"""A club night of 64 over nine rounds, all at one address, with a web process killed midway."""

import argparse
import asyncio
import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.figures import percentile, report
from tests.support.load import faults
from tests.support.load.night import Night
from tests.support.load.stacks import production


def kill_midway(stack, night):
    while len(night.scores) < len(night.players) * night.rounds // 4:
        time.sleep(0.1)
    faults.kill_and_restart(stack, "daphne-1", 20)


def spread_of(seconds):
    high = percentile(seconds, 0.95)
    over = sum(each > 1 for each in seconds)
    return (
        f"median {statistics.median(seconds):.2f} s, 95% {high:.2f} s, most {max(seconds):.2f} s; "
        f"{over} of {len(seconds)} over 1 s"
    )


async def measure(stack, **size):
    # Each has a browser of their own, so nobody's request waits for a thread here.
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(3 * size["people"]))
    night = Night(stack.urls, **size)
    await night.open()
    attending = (night.attend(*each) for each in night.players.items())
    await asyncio.gather(asyncio.to_thread(kill_midway, stack, night), *attending)
    report("games played", len(night.scores))
    report("refusals, moves lost, games not counted once", await night.problems() or "none")
    rated = faults.ledger_rows_by_game(stack)
    report("each rating moved once", rated == dict.fromkeys(night.scores, 2))
    for which, pick in (("first", min), ("second", max)):
        waits = [pick(night.at_table[game]) - max(free) for game, free in night.free_at.items()]
        report(f"from both being free until the {which} has the table", spread_of(waits))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=64)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--pace", type=float, default=0.8, help="seconds before a move")
    random.seed("club")
    with production() as site:
        asyncio.run(measure(site, **vars(parser.parse_args())))
