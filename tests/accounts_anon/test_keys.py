import json
import math

import pytest
from django.test import Client

from accounts_anon import recovery
from accounts_anon.identity import known_player
from accounts_anon.models import Player, RecoveryKey
from games.gamelog.entries import Act, Entry
from games.lobby import rooms
from games.players.stakes import needs_a_key
from tests.support.factories import PlayerFactory
from tests.support.sockets import PATIENCE, Socket
from tests.support.stored_games import client_of, computer_game, friends_game, submit
from web.db_thread import in_db

pytestmark = pytest.mark.django_db

NOBODYS = "zoo " * 7
REAL_ROUNDS = recovery.ROUNDS


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    monkeypatch.setattr(recovery, "ROUNDS", 1)


@pytest.fixture
def player():
    return PlayerFactory()


def key_of(player):
    response = client_of(player).post("/me/key")
    assert "no-store" in response["Cache-Control"]
    return " ".join(response.context["words"])


def who_is(client):
    return known_player({name: cookie.value for name, cookie in client.cookies.items()})


def who_comes_back_with(key):
    (client := Client()).post("/recover", {"key": key})
    return who_is(client)


def test_a_key_brings_a_player_and_their_seat_to_a_cleared_browser_again_and_again(player, client):
    game, key = friends_game(player), key_of(player)
    assert client.post("/recover", {"key": key}).url == "/"
    assert 'id="hand"' in client.get(game.get_absolute_url()).text
    assert who_comes_back_with(key) == who_is(client_of(player)) == player


def test_a_key_has_at_least_64_bits(player):
    assert len(key_of(player).split()) * math.log2(len(set(recovery.word_list()))) >= 64


def test_a_key_is_read_in_any_case_and_spacing(player):
    words = key_of(player).split()
    for typed in (
        "  ".join(words).upper(),
        "".join(words).title(),
        ",\u00a0".join(words),
        "\r\n".join(f"{n}. {word}" for n, word in enumerate(words, start=1)),
    ):
        assert who_comes_back_with(typed) == player


def test_only_a_hash_is_kept_and_the_words_are_not_shown_again(player):
    words = key_of(player).split()
    stored = RecoveryKey.objects.values("player", "words_hash", "made_at").get()
    assert len(bytes.fromhex(stored["words_hash"])) == 32
    assert not any(word in json.dumps(list(stored.values()), default=str) for word in words)
    assert "words" not in client_of(player).get("/me/key").context
    assert who_comes_back_with(" ".join(words)) == player


def test_a_key_written_down_long_ago_still_works(player, monkeypatch):
    monkeypatch.setattr(recovery, "ROUNDS", REAL_ROUNDS)
    stored = "e77b998225836b0f9a21255b6716b244b91cc2a6296b50486957b1bfbe0bc49c"
    RecoveryKey.objects.create(player=player, words_hash=stored)
    assert who_comes_back_with("apple river stone lemon tiger piano cloud") == player


def replacement_for(player):
    page = client_of(player).post("/me/key", {"replace": ""})
    return " ".join(page.context["words"]), {"key": page.context["to_confirm"]}


def test_replacing_a_key_asks_first(player):
    assert "Make a recovery key" in client_of(player).get("/me/settings").text
    old = key_of(player)
    assert "Replace my recovery key" in client_of(player).get("/me/settings").text
    asked = client_of(player).post("/me/key")
    assert "Replace your recovery key?" in asked.text
    assert "words" not in asked.context
    assert who_comes_back_with(old) == player


def test_the_old_key_works_until_the_new_one_is_confirmed(player):
    old, (new, confirmation) = key_of(player), replacement_for(player)
    assert [who_comes_back_with(old), who_comes_back_with(new)] == [player, player]
    for _ in range(2):  # The press may come twice.
        assert "is replaced" in client_of(player).post("/me/key/confirm", confirmation).text
    assert [who_comes_back_with(old), who_comes_back_with(new)] == [None, player]


def test_a_new_key_that_a_later_one_has_overtaken_replaces_nothing(player):
    old, (_, confirmation), _ = key_of(player), replacement_for(player), replacement_for(player)
    assert client_of(player).post("/me/key/confirm", confirmation).status_code == 409
    assert who_comes_back_with(old) == player


def test_a_key_can_be_checked_in_the_browser_that_made_it(player):
    assert "That key is right" in client_of(player).post("/recover", {"key": key_of(player)}).text
    assert player.browsers.count() == 1


