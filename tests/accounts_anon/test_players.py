import re

import pytest

from accounts_anon.identity import COOKIE
from accounts_anon.models import Browser, Player
from tests.support.factories import PlayerFactory
from tests.support.stored_games import client_of

pytestmark = pytest.mark.django_db


def name_shown(client):
    return re.search(r'name="name" value="([^"]+)"', client.get("/me/settings").text)[1]


def test_a_visitor_keeps_the_name_they_were_greeted_with_and_is_stored_only_when_they_act(client):
    name = name_shown(client)
    assert name == name_shown(client)
    assert not Player.objects.exists()
    client.post("/rooms")
    client.post("/rooms")
    assert Player.objects.get().name == name


def test_the_cookie_is_long_lived_hidden_from_scripts_and_not_stored(client):
    cookie = client.post("/rooms").cookies[COOKIE]
    assert cookie["max-age"] > 365 * 24 * 3600
    assert cookie["httponly"]
    assert cookie["samesite"] == "Lax"
    assert Browser.objects.get().token_hash != cookie.value


def test_a_mangled_cookie_is_replaced(client):
    client.cookies[COOKIE] = "x"
    assert len(client.get("/").cookies[COOKIE].value) == 64


@pytest.mark.parametrize("name", ["Zoë O’Neil", "花子", "👩\u200d🌾", "<b>", "x" * 24])
def test_a_name_can_be_changed(client, name):
    assert client.post("/settings/name", {"name": f" {name} "}).text.strip() == "Saved"
    assert Player.objects.get().name == name


@pytest.mark.parametrize(
    "name",
    ["", "  ", "x" * 25, "a\nb", "a\x00", "\u202eabc", "\u200d", "\u3164", "...", "COMPUTER"],
)
def test_a_bad_name_is_refused_with_a_reason_and_the_old_one_kept(name):
    player = PlayerFactory(name="Before")
    response = client_of(player).post("/settings/name", {"name": name})
    assert response.status_code == 422
    assert re.search(r"Not saved\. \w", response.text)
    assert Player.objects.get().name == "Before"


def test_the_optional_settings_start_off_and_are_kept(client):
    client.post("/settings/words", {"seed_words": "Lucky seven"})
    fields = ("pace", "auto_go", "tap_twice", "four_colours", "sound", "seed_words")
    assert Player.objects.values_list(*fields).get() == ("normal", *[False] * 4, "Lucky seven")
    client.post("/settings/table", {"pace": "relaxed"} | dict.fromkeys(fields[1:5], "on"))
    assert Player.objects.values_list(*fields).get() == ("relaxed", *[True] * 4, "Lucky seven")


@pytest.mark.parametrize(
    ("path", "fields"), [("table", {"pace": "ludicrous"}), ("words", {"seed_words": "幸運"})]
)
def test_a_bad_setting_is_refused(client, path, fields):
    assert client.post(f"/settings/{path}", fields).status_code == 422


def test_a_setting_saved_from_an_older_page_leaves_the_others_alone():
    me = PlayerFactory(pace="relaxed", four_colours=True)
    client_of(me).post("/settings/table", {"pace": "normal", "sound": "on", "only": "sound"})
    me.refresh_from_db()
    assert me.sound
    assert me.four_colours
    assert me.pace == "relaxed"
