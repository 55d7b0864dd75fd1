import re
from html import unescape

import pytest
from django.test import Client
from markupsafe import escape

from accounts_anon.models import Player
from games.gamelog.entries import Act, Entry
from games.lobby import rooms
from games.models import Game
from tests.support.factories import PlayerFactory
from tests.support.stored_games import (
    client_of,
    computer_game,
    expire,
    friends_game,
    play_until,
    players_of,
    seated_friends,
    state_of,
    step,
    submit,
)

pytestmark = pytest.mark.django_db


def chosen_level(client):
    return re.search(r'name="level" value="(\w+)"[^>]* checked', client.get("/").text)[1]


def test_one_press_starts_a_game_and_the_level_is_remembered(client):
    assert chosen_level(client) == "medium"
    response = client.post("/play", {"level": "hard"})
    game = Game.objects.get()
    assert response.url == f"/g/{game.id}"
    assert [seat.level for seat in game.seats.all()] == ["", "hard"]
    assert chosen_level(client) == "hard"


def test_an_unknown_level_starts_nothing(client):
    assert "Choose one of the levels" in client.post("/play", {"level": "genius"}).text
    assert not Game.objects.exists()


def test_the_lobby_lists_only_my_unfinished_games():
    me = PlayerFactory()
    running, finished, others = computer_game(me), computer_game(me), computer_game()
    submit(finished, Entry(Act.RESIGN, 0))
    page = client_of(me).get("/").text
    assert [game.id in page for game in (running, finished, others)] == [True, False, False]


def test_previewing_a_link_takes_no_seat_and_makes_no_player(client):
    game = rooms.open_room(PlayerFactory(name="Host"))
    page = client.get(f"/r/{game.room.code.lower()}").text
    assert "Host</bdi> invites you" in page
    assert game.seats.count() == 1
    assert Player.objects.count() == 1


@pytest.mark.parametrize("typed", [" {} ", "http://example.test/r/{}", "{}."])
def test_a_code_or_a_pasted_link_seats_the_friend(client, typed):
    game = rooms.open_room(PlayerFactory())
    response = client.post("/join", {"code": typed.format(game.room.code.lower())})
    assert response.url == game.get_absolute_url()
    assert game.seats.count() == 2


@pytest.mark.parametrize(("choice", "word"), [({}, "rated"), ({"unrated": "on"}, "unrated")])
def test_the_guest_sees_whether_the_room_is_rated_before_sitting(client, choice, word):
    Client().post("/rooms", choice)
    assert f"This game is <b>{word}</b>" in client.get(f"/r/{Game.objects.get().room.code}").text


def test_a_code_for_an_unrated_room_shows_the_invitation_first(client):
    game = rooms.open_room(PlayerFactory(), rated=False)
    assert client.post("/join", {"code": game.room.code}).url == f"/r/{game.room.code}"
    assert game.seats.count() == 1


def test_the_lobby_lists_a_rematch_that_the_other_player_has_asked_for():
    game = friends_game()
    submit(game, Entry(Act.RESIGN, 0))
    submit(game, Entry(Act.REMATCH, 0))
    pages = [client_of(player).get("/").text for player in players_of(game)]
    assert ["Would like a rematch" in page for page in pages] == [False, True]


def test_the_invitation_leads_a_seated_player_to_the_table():
    game = seated_friends()
    for player in players_of(game):
        assert client_of(player).get(f"/r/{game.room.code}").url == game.get_absolute_url()


def test_the_tables_own_address_invites_while_a_seat_is_free(client):
    game = rooms.open_room(PlayerFactory())
    assert client.get(game.get_absolute_url()).url == f"/r/{game.room.code}"


def test_a_third_visitor_is_told_that_the_table_is_full(client):
    game = seated_friends()
    for response in (
        client.get(f"/r/{game.room.code}"),
        client.post(f"/r/{game.room.code}"),
        client.post("/join", {"code": game.room.code}),
        client.get(game.get_absolute_url()),
    ):
        assert "This table is full" in response.text
    assert game.seats.count() == 2


@pytest.mark.parametrize("code", ["BCDF", "<b>", "%00", "x" * 500])
def test_an_unknown_code_says_so_and_keeps_what_was_typed(client, code):
    assert "No room has that code" in client.get(f"/r/{code}").text
    page = client.post("/join", {"code": code}).text
    assert "No room has that code" in page
    assert f'value="{escape(code)}"' in page


def test_an_expired_code_says_so_and_the_game_keeps_its_address(client):
    game = rooms.open_room(PlayerFactory())
    expire(game)
    assert "That room has expired" in client.get(f"/r/{game.room.code}").text
    assert "Nobody joined within a day" in client.get(game.get_absolute_url()).text


def test_an_unknown_game_is_not_found(client):
    for path in ("", "/receipt.json"):
        assert client.get(f"/g/{'a' * 20}{path}").status_code == 404


def test_a_form_from_another_site_is_refused():
    assert Client(enforce_csrf_checks=True).post("/rooms").status_code == 403


def test_names_stay_text_on_every_page_and_in_every_phase():
    name = "<img src=x>\"'&{{1}}"
    host, guest = PlayerFactory(name=name), PlayerFactory(name=name)
    code = rooms.open_room(host).room.code
    game = friends_game(host, guest)
    pages = [client_of(guest).get(path).text for path in ("/", f"/r/{code}")]
    for phase in ("discard", "play", "show", "over"):
        play_until(game, phase)
        pages.append(client_of(guest).get(game.get_absolute_url()).text)
    for page in pages:
        assert name in unescape(page)
        assert "<img src=x" not in page
    assert Client().get(f"/g/{game.id}/receipt.json").json()["players"] == [name, name]


def test_the_receipt_marks_each_of_the_computers_moves(client):
    game = play_until(computer_game(level="hard"), "show")
    receipt = client.get(f"/g/{game.id}/receipt.json").json()
    assert receipt["game"] == f"http://testserver/g/{game.id}"
    assert receipt["players"][1] == "Computer (Hard)"
    marks = {(move["seat"], move.get("by")) for move in receipt["hands"][0]["moves"]}
    assert marks == {(0, None), (1, "hard/1")}


def test_the_count_stays_until_this_player_has_pressed_next_hand():
    game = play_until(friends_game(), "show")
    submit(game, Entry(Act.READY, 1))
    page = client_of(players_of(game)[0]).get(game.get_absolute_url()).text
    assert 'id="counts"' in page
    assert "Next hand" in page
    step(game)
    assert state_of(game).decision.hand == 2
