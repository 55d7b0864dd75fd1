"""The number of queries depends neither on how long a game is, nor on how many there are."""

import random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.bots.levels import LEVELS
from games.gamelog.entries import Act, Entry
from games.lobby import queue, rooms
from games.play import moves
from games.store import loading, reviews, seeds
from study.single_hands import solo
from table.screen import Screen
from tests.support.factories import PlayerFactory
from tests.support.hands import random_entry
from tests.support.stored_games import (
    client_of,
    computer_game,
    friends_game,
    play_until,
    state_of,
    submit,
)

pytestmark = pytest.mark.django_db


def queries(work, *arguments):
    with CaptureQueriesContext(connection) as made:
        work(*arguments)
    return sum("SAVEPOINT" not in query["sql"] for query in made)


def test_a_move_takes_the_same_few_queries_all_through_a_game():
    game, screens, chance = friends_game(), [Screen(0, ""), Screen(1, "")], random.Random(1)
    for screen in screens:
        screen.update(loading.load(game.id))

    def move(entry):
        screens[entry.seat].update(moves.submit(game.id, moves.Request(entry)))
        screens[1 - entry.seat].update(loading.load(game.id))

    found = set()
    while not (state := state_of(game)).result:
        made = queries(move, random_entry(state, chance))
        found.add((state.phase == "play" and state_of(game).phase, made))
    assert {made for then, made in found if then in (False, "play")} == {5}
    assert {made for then, made in found if then == "show"} == {7}


def busy_day(me):
    for _ in range(2):
        play_until(computer_game(me), "show")
        play_until(solo.begin(me, solo.Solo(LEVELS["easy"], seeds.fresh_seed())), "play")
        rooms.open_room(me)
        friends_game(me)
        submit(over := play_until(friends_game(me), "show"), Entry(Act.RESIGN, 0))
        submit(over, Entry(Act.REMATCH, 1))
    queue.search(me)
    reviews.complete(over.id)
    return over


def test_a_page_takes_as_many_queries_for_a_regular_as_for_a_newcomer(admin_client):
    client = client_of(me := PlayerFactory(pace="instant", self_count=True))

    def by_page(game):
        own = ["/", "/me", "/improve", "/friends", "/leaderboard"]
        own += [f"/g/{game.id}{end}" for end in ("", "/review")]
        staffs = ["/admin/", "/admin/games/game/", "/admin/accounts_anon/player/"]
        return [queries(client.get, path) for path in own] + [
            queries(admin_client.get, path) for path in staffs
        ]

    assert by_page(busy_day(me)) == by_page(busy_day(me))
