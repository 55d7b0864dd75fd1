"""The lobby's buttons, pressed twice, and its Room code, as people fill it in."""

import re

import pytest

from games.lobby import rooms
from games.models import Game
from tests.support.factories import PlayerFactory
from tests.support.races import at_once
from tests.support.stored_games import client_of, open_seeds

pytestmark = pytest.mark.django_db


def form_in_the_lobby(client):
    press = re.search(r'name="press" value="(\w+)"', client.get("/").text)[1]
    return {"press": press, "level": "easy"}


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("button", ["/play", "/rooms"])
def test_a_press_that_comes_twice_at_once_makes_one_game(button):
    me = PlayerFactory()
    form = form_in_the_lobby(client_of(me))
    first, second = at_once(*2 * [lambda: client_of(me).post(button, form).url])
    assert first == second == Game.objects.get().get_absolute_url()


def test_the_same_lobby_starts_another_game_once_the_first_is_dealt(client):
    form = form_in_the_lobby(client)
    client.post("/play", form)
    open_seeds(Game.objects.get())
    client.post("/play", form)
    assert Game.objects.count() == 2


@pytest.mark.parametrize(
    "typed",
    [
        "http://testserver/r/{code}?fbclid=abc",
        "https://example.org/r/{lower}/#top",
        "Come and play cribbage with me. http://testserver/r/{code} See you there!",
        "(http://testserver/r/{code}).",
        "The code is {code}, thanks",
        "room: {lower}",
        "hmmm try {code}",
        "Join me at http://testserver/g/{game}?utm=x",
    ],
)
def test_room_code_finds_the_room_in_whatever_is_pasted(client, typed):
    game = rooms.open_room(PlayerFactory())
    code = game.room.code
    text = typed.format(code=code, lower=code.lower(), game=game.id)
    landed, _ = client.post("/join", {"code": text}, follow=True).redirect_chain[-1]
    assert landed in (game.get_absolute_url(), f"/r/{code}")


def test_two_codes_are_not_guessed_between(client):
    assert "more than one room" in client.post("/join", {"code": "BCDF or GHJK"}).text
