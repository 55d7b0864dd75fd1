"""Stored games, brought to some point through the real services."""

import random
from dataclasses import replace

from django.test import Client

from accounts_anon.identity import COOKIE
from games.bots.levels import LEVELS
from games.engine.draws import sha256
from games.engine.rules import RULES
from games.gamelog.entries import Act, Entry
from games.gamelog.state import GameState
from games.lobby import rooms, starting
from games.lobby.set_up import SetUp
from games.matches import Match
from games.models import Game
from games.play import chores, moves
from games.store import states
from games.store.changes import append, changing
from tests.support.factories import PlayerFactory, token_of
from tests.support.hands import random_entry


def client_of(player):
    client = Client()
    client.cookies[COOKIE] = token_of(player)
    return client


def state_of(game):
    """Tests ask at every move, and loading the seats too would take several times as long."""
    return states.state_of(Game.objects.only("rules", "version").get(pk=game.id))


def players_of(game):
    return [seat.player for seat in game.seats.all()]


def submit(game, entry):
    moves.submit(game.id, moves.Request(entry))
    game.refresh_from_db()


def expire(game):
    with changing(game.id) as table:
        append(table, Entry(Act.EXPIRE))
    game.refresh_from_db()


def seed_of(game, seat):
    return f"seed-{seat}-{sha256(game.id)[:32]}"


def open_seeds(game):
    seeds, table = {seat: seed_of(game, seat) for seat in sorted(state_of(game).people)}, None
    for act, shown in ((Act.COMMIT, sha256), (Act.OPEN, str)):
        for seat, seed in seeds.items():
            table = moves.submit(game.id, moves.Request(Entry(act, seat, shown(seed))), table)
    game.refresh_from_db()
    return game


def seated_friends(host=None, guest=None):
    room = rooms.open_room(host or PlayerFactory()).room
    return rooms.take_seat(room.code, guest or PlayerFactory())


def friends_game(host=None, guest=None):
    return open_seeds(seated_friends(host, guest))


def set_up(name, best_of=1, skunk_is_two=False, slow=False):
    """`name` is a form's, perhaps with "+muggins"."""
    form, _, muggins = name.partition("+")
    match = Match(best_of, skunk_is_two) if best_of > 1 else None
    return SetUp(replace(RULES[form], muggins=bool(muggins)), match, slow)


def room_of(name, people=None, **options):
    """A room with this many people in it, or with one in every seat."""
    chosen = set_up(name, **options)
    game = rooms.open_room(PlayerFactory(pace="instant"), set_up=chosen)
    for _ in range(1, people or chosen.rules.seats):
        game = rooms.take_seat(game.room.code, PlayerFactory(pace="instant"))
    return game


def computer_game(player=None, level="medium"):
    return open_seeds(
        starting.play_computer(player or PlayerFactory(pace="instant"), LEVELS[level])
    )


def step(game, chance=random):
    """One random legal entry, or the computer's own move if it has one to make."""
    state = state_of(game)
    if state.bots & set(state.to_move):
        chores.do_next(game.id)
        game.refresh_from_db()
    else:
        submit(game, random_entry(state, chance))


def play_until(game, phase):
    """Each move passes on the last table, as a socket does, which spares reading its rows."""
    state, table = state_of(game), None
    while state.phase not in (phase, "over"):
        if state.bots & set(state.to_move):
            chores.do_next(game.id)
            state = state_of(game)
        else:
            table = moves.submit(game.id, moves.Request(random_entry(state, random)), table)
            state = table.state
    game.refresh_from_db()
    return game


def forget(game):
    """As a restart does, so that its log is next replayed from the start."""
    states.keep(game.id, GameState(RULES[game.rules]))
