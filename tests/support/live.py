"""A game between people, with a clock that the test moves and a sweeper that it runs."""

import re
from datetime import timedelta

from django.utils import timezone

from games.engine.draws import sha256
from games.gamelog.entries import Act, Entry
from games.lobby import queue
from games.play import chores, moves, presence
from games.store import deadlines, loading
from tests.support.factories import PlayerFactory
from tests.support.stored_games import (
    client_of,
    open_seeds,
    play_until,
    players_of,
    seated_friends,
    state_of,
)


class Clock:
    def __init__(self, time_machine):
        self._machine = time_machine
        time_machine.move_to(timezone.now().replace(hour=12, minute=0, second=0), tick=False)

    def jump(self, seconds=0, **more):
        """Time passes with no sweeper running."""
        self._machine.shift(timedelta(seconds=seconds, **more))

    def run(self, seconds=0, **more):
        """Time passes, and every deadline on the way is met as it comes."""
        end = timezone.now() + timedelta(seconds=seconds, **more)
        while (due := deadlines.next_due()) and due <= end:
            self._machine.move_to(max(due, timezone.now()), tick=False)
            for game_id in deadlines.claim_due():
                chores.do_next(game_id)
        self._machine.move_to(end, tick=False)


class Live:
    def __init__(self, game):
        self.game = game
        self.sockets = {}

    @classmethod
    def private(cls, *players):
        return cls(seated_friends(*players)).seated().dealt()

    @classmethod
    def paired(cls):
        queue.search(PlayerFactory())
        return cls(queue.search(PlayerFactory()))

    @classmethod
    def public(cls):
        return cls.paired().seated().dealt()

    def seated(self):
        for seat in sorted(self.state.people):
            self.arrive(seat)
        return self

    def dealt(self):
        open_seeds(self.game)
        return self

    def arrive(self, seat):
        self.sockets[seat], _ = presence.arrive(self.game.id, seat)

    def leave(self, seat):
        presence.leave(self.game.id, seat, self.sockets.pop(seat))

    @property
    def state(self):
        return state_of(self.game)

    def seat(self, index):
        return loading.load(self.game.id).seats[index]

    def ask(self, act, seat, value="", decision=None):
        moves.submit(self.game.id, moves.Request(Entry(act, seat, value), decision))

    def wish(self, wish, seat):
        moves.press(self.game.id, seat, wish)

    def give_seeds(self, *seats):
        for act in (Act.COMMIT, Act.OPEN):
            for seat in seats:
                seed = f"again-{seat}-{self.state.seed_round}"
                self.ask(act, seat, seed if act is Act.OPEN else sha256(seed))

    def play_until(self, phase):
        play_until(self.game, phase)

    def by_house_bot(self, seat):
        return self.game.log.filter(seat=seat, by="standard/1").count()

    def lobby(self, seat):
        return client_of(players_of(self.game)[seat]).get("/").text

    def banner(self, seat):
        found = re.search(r'id="banner">(.*?)id="felt"', self.page(seat), re.DOTALL)
        return found[1] if found else ""

    def page(self, seat):
        return client_of(players_of(self.game)[seat]).get(self.game.get_absolute_url()).text
