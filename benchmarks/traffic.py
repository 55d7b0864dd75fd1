"""Watching a crowd play: how soon moves arrive, and what the machine spends on them."""

import time
from collections import Counter
from contextlib import suppress

import psutil

from benchmarks.figures import percentile, report

PACE = 5  # seconds between the moves of a game
SEATING_PACE = 15  # while others are still sitting down: slow, but inside the turn clock
HEAD_START = 155  # moves at most: a whole game's, so that games end at a steady rate
SETTLING = 30  # seconds, after the head starts, which are made at full speed


def kinds(games):
    return ["strangers" if n % 4 == 0 else "friends" for n in range(games)]


def memory(stack):
    """Of the web processes themselves."""
    return sum(psutil.Process(server.process.pid).memory_info().rss for server in stack.servers)


def cpu_by_program(stack):
    used = Counter(generator=sum(psutil.Process().cpu_times()[:2]))
    for name, program in stack.programs.items():
        parent = psutil.Process(program.process.pid)
        for process in [parent, *parent.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                used[name.partition("-")[0]] += sum(process.cpu_times()[:4])
    return used


def reviews(stack):
    counts = 'SELECT CASE WHEN due_at IS NULL THEN 3 ELSE "when" END, count(*) FROM games_review'
    found = dict(stack.rows(f"{counts} GROUP BY 1"))
    names = {3: "done", 2: "asked for", 1: "waiting for an idle moment", 0: "left until asked for"}
    return ", ".join(f"{found.get(number, 0)} {name}" for number, name in names.items())


def spread(delays):
    return " / ".join(f"{percentile(delays, p) * 1000:.0f}" for p in (0.5, 0.95, 0.99)) + " ms"


def watch(stack, crowd, seconds):
    """Report on the moves sent in that time."""
    start, before = time.monotonic(), cpu_by_program(stack)
    time.sleep(seconds)
    used, end = cpu_by_program(stack) - before, time.monotonic()
    games = len(crowd.running)
    crowd.wait(lambda: not any(0 < game.waiting_since < end for game in crowd.running), 120)
    delays = [delay for sent_at, delay in crowd.moves if start <= sent_at < end]
    what = f"{games} games, {len(delays) / seconds:.0f} moves/s: 50th / 95th / 99th percentile"
    report(what, spread(delays))
    shares = [
        f"{name} {cpu / seconds:.2f}" for name, cpu in used.most_common() if cpu > seconds / 100
    ]
    report("  cores busy", ", ".join(shares))
