"""A copy on a home screen, which starts with no cookies."""

import pytest
from django.core.signing import Signer
from django.test import Client

from accounts_anon.identity import COOKIE, known_player
from accounts_anon.models import Browser
from tests.support.factories import PlayerFactory, token_of
from tests.support.stored_games import client_of

pytestmark = pytest.mark.django_db

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)"


@pytest.fixture
def player(clock):
    return PlayerFactory()


def start_of(browser, agent=IPHONE):
    response = browser.get("/manifest.webmanifest", headers={"User-Agent": agent})
    assert "no-store" in response["Cache-Control"]
    return response.json()["start_url"]


def who_is(client):
    return known_player({name: cookie.value for name, cookie in client.cookies.items()})


def who_arrives_by(start):
    (copy := Client()).post(start)
    return who_is(copy)


def test_a_copy_asks_and_then_plays_as_the_browser_that_added_it(player, client):
    start = start_of(client_of(player))
    assert token_of(player) not in start
    assert player.name in client.get(start).text
    assert who_is(client) is None
    assert client.post(start).url == "/"
    assert who_is(client) == who_is(client_of(player)) == player
    assert client.cookies[COOKIE].value != token_of(player)


def test_from_then_on_it_starts_in_the_lobby(player, client, clock):
    client.post(start := start_of(client_of(player)))
    clock.jump(days=100)
    assert client.get(start).url == "/"
    assert who_is(client) == player


def test_the_link_works_once_and_adding_the_site_again_makes_another(player, client, clock):
    start = start_of(client_of(player))
    assert [who_arrives_by(start), who_arrives_by(start)] == [player, None]
    assert "Use a recovery key" in (refused := client.get(start)).text
    assert refused.status_code == 410
    clock.jump(1)
    assert who_arrives_by(start_of(client_of(player))) == player


def test_the_link_lasts_a_week(player, client, clock):
    start = start_of(client_of(player))
    clock.jump(-1, days=7)
    assert client.get(start).status_code == 200
    clock.jump(1)
    assert who_arrives_by(start) is None


def test_signing_out_voids_the_links_of_this_browser_and_of_the_others(player, client):
    client.post(client_of(player).post("/me/move").context["link"])
    starts = [start_of(client), start_of(client_of(player))]
    client.post("/me/sign-out")
    assert [who_arrives_by(start) for start in starts] == [None, None]


def test_the_link_of_a_deleted_player_lets_nobody_in(player):
    start = start_of(client_of(player))
    client_of(player).post("/me/delete")
    assert who_arrives_by(start) is None


def test_a_link_that_was_altered_lets_nobody_in(player):
    browser, seconds, signature = start_of(client_of(player)).split(":")
    for start in (f"{browser}:{float(seconds) + 1}:{signature}", browser, "/move/home/é:é:é"):
        assert who_arrives_by(start) is None


def test_it_never_takes_the_place_of_a_player_that_the_copy_has(player):
    copy = client_of(other := PlayerFactory())
    assert copy.post(start_of(client_of(player))).url == "/"
    assert who_is(copy) == other


def test_it_carries_a_player_who_first_played_after_the_page_was_loaded(client):
    client.get("/")
    start = start_of(client)
    client.post("/rooms")
    assert who_arrives_by(start) == who_is(client) is not None


def test_only_a_device_that_keeps_its_apps_apart_is_given_a_link(player, client):
    assert start_of(client_of(player), "Mozilla/5.0 (Linux; Android 14)") == "/"
    assert start_of(client) == "/"


def test_all_that_a_backup_holds_is_not_enough_to_forge_a_link(player):
    start = start_of(client_of(player))
    secret, seconds, _ = start.rpartition("/")[2].split(":")

    def signed(value):
        return "/move/home/" + Signer(salt="home screen").sign(f"{value}:{seconds}")

    assert signed(secret) == start
    for stored in Browser.objects.values_list().get():
        assert who_arrives_by(signed(stored)) is None
