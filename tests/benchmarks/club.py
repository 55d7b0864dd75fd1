"""A club night of 64 over nine rounds, all at one address, with a web process killed midway."""

import argparse
import asyncio
import csv
import random
import re
import statistics
import time
from collections import Counter, defaultdict

from tqdm import tqdm

from competitions.ranking import Outcome, Totals, add_up
from tests.benchmarks.figures import percentile, report
from tests.load import faults
from tests.load.player import Player
from tests.load.stacks import production

POLL = 0.7  # as a waiting player's page does
ONE_ADDRESS = {"X-Forwarded-For": "198.18.255.1"}


class Night:
    def __init__(self, urls, people, rounds, pace):
        self.players = {f"Player {n}": Player(urls[n % 2 :] + urls[: n % 2]) for n in range(people)}
        self.rounds, self.pace = rounds, pace
        self.progress = tqdm(total=people * rounds // 2, unit="game", mininterval=10)
        self.free_at, self.at_table = defaultdict(list), defaultdict(list)  # by game
        self.scores = defaultdict(dict)  # by game and name, as each player's own table ended

    async def open(self):
        for player in self.players.values():
            player.headers = ONE_ADDRESS
        (name, organiser), *others = self.players.items()
        await organiser.visit("/clubs")
        club, page = await organiser.submit("/clubs", name="Benchmark", called=name)
        link = re.search(r"/clubs/join/\w+", page)[0]
        choices = {"where": "here", "rounds": self.rounds, "rules": "standard", "best_of": 3}
        self.path, _ = await organiser.submit(f"{club}/new-night", date="2026-01-06", **choices)
        for name, player in others:
            await player.visit(link)
            await player.submit(link, called=name)
        for player in self.players.values():
            await player.submit(f"{self.path}/attend")
        await organiser.submit(f"{self.path}/run", do="start")

    async def attend(self, name, player):
        game, free_at = await self.wait_for_a_game(player), None
        for number in range(1, self.rounds + 1):
            await self.play(name, player, game)
            player.try_home_again()
            if number < self.rounds:
                free_at, (game, _) = time.monotonic(), await player.visit(f"{game}/next")
                if game == self.path:
                    game = await self.wait_for_a_game(player)
                self.free_at[game].append(free_at)
                self.at_table[game].append(time.monotonic())

    async def wait_for_a_game(self, player):
        seen, page = "", ""
        while not (found := re.search(r'id="next-game" href="([^"]+)"', page)):
            await asyncio.sleep(POLL)
            player.headers = ONE_ADDRESS | {"HX-Request": "true"}
            _, page = await player.visit(f"{self.path}?seen={seen}")
            seen = re.search(r"seen=(\d+)", page)[1] if page else seen
        player.headers = ONE_ADDRESS
        return (await player.visit(found[1]))[0]

    async def play(self, name, player, game):
        player.table, player.html, player.seed = {}, "", random.randbytes(16).hex()
        sitting = asyncio.create_task(player.sit(game))
        await player.give_seed()
        while player.table["phase"] != "over":
            await asyncio.sleep(self.pace * 2 * random.random())
            if player.table["act"]:
                await player.move()
            await player.until(lambda: player.table["act"] or player.table["phase"] == "over")
        sitting.cancel()
        side = re.search(
            rf'id="side-{player.table["seat"]}".*?class="score[^>]*>(\d+)', player.html, re.S
        )
        self.scores[game][name] = int(side[1])
        self.progress.update(0.5)

    def totals_as_played(self):
        games = []
        for scores in self.scores.values():
            loser, winner = sorted(scores, key=scores.get)
            low = scores[loser]
            games.append(Outcome(winner, loser, scores[winner] - low, skunk=low <= 90))
        return add_up(games)

    async def totals_as_downloaded(self):
        _, text = await self.players["Player 0"].visit(f"{self.path}/standings.csv")
        _, *rows = csv.reader(text.splitlines())
        return {name: Totals(*map(int, figures)) for _, name, *figures in rows}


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
    night = Night(stack.urls, **size)
    await night.open()
    attending = (night.attend(*each) for each in night.players.items())
    await asyncio.gather(asyncio.to_thread(kill_midway, stack, night), *attending)
    report("games played", len(night.scores))
    is_right = night.totals_as_played() == await night.totals_as_downloaded()
    report("the standings count each game once", is_right)
    rated = faults.ledger_rows_by_game(stack)
    report("each rating moved once", rated == dict.fromkeys(night.scores, 2))
    for which, pick in (("first", min), ("second", max)):
        waits = [pick(night.at_table[game]) - max(free) for game, free in night.free_at.items()]
        report(f"from both being free until the {which} has the table", spread_of(waits))
    refusals = Counter(code for player in night.players.values() for code in player.complaints)
    report("refusals", dict(refusals) or "none")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=64)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--pace", type=float, default=0.8, help="seconds before a move")
    random.seed("club")
    with production() as site:
        asyncio.run(measure(site, **vars(parser.parse_args())))
