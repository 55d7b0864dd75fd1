"""Being told, on any page, that a club game is ready."""

import re
from html import unescape

import pytest

from competitions.nights import nights
from tests.support.clubs import Evening, resign
from tests.support.factories import PlayerFactory
from tests.support.stored_games import client_of, open_seeds

pytestmark = pytest.mark.django_db


def asked_by(page):
    return unescape(re.search(r'id="night-call"[^>]* hx-get="([^"]+)"', page)[1])


def test_every_page_says_that_a_game_is_ready_and_how_long_is_left(clock):
    evening = Evening(2, "here", rounds=2)
    over = resign(evening.running[0]).get_absolute_url()
    ready, client = evening.running[0].game.get_absolute_url(), client_of(evening.organiser.player)
    clock.jump(seconds=59)
    for address in ("/", "/me", "/rules", "/practice", over, f"{over}/review", evening.url, "/no"):
        page = client.get(address, follow=True).text
        assert f'href="{ready}">Your next game is ready' in page, address
        assert re.search(r'data-seconds-to-sit="1[12]\d">[12]:\d\d<', page)
    assert "Your next game is ready" not in client.get(ready).text


def test_a_page_left_open_follows_the_night(clock):
    evening = Evening(2, "here", start=False)
    client = client_of(evening.organiser.player)
    address = asked_by(client.get("/rules").text)
    assert client.get(address)["HX-Reswap"] == "none"
    nights.start(evening.night)
    assert "Your next game is ready" in (called := client.get(address).text)
    assert client.get(asked_by(called))["HX-Reswap"] == "none"
    clock.run(minutes=4)
    assert "You are marked as having left" in client.get(asked_by(called)).text


def test_someone_who_wanders_from_their_game_is_called_back():
    evening = Evening(2, "here")
    open_seeds(evening.running[0].game)
    assert "Your club game is going on" in client_of(evening.organiser.player).get("/").text


def test_nobody_outside_a_club_is_called():
    Evening(2, "here")
    assert "night-call" not in client_of(PlayerFactory()).get("/").text