def test_a_browser_with_games_of_its_own_is_warned_first(player, client):
    computer_game(player)
    submit(friends_game(player), Entry(Act.RESIGN, 0))
    link = client_of(PlayerFactory()).post("/me/move").context["link"]
    for address in ("/recover", link, "/me/sign-out-here"):
        page = client_of(player).get(address).text
        for words in ("1 unfinished game", "1 finished game", "A rating", "a key for them first"):
            assert words in page
    key_of(player)
    assert (
        "Their own recovery key will bring all that back" in client_of(player).get("/recover").text
    )
    assert "will no longer have" not in client.get("/recover").text


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        (" ", "Type the words of your key."),
        ("zoo zoo", "A key has 7 words, and this has 2."),
        ("zoo " * 6 + "<zooo>", "No key has the word “zooo”."),
        (NOBODYS, "That isn’t anyone’s key."),
        ("zoo " * 100, "That is too long to be a key."),
    ],
    ids=["empty", "short", "misspelt", "unknown", "long"],
)
def test_a_wrong_key_is_told_what_is_wrong_and_makes_no_player(client, typed, complaint):
    response = client.post("/recover", {"key": typed})
    assert response.status_code == 422
    assert complaint in response.text
    assert not Player.objects.exists()


def test_after_ten_wrong_keys_even_the_right_one_waits_a_quarter_of_an_hour(
    player, client, clock, settings
):
    settings.REDIS_URL = ""  # whose clock a test can't move
    key = key_of(player)
    client.get("/recover")
    assert {client.post("/recover", {"key": NOBODYS}).status_code for _ in range(10)} == {422}
    refused = client.post("/recover", {"key": key})
    assert (refused.status_code, refused["Retry-After"], who_is(client)) == (429, "900", None)
    assert who_comes_back_with(key) == player
    clock.jump(901)
    client.post("/recover", {"key": key})
    assert who_is(client) == player


def test_new_cookies_do_not_get_an_address_more_than_thirty_wrong_keys(player, clock):
    answers = [
        client_of(Player(pk=10**9 + n)).post("/recover", {"key": NOBODYS}) for n in range(31)
    ]
    assert [response.status_code for response in answers] == [422] * 30 + [429]
    elsewhere = Client(REMOTE_ADDR="192.0.2.1")
    assert elsewhere.post("/recover", {"key": key_of(player)}).status_code == 302


def test_a_key_is_erased_with_its_player(player):
    key = key_of(player)
    client_of(player).post("/me/delete")
    assert not RecoveryKey.objects.exists()
    assert who_comes_back_with(key) is None


def test_signing_out_leaves_this_browser_and_the_key_and_no_other_way_in(player, client):
    client.post("/recover", {"key": (key := key_of(player))})
    link, bystander = client.post("/me/move").context["link"], PlayerFactory()
    assert "1 other device can" in client.get("/me/settings").text
    assert "Your recovery key still works" in client.post("/me/sign-out").text
    assert "No other devices can" in client.get("/me/settings").text
    assert (who_is(client), who_is(client_of(player))) == (player, None)
    assert Client().post(link).status_code == 410
    assert who_is(client_of(bystander)) == bystander
    assert who_comes_back_with(key) == player


def test_signing_out_of_a_borrowed_browser_leaves_it_no_way_back_in(player, client):
    client.post("/recover", {"key": key_of(player)})
    link, cookie = client.post("/me/move").context["link"], client.cookies["player"].value
    assert "Sign out of this device" in client.get("/me/settings").text
    client.get("/me/sign-out-here")
    assert who_is(client) == player
    answer = client.post("/me/sign-out-here")
    assert "You are signed out" in answer.text
    assert answer["Clear-Site-Data"] == '"storage"'
    assert client.cookies["player"].value == ""
    assert known_player({"player": cookie}) is None
    assert client.post(link).status_code == 410
    assert who_is(client_of(player)) == player


def test_following_a_link_signs_nobody_out(player, client):
    client.post("/recover", {"key": key_of(player)})
    assert client.get("/me/sign-out").url == "/me/settings"
    assert Client().post("/me/sign-out").url == "/me/settings"
    assert player.browsers.count() == 2


@pytest.mark.django_db(transaction=True)
async def test_signing_out_closes_the_open_table_of_another_device_and_not_this_ones(player):
    def another_device():
        (client := Client()).post("/recover", {"key": key_of(player)})
        return client

    game = await in_db(friends_game)(player)
    async with Socket(game, player) as socket:
        await in_db(client_of(player).post)("/me/sign-out")
        assert (await socket.receive())["type"] == "table"
        await socket.news()
        await in_db(lambda: another_device().post("/me/sign-out"))()
        frame = await socket.line.receive_output(PATIENCE)
        assert (frame["type"], frame["code"]) == ("websocket.close", 4403)
    assert not await Socket(game, player).is_let_in()


def test_a_key_is_suggested_once_a_game_is_finished_and_until_one_is_made(player):
    assert not needs_a_key(Player())
    game = computer_game(player)
    assert not needs_a_key(player)
    submit(game, Entry(Act.RESIGN, 0))
    assert needs_a_key(player)
    key_of(player)
    assert not needs_a_key(player)


def test_a_key_is_suggested_once_a_friend_has_sat_down(player, django_assert_num_queries):
    room = rooms.open_room(player).room
    assert not needs_a_key(player)
    rooms.take_seat(room.code, guest := PlayerFactory())
    with django_assert_num_queries(2):
        assert (needs_a_key(player), needs_a_key(guest)) == (True, True)
