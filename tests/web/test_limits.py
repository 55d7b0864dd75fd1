"""Past a limit there is a quick, clear refusal, and nobody else is affected."""

import re
from datetime import timedelta
from html import unescape
from ipaddress import ip_network

import pytest
from channels.db import database_sync_to_async as in_db
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

from accounts_anon.models import Player
from config.stack.programs import spare_port
from games import housekeeping
from games.bots.cores import Child
from games.lobby import rooms
from games.models import Game, Room
from games.play import presence
from tests.support.factories import PlayerFactory
from tests.support.sockets import Socket
from tests.support.stored_games import (
    client_of,
    computer_game,
    expire,
    friends_game,
    players_of,
    seated_friends,
)
from web import limits, rates
from web.throttling import address_of

pytestmark = [pytest.mark.always_repeated, pytest.mark.django_db]

CLUB, ELSEWHERE = "192.0.2.1", "192.0.2.2"
WRONG = "/r/AAAA"


def visitor_at(address):
    client = Client(REMOTE_ADDR=address)
    client.get("/")
    return client


def room_opened_at(address):
    game_id = visitor_at(address).post("/rooms").url.rpartition("/")[2]
    return f"/r/{Game.objects.get(pk=game_id).room.code}"


def guess(client, times):
    return [client.get(WRONG).status_code for _ in range(times)]


def test_a_guesser_is_refused_even_a_right_code_and_their_club_is_not():
    room, guesser = room_opened_at(ELSEWHERE), visitor_at(CLUB)
    allowed = limits.WRONG_CODES_PER_VISITOR.amount
    assert guess(guesser, 100) == [404] * allowed + [429] * (100 - allowed)
    for refused in (guesser.get(room), guesser.post("/join", {"code": room[3:]})):
        assert refused.status_code == 429
        assert "Too many wrong room codes" in refused.text
        assert 0 < int(refused.headers["Retry-After"]) <= 600
    assert visitor_at(CLUB).get(room).status_code == 200


def test_a_guesser_who_changes_cookies_is_stopped_and_the_club_still_plays_its_own_rooms():
    room, seated = room_opened_at(ELSEWHERE), seated_friends()
    for _ in range(limits.WRONG_CODES_PER_ADDRESS.amount // 10):
        guess(visitor_at(CLUB), 10)
    assert visitor_at(CLUB).get(room).status_code == 429
    assert visitor_at(ELSEWHERE).get(room).status_code == 200
    assert visitor_at(CLUB).post(room_opened_at(CLUB)).status_code == 302
    back = client_of(players_of(seated)[1]).get(f"/r/{seated.room.code}", REMOTE_ADDR=CLUB)
    assert back.status_code == 302


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("192.0.2.1", "198.51.100.7", "192.0.2.1/32"),
        ("10.0.0.5", "198.51.100.7", "198.51.100.7/32"),
        ("10.0.0.5", "203.0.113.9, 198.51.100.7, 10.0.0.6", "198.51.100.7/32"),
        ("::ffff:10.0.0.5", "2001:db8::1", "2001:db8::/64"),
        ("10.0.0.5", "<nonsense>", "10.0.0.5/32"),
        ("", "198.51.100.7", "unknown"),
    ],
)
def test_only_a_trusted_proxy_can_forward_an_address(rf, settings, peer, forwarded, address):
    settings.TRUSTED_PROXIES = [ip_network("10.0.0.0/8")]
    request = rf.get("/", REMOTE_ADDR=peer, headers={"X-Forwarded-For": forwarded})
    assert address_of(request) == address


@pytest.mark.parametrize(
    ("rate", "method", "path"),
    [
        (limits.VERIFY_PER_ADDRESS, "post", "/verify"),
        (limits.COUNT_PER_ADDRESS, "get", "/count"),
        (limits.REVIEW_PER_ADDRESS, "get", f"/g/{'a' * 20}/review"),
    ],
)
def test_a_costly_page_is_rationed_by_address(rate, method, path):
    for _ in range(rate.amount - 1):
        rates.hit(rate, f"{CLUB}/32")
    last, refused, other = (
        getattr(Client(REMOTE_ADDR=address), method)(path) for address in (CLUB, CLUB, ELSEWHERE)
    )
    assert refused.status_code == 429
    assert "try again in a minute" in refused.text
    assert 429 != last.status_code == other.status_code


