"""A club's night, played through its pages by people who share one address."""

import asyncio
import csv
import json
import random
import re
import time
from collections import defaultdict
from contextlib import suppress

from tqdm import tqdm
from websockets.exceptions import WebSocketException

from competitions.ranking import Outcome, Totals, add_up
from tests.support.load.game import cards_of
from tests.support.load.player import Player
from verifier.receipts.verify import verify

AT_MOST_EVERY = 1  # second, as in static/js/club-news.js
FROM_HTMX = {"HX-Request": "true"}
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
        self.club = club.rpartition("/")[2]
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
        game = await self.wait_for_a_game(player, (await player.visit(self.path))[1])
        for number in range(1, self.rounds + 1):
            await self.play(name, player, game)
            player.try_home_again()
            if number < self.rounds:
                free_at, (game, page) = time.monotonic(), await player.visit(f"{game}/next")
                if game == self.path:
                    game = await self.wait_for_a_game(player, page)
                self.free_at[game].append(free_at)
                self.at_table[game].append(time.monotonic())

    async def wait_for_a_game(self, player, page):
        """On the night's page, which reads the standings again whenever it is told to."""
        stale, address = asyncio.Event(), asyncio.Future()

        def look_for_a_game(page):
            if found := re.search(r'id="next-game" href="([^"]+)"', page):
                heard({"type": "called", "address": found[1]})

        def heard(message):
            if message["type"] == "changed":
                stale.set()
            elif message.get("address") and not address.done():
                address.set_result(message["address"])

        async def keep_up(seen):
            while await stale.wait():
                stale.clear()
                _, page = await player.visit(f"{self.path}?seen={seen}", FROM_HTMX)
                seen = re.search(r"\?seen=(\d+)", page)[1] if page else seen
                look_for_a_game(page)
                await asyncio.sleep(AT_MOST_EVERY)

        look_for_a_game(page)
        seen = re.search(rf"{self.path}\?seen=(\d+)", page)[1]
        jobs = [*map(asyncio.create_task, (keep_up(seen), self.follow(player, self.club, heard)))]
        try:
            await address
        finally:
            for job in jobs:
                job.cancel()
        return (await player.visit(address.result()))[0]

    async def follow(self, player, club, heard):
        """A page's socket for its clubs, until cancelled."""
        while True:
            with suppress(OSError, WebSocketException):
                async with player.socket(f"/clubs/socket?club={club}") as line:
                    async for text in line:
                        if (message := json.loads(text))["type"] == "there":
                            await line.send("{}")
                        heard(message)
            await player.fail_over()

    async def hear_calls(self, player, game):
        """As a table's page does."""
        called = asyncio.Event()
        hear = self.follow(player, "", lambda said: said["type"] == "called" and called.set())
        async with asyncio.TaskGroup() as both:
            both.create_task(hear)
            while await called.wait():
                called.clear()
                await player.visit(f"{game}/calling?seen=none", FROM_HTMX)

    async def play(self, name, player, game):
        player.table, player.html, player.seed = {}, "", random.randbytes(16).hex()
        sitting = asyncio.create_task(player.sit(game))
        hearing = asyncio.create_task(self.hear_calls(player, game))
        await player.give_seed()
        moves = self.moves[game][int(player.table["seat"])] = []
        while player.table["phase"] != "over":
            await asyncio.sleep(self.pace * 2 * random.random())
            if player.table["act"]:
                moves.append(await player.move())
            await player.until(lambda: player.table["act"] or player.table["phase"] == "over")
        sitting.cancel()
        hearing.cancel()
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
        return {name: Totals(*map(int, figures[:4])) for _, name, *figures in rows}
