import re
from itertools import permutations

import pytest
from django.test import Client

from accounts_anon.identity import COOKIE
from accounts_anon.models import Player
from games.gamelog.entries import Act, Entry
from games.lobby import queue, rooms
from games.models import Game
from ratings import ledger
from ratings.leaderboard import leaders
from ratings.models import Rating
from tests.support.factories import PlayerFactory
from tests.support.live import Live
from tests.support.stored_games import (
    client_of,
    computer_game,
    expire,
    friends_game,
    play_until,
    submit,
)

pytestmark = pytest.mark.django_db


def resigned(game, seat):
    submit(game, Entry(Act.RESIGN, seat))
    return game


def move_link(client):
    return re.search(r'id="move-link">http://testserver([^<]+)', client.post("/me/move").text)[1]


def test_a_newcomer_has_an_empty_page_and_is_not_stored(client):
    computer_game()
    page = client.get("/me?page=x").text
    assert "Play 50 hands to get your grade" in page
    assert "1500" not in page
    assert "None yet" in page
    assert Player.objects.count() == 1


def test_past_games_are_listed_newest_first_with_reviews_and_a_graph(clock):
    me = PlayerFactory()
    won = resigned(friends_game(PlayerFactory(name="<North>"), me), 0)
    clock.jump(60)
    lost = resigned(computer_game(me), 0)
    expire(rooms.open_room(me))
    friends_game(me)

    page = client_of(me).get("/me").text
    assert re.findall(r"/g/(\w+)/review", page) == [lost.id, won.id]
    listed = re.findall(r"<li> <p>(.*?)</li>", page)
    assert re.search(r"Lost by.*Computer \(Medium\)[^+]*$", listed[0])
    assert re.search(r"Won by.*&lt;North&gt;.*rating \+8\.0", listed[1])
    assert "Your rating went from 1500 to 1508 over 1 game" in page


def test_past_games_come_twenty_to_a_page():
    me = PlayerFactory()
    for _ in range(21):
        resigned(computer_game(me), 0)
    pages = [client_of(me).get(f"/me?page={number}").text for number in (1, 2)]
    assert [page.count(">Review<") for page in pages] == [20, 1]


def test_a_link_carries_a_player_and_their_seats_to_one_other_browser():
    me = PlayerFactory(name="North")
    game = friends_game(me)
    first, second, third = client_of(me), Client(), Client()
    link = move_link(first)
    assert "Play here as <bdi>North" in third.get(link).text  # A preview doesn't use it up.
    second.post(link)
    assert third.post(link).status_code == 410
    seated = [
        'id="hand"' in each.get(game.get_absolute_url()).text for each in (first, second, third)
    ]
    assert seated == [True, True, False]


def test_a_browser_that_never_had_the_answer_to_play_here_can_press_it_again():
    game, browser = friends_game(me := PlayerFactory()), client_of(PlayerFactory())
    link = move_link(client_of(me))
    cookie = browser.get(link).cookies[COOKIE].value
    for _ in range(2):
        browser.cookies[COOKIE] = cookie
        assert browser.post(link).url == "/"
    assert 'id="hand"' in browser.get(game.get_absolute_url()).text
    assert browser.post(link).url == "/"  # And once it has had the answer.
    assert Client().post(link).status_code == 410


def test_a_link_lasts_ten_minutes_and_a_new_one_replaces_it(client, clock):
    me = client_of(PlayerFactory())
    old, new = move_link(me), move_link(me)
    clock.jump(minutes=9, seconds=59)
    assert [client.get(link).status_code for link in (old, new)] == [410, 200]
    clock.jump(1)
    assert client.post(new).status_code == 410


def test_a_browser_that_has_its_own_player_is_warned():
    link = move_link(client_of(PlayerFactory()))
    assert "now plays as <bdi>Other" in client_of(PlayerFactory(name="Other")).get(link).text


def test_deleting_erases_the_player_and_breaks_nobodys_receipt_or_rating(client):
    me, friend = PlayerFactory(name="Secret Name", seed_words="mine"), PlayerFactory()
    finished = play_until(friends_game(me, friend), "over")
    running, search = friends_game(me, friend), queue.search(me)
    for game, (one, other) in enumerate(
        2 * [*permutations([me, *PlayerFactory.create_batch(5)], 2)]
    ):
        ledger.record(f"game-{game}", one.pk, other.pk, may_gain=True)
    before = client.get(f"/g/{finished.id}/receipt.json").json()
    browser = client_of(me)
    link = move_link(browser)
    assert me.rating in leaders()

    browser.post("/me/delete")

    after = client.get(f"/g/{finished.id}/receipt.json").json()
    assert after == before | {"players": ["Former player", friend.name]}
    assert Game.objects.get(pk=running.pk).winner == 1
    assert Game.objects.get(pk=search.pk).reason == "aborted"
    assert Player.objects.values_list("name", "seed_words").get(pk=me.pk) == ("Former player", "")
    assert me.rating not in leaders()
    assert client.get(link).status_code == 410
    assert "None yet" in client_of(me).get("/me").text
    assert "Rematch" not in client_of(friend).get(finished.get_absolute_url()).text

    rating = Rating.objects.get(player=friend).value
    ledger.rebuild()
    assert Rating.objects.get(player=friend).value == rating


def test_an_open_table_is_told_when_the_other_player_is_deleted():
    live = Live.private()
    live.ask(Act.RESIGN, 0)
    revision = Game.objects.get().revision
    client_of(live.seat(0).player).post("/me/delete")
    assert Game.objects.get().revision > revision


def test_a_deleted_players_offer_of_a_rematch_leaves_the_lobby():
    me, friend = PlayerFactory(), PlayerFactory()
    submit(resigned(friends_game(me, friend), 0), Entry(Act.REMATCH, 1))
    assert "Would like a rematch" in client_of(me).get("/").text
    client_of(friend).post("/me/delete")
    assert "Would like a rematch" not in client_of(me).get("/").text


def test_no_unfinished_game_drops_off_every_list(clock):
    me = PlayerFactory()
    with_a_friend, oldest = friends_game(me), computer_game(me)
    for _ in range(20):
        clock.jump(1)
        computer_game(me)
    lobby = client_of(me).get("/").text
    assert with_a_friend.id in lobby
    assert "/me#unfinished" in lobby
    assert oldest.id in client_of(me).get("/me").text


def test_an_assisted_game_is_marked_among_the_past_ones():
    me = PlayerFactory()
    resigned(computer_game(me), 0)
    assert ">With hints<" not in client_of(me).get("/me").text
    submit(helped := computer_game(me), Entry(Act.HINT, 0))
    resigned(helped, 0)
    assert client_of(me).get("/me").text.count(">With hints<") == 1


def test_a_voided_game_is_neither_rated_nor_a_win():
    live = Live.private()
    live.ask(Act.RESIGN, 1)
    ledger.void([live.game.id])
    assert 'id="rated">Unrated' in live.page(0)
    assert "Games won" not in live.page(0)
    page = client_of(live.seat(0).player).get("/me").text
    assert "Voided by the site’s operator" in page
    assert "Won by" not in page
    assert 'id="by-level"' not in page
