"""A club's night, played through its pages by people who share one address."""

import asyncio
import csv
import json
import random
import re
import time
from collections import defaultdict

from tqdm import tqdm

from competitions.ranking import Outcome, Totals, add_up
from tests.support.load.game import cards_of
from tests.support.load.player import Player
from verifier.receipts.verify import verify

POLL = 0.7  # as a waiting player's page does
ONE_ADDRESS = {"X-Forwarded-For": "198.18.255.1"}


class Night:
    def __init__(self, urls, people, rounds, pace):
        self.players = {f"Player {n}": Player(urls[n % 2 :] + urls[: n % 2]) for n in range(people)}
        self.rounds, self.pace = rounds, pace
        self.progress = tqdm(total=people * rounds // 2, unit="game", mininterval=10, disable=None)
        self.moves = defaultdict(dict)  # by game and seat, as they were acknowledged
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
        moves = self.moves[game][int(player.table["seat"])] = []
        while player.table["phase"] != "over":
            await asyncio.sleep(self.pace * 2 * random.random())
            if player.table["act"]:
                moves.append(await player.move())
            await player.until(lambda: player.table["act"] or player.table["phase"] == "over")
        sitting.cancel()
        side = re.search(
            rf'id="side-{player.table["seat"]}".*?class="score[^>]*>(\d+)', player.html, re.S
        )
        self.scores[game][name] = int(side[1])
        self.progress.update(0.5)

    async def problems(self):
        found = [code for player in self.players.values() for code in player.complaints]
        if self.totals_as_played() != await self.totals_as_downloaded():
            found.append("the standings are not the games that were played")
        if len(self.scores) != len(self.players) * self.rounds // 2:
            found.append(f"the night had {len(self.scores)} games")
        for game, made in self.moves.items():
            receipt = json.loads((await self.players["Player 0"].visit(f"{game}/receipt.json"))[1])
            moves = [move for hand in receipt["hands"] for move in hand["moves"]]
            for seat in (0, 1):
                sent = [cards_of(move) for move in made[seat] if move["type"] != "ready"]
                if sent != [cards_of(move) for move in moves if move["seat"] == seat]:
                    found.append(f"{game}: the receipt's moves are not those of seat {seat}")
            if verify(receipt).verdict != "verified":
                found.append(f"{game}: its receipt is not verified")
        return found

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
