"""Finding things: the four tabs, and the page that sets a player beside a regular."""

import re

import pytest

from games.gamelog.entries import Act, Entry
from games.lobby import rooms
from games.models import HandRecord
from study.single_hands import daily, solo
from tests.support.factories import PlayerFactory
from tests.support.stored_games import (
    client_of,
    computer_game,
    friends_game,
    open_seeds,
    play_until,
    set_up,
    submit,
)

pytestmark = pytest.mark.django_db

TABS = {"Play": "/", "Improve": "/improve", "Friends": "/friends", "Me": "/me"}
FEATURES = {
    "Play": ["/new"],
    "Improve": ["/drills", "/count", "/position", "/learn", "/rules", "/strategy", "/bots"],
    "Friends": ["/clubs", "/leaderboard"],
    "Me": ["/me/settings"],
    None: ["/help", "/verify", "/audits"],
}


def tabs_on(page):
    nav = re.search(r'<nav[^>]*aria-label="Site">(.*?)</nav>', page)
    return nav and re.findall(r'<a href="(.*?)"( aria-current)?.*?</svg>(\w+)</a>', nav[1])


@pytest.mark.parametrize(
    ("tab", "path"),
    [*TABS.items(), *((tab, path) for tab, paths in FEATURES.items() for path in paths)],
)
def test_each_feature_has_the_tabs_and_is_one_tap_from_its_own(client, tab, path):
    tabs = tabs_on(client.get(path).text)
    assert [(name, address) for address, _, name in tabs] == list(TABS.items())
    assert [name for _, is_current, name in tabs if is_current] == ([tab] if tab else [])
    assert f'href="{path}"' in client.get(TABS.get(tab, "/")).text


@pytest.mark.parametrize("panel", ["key", "devices"])
def test_keys_and_other_devices_are_one_tap_from_me(client, panel):
    assert f'href="/me/settings#{panel}"' in client.get("/me").text
    assert f'id="{panel}"' in client.get("/me/settings").text


def test_the_grade_leads_me_and_improve_but_only_improve_explains_it(client):
    pages = [client.get(path).text for path in ("/me", "/improve")]
    assert all('id="grade"' in page for page in pages)
    assert ["Your grade says which level" in page for page in pages] == [False, True]


@pytest.mark.parametrize(
    ("path", "steps"),
    [
        ("/", "12345"),
        ("/improve", "12345"),
        ("/me", "12345"),
        ("/new", "123345"),
        ("/bots", "123345"),
    ],
)
def test_the_ladders_steps_are_numbered_wherever_it_is_shown(client, path, steps):
    assert re.findall(r'data-rung="(\d)"', client.get(path).text) == list(steps)


def test_a_table_has_no_tabs():
    game = computer_game(me := PlayerFactory())
    assert tabs_on(client_of(me).get(game.get_absolute_url()).text) is None


@pytest.mark.parametrize(("last", "middle"), [("", "medium"), ("standard", "standard")])
def test_the_lobby_has_five_steps_and_the_level_last_played_is_chosen(last, middle):
    page = client_of(PlayerFactory(level=last)).get("/").text
    steps = re.findall(r'name="level" value="(\w+)"[^>]*?( checked)?>', page)
    assert steps == [
        ("easy", ""),
        ("gentle", ""),
        (middle, " checked"),
        ("hard", ""),
        ("expert", ""),
    ]


def test_the_daily_hand_is_ticked_once_it_is_played_and_until_the_next_day(clock):
    client = client_of(me := PlayerFactory(pace="instant"))
    assert ", done" not in client.get("/").text
    day = daily.today_at(0)
    play_until(solo.begin(me, daily.hand_of(day), on_the_day=True), "over")
    assert ", done" in client.get("/").text
    clock.jump(24 * 3600)
    assert ", done" not in client.get("/").text


@pytest.fixture
def pair():
    me, friend = PlayerFactory(), PlayerFactory(name="<i>Ann</i>")
    submit(game := friends_game(me, friend), Entry(Act.RESIGN, 1))
    five_card = rooms.open_room(me, set_up=set_up("five-card"))
    submit(open_seeds(rooms.take_seat(five_card.room.code, friend)), Entry(Act.RESIGN, 0))
    fields = {"game": game, "number": 1, "on_record": True, "self_count": False, "pegged": 0}
    HandRecord.objects.create(player=friend, hand=23, **fields)
    return me, friend


def test_the_page_for_two_has_the_tally_by_form_and_their_figures(pair):
    me, friend = pair
    page = client_of(me).get(f"/regulars/{friend.pk}").text
    tally = re.findall(
        r'row">([\w-]+)</th> <td class="number">(\d)</td> <td class="number">(\d)<', page
    )
    assert tally == [("Standard", "1", "0"), ("Five-card", "0", "1")]
    assert "23.0" in page
    assert "<i>" not in page


def test_figures_that_are_kept_private_are_not_sent(pair):
    me, friend = pair
    client_of(friend).post("/settings/privacy", {"private_figures": "on"})
    page = client_of(me).get(f"/regulars/{friend.pk}").text
    assert "keeps their figures private" in page
    assert "23.0" not in page


def test_only_a_regular_has_that_page(pair, client):
    me, friend = pair
    client_of(friend).post(f"/regulars/{me.pk}/remove")
    for visitor in (client, client_of(PlayerFactory()), client_of(me)):
        response = visitor.get(f"/regulars/{friend.pk}")
        assert response.status_code == 404
        assert "Ann" not in response.text
