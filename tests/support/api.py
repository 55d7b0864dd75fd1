"""A program that calls the API."""

from django.test import Client

from api import bots, tokens
from games.engine.draws import sha256
from games.lobby import rooms
from games.play import chores
from tests.support.factories import PlayerFactory
from tests.support.stored_games import seed_of, set_up, state_of, step


class Program:
    def __init__(self, player=None, secret=None):
        self.player = player
        self.secret = secret or (player and tokens.make(player))
        self.client = Client(enforce_csrf_checks=True)

    @classmethod
    def bot(cls, name="Pegger", author=None):
        bot, secret = bots.make(name, author)
        return cls(bot.player, secret)

    def ask(self, method, path, body=None, **query):
        headers = {"Authorization": f"Bearer {self.secret}"} if self.secret else {}
        sent = {} if body is None else {"data": body, "content_type": "application/json"}
        send = getattr(self.client, method.lower())
        return send(f"/api/v1{path}", headers=headers, query_params=query, **sent)

    def get(self, path, **query):
        response = self.ask("GET", path, **query)
        assert response.status_code == 200, response.text
        return response.json()

    def sit_with(self, host=None, form="standard", **options):
        """In a room that the host has just opened."""
        host = host or PlayerFactory(pace="instant")
        game = rooms.open_room(host, set_up=set_up(form, **options))
        assert self.ask("POST", f"/rooms/{game.room.code}/seats").status_code == 200
        game.refresh_from_db()
        return game

    def see(self, game):
        return self.get(f"/games/{game.id}")

    def send(self, game, answer):
        return self.ask("POST", f"/games/{game.id}/moves", answer)

    def take_its_turn(self, game):
        """False if it had none."""
        if not (seen := self.see(game))["turn"]:
            return False
        response = self.send(game, answer_to(seen, game))
        assert response.status_code == 200, response.text
        return True

    def play_until(self, game, is_done):
        """Any people move at random. Their seeds must be given."""
        while not is_done(state := state_of(game)):
            if state.bots & set(state.to_move):
                chores.do_next(game.id)
            elif not (self.may_be_asked(game, state) and self.take_its_turn(game)):
                step(game)

    def may_be_asked(self, game, state):
        return state.unopened or game.seats.get(player=self.player).index in state.awaited


def answer_to(seen, game):
    turn, seed = seen["turn"], seed_of(game, seen["seat"])
    if "observation" not in turn:
        given = {"hash": sha256(seed)} if turn["decision"] == "commit" else {"seed": seed}
        return {"turn": turn["id"], **given}
    hand, form = turn["observation"]["hand"], turn["observation"].get("rules")
    kept = 3 if form == "five-card" else 4
    return {"turn": turn["id"], "cards": hand[kept:] if turn["decision"] == "discard" else hand[:1]}