def test_nothing_more_is_queued_for_a_busy_child_process(client, monkeypatch):
    monkeypatch.setattr(Child, "waiting", limits.STUDIES_WAITING)
    assert "busy" in client.get("/count?cards=5H5CJD2S3SKH").text


def test_rates_are_still_counted_while_redis_is_down(settings):
    settings.REDIS_URL = f"redis://127.0.0.1:{spare_port()}/0"
    assert [rates.hit(limits.PHRASES_PER_SEAT, "me") for _ in range(4)] == [True] * 3 + [False]


def test_a_player_may_keep_only_so_many_rooms_waiting():
    client = client_of(host := PlayerFactory())
    games = [rooms.open_room(host) for _ in range(limits.OPEN_ROOMS_PER_PLAYER)]
    refused = client.post("/rooms")
    assert refused.status_code == 429
    assert "call one off" in refused.text
    expire(games[0])
    assert client.post("/rooms").status_code == 302


@pytest.mark.django_db(transaction=True)
async def test_one_socket_too_many_is_told_why_and_closed():
    game = await in_db(computer_game)()
    [player, _] = await in_db(players_of)(game)
    for _ in range(limits.SOCKETS_PER_PLAYER):
        await in_db(presence.arrive)(game.id, 0)
    async with Socket(game, player) as socket:
        assert socket.greeting["code"] == "too_many_sockets"
        assert (await socket.line.receive_output())["type"] == "websocket.close"


@pytest.mark.django_db(transaction=True)
async def test_hints_are_rationed():
    game = await in_db(computer_game)()
    for _ in range(limits.HINTS_PER_SEAT.amount):
        rates.in_process.hit(limits.HINTS_PER_SEAT, game.id, "0")
    async with Socket(game, (await in_db(players_of)(game))[0]) as socket:
        await socket.send({"type": "hint", "hand": 1, "step": 0})
        assert (await socket.receive())["code"] == "too_fast"


def test_wrong_sign_ins_are_throttled_and_a_right_one_starts_the_count_again():
    User.objects.create_superuser("op", password="right")

    def sign_in(*passwords, address=CLUB):
        forms = ({"username": "op", "password": password} for password in passwords)
        return [Client(REMOTE_ADDR=address).post("/admin/login/", f).status_code for f in forms]

    assert sign_in(*"abcd", "right") == [200] * 4 + [302]
    assert sign_in(*"abcde", "right") == [200] * 5 + [429]
    assert sign_in("right", address=ELSEWHERE) == [302]


def test_a_crawler_that_follows_every_link_makes_no_player_or_game():
    game = friends_game()
    expire(game)
    room = rooms.open_room(PlayerFactory()).room
    before = Player.objects.count(), Game.objects.count()
    waiting, seen, crawler = ["/", f"/g/{game.id}", f"/r/{room.code}"], set(), Client()
    while waiting and len(seen) < 60:
        if (link := waiting.pop(0)) not in seen:
            seen.add(link)
            page = crawler.get(link, follow=True)
            assert page.status_code == 200, link
            waiting += re.findall(r'<a [^>]*href="(/[^"#]*)', unescape(page.text))
    assert {"/me", "/rules", f"/g/{game.id}/review"} <= seen
    assert (Player.objects.count(), Game.objects.count()) == before


def test_what_nobody_played_is_cleared_in_time_and_nothing_else_is(time_machine):
    unjoined, dealt, running = rooms.open_room(PlayerFactory()), friends_game(), computer_game()
    expire(unjoined)
    expire(dealt)
    PlayerFactory()
    time_machine.move_to(timezone.now() + timedelta(days=29))
    housekeeping.clean_up()
    assert Game.objects.count() == 3
    assert Player.objects.count() == 5
    time_machine.shift(timedelta(days=200))
    housekeeping.clean_up()
    assert set(Game.objects.all()) == {dealt, running}
    assert list(Room.objects.all()) == [dealt.room]
    assert Player.objects.count() == 3
