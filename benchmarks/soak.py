"""Every part of the stack is killed at random, again and again, amid games and club nights."""

import argparse
import asyncio
import random
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tqdm import tqdm

from benchmarks.figures import report
from tests.support.load import faults
from tests.support.load.crowd import Crowd
from tests.support.load.game import FORMS
from tests.support.load.night import Night
from tests.support.load.stacks import production

KINDS = [*FORMS, *FORMS, "strangers", "strangers", "hard", "expert"]
PARTS = {
    "web": ["daphne-1", "daphne-2"],
    "workers": ["worker-bots", "worker-chores"],
    "Redis": ["redis"],
    "PostgreSQL": ["postgresql"],
}
PACE = 0.5  # seconds between a game's moves
PATIENCE = 300


def kill_at_random(stack, kills):
    """One time in ten a second part is killed before the first is back."""
    chance, done = random.Random("soak"), Counter()
    with tqdm(total=kills, unit="kill", mininterval=30) as progress:
        while left := kills - done.total():
            parts = chance.sample(list(PARTS), min(left, 2 if chance.random() < 0.1 else 1))
            names = [chance.choice(PARTS[part]) for part in parts]
            for name in names:
                faults.kill(stack, name)
            time.sleep(chance.random())
            for name in sorted(names, key=lambda name: name not in ("postgresql", "redis")):
                stack.restart(name)  # The others wait for those two.
            done.update(parts)
            progress.update(len(parts))
            time.sleep(2 * chance.random())
    return done


async def hold_nights(stack, is_over):
    """One after another. Returns the games that were played, and what was wrong."""
    games, problems = [], []
    while not is_over():
        night = Night(stack.urls, people=8, rounds=3, pace=PACE / 3)
        async with asyncio.timeout(2 * PATIENCE):
            await night.open()
            await asyncio.gather(*(night.attend(*each) for each in night.players.items()))
        games += night.scores
        problems += await night.problems()
    return games, problems


def left_undone(stack, crowd):
    """Once every game is over, and the reviews that a killed worker had are asked for."""
    leftovers = {
        "unfinished games": "games_game WHERE ended_at IS NULL AND phase != 'waiting'",
        "deadlines overdue": "games_game WHERE due_at < now()",
        "sockets still counted as open": "games_connection",
        "unfinished reviews": "games_review WHERE due_at IS NOT NULL",
    }
    reader, give_up = crowd.games[0].players[0], time.monotonic() + PATIENCE
    while True:
        found = {what: n for what, rows in leftovers.items() if (n := faults.count(stack, rows))}
        if not found or time.monotonic() > give_up:
            return found
        for [game_id] in stack.rows(f"SELECT game_id FROM {leftovers['unfinished reviews']}"):
            asyncio.run(reader.visit(f"/g/{game_id}/review"))
        time.sleep(5)


def main(kills):
    with production() as stack, Crowd(stack.urls, PACE) as crowd, ThreadPoolExecutor() as aside:
        crowd.replacing = True
        crowd.add(KINDS)
        start, killing = time.monotonic(), aside.submit(kill_at_random, stack, kills)
        club_games, problems = asyncio.run(hold_nights(stack, killing.done))
        crowd.finish(PATIENCE)
        report(
            f"{kills} kills in {(time.monotonic() - start) / 60:.0f} minutes",
            dict(killing.result()),
        )
        report("games", dict(Counter(game.kind for game in crowd.games), club=len(club_games)))
        report("moves, outside the club", f"{sum(game.moves for game in crowd.games):,}")
        rated = [*club_games, *(game.path for game in crowd.games if game.is_rated)]
        if faults.ledger_rows_by_game(stack) != dict.fromkeys(rated, 2):
            problems.append("a rating did not move exactly once")
        report("lost or doubled", (problems := problems + crowd.problems()) or "nothing")
        report("stuck", (stuck := left_undone(stack, crowd)) or "nothing")
    sys.exit(bool(problems or stuck))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    random.seed("soak")
    main(parser.parse_args().kills)
