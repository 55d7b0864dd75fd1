import re

import pytest

from games.models import Game
from tests.support.factories import PlayerFactory
from tests.support.stored_games import client_of, state_of

pytestmark = pytest.mark.django_db


def ticked(page):
    return dict(
        re.findall(r'name="(\w+)" value="([\w-]+)"[^>]* checked', page.partition('id="set-up"')[2])
    )


def errors(response):
    return re.findall(r'class="error" role="alert">(.*?)</p>', response.text)


@pytest.mark.parametrize(
    ("form", "seats"), [("short", 2), ("five-card", 2), ("three-handed", 3), ("partners", 4)]
)
def test_the_computer_takes_every_other_seat(form, seats):
    client_of(PlayerFactory()).post("/new", {"rules": form, "level": "hard"})
    game = Game.objects.get()
    assert game.rules == form
    assert [seat.level for seat in game.seats.all()] == ["", *["hard"] * (seats - 1)]


def test_a_room_has_what_was_chosen_and_its_invitation_says_so():
    choices = {"rules": "five-card", "muggins": 1, "best_of": 5, "skunks": 1, "room": ""}
    client_of(PlayerFactory()).post("/new", choices)
    game = Game.objects.get()
    assert state_of(game).rules.muggins
    assert not game.rated
    invitation = client_of(PlayerFactory()).get(game.room.get_absolute_url()).text
    assert "<b>muggins</b>" in invitation
    assert "the best of 5 games, and a skunk counts as two" in invitation


def test_a_standard_game_with_muggins_is_rated():
    client_of(PlayerFactory()).post("/new", {"muggins": 1, "room": ""})
    assert Game.objects.get().rated


def test_the_page_remembers_the_last_choice_unless_its_address_names_another():
    client = client_of(PlayerFactory())
    last = {"rules": "short", "muggins": "1", "best_of": "3", "level": "easy"}
    client.post("/new", last)
    assert ticked(client.get("/new").text) == last
    named = ticked(client.get("/new?rules=Partners").text)
    assert named == {"rules": "partners", "best_of": "1", "level": "easy"}


def test_someone_who_last_played_expert_is_offered_it_in_another_form():
    page = client_of(PlayerFactory(level="expert")).get("/new?rules=partners")
    assert ticked(page.text)["level"] == "expert"
    assert errors(page) == []


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"rules": "whist"}, "whist"),
        ({"rules": "partners", "muggins": 1}, "has no muggins"),
        ({"rules": "three-handed", "best_of": 3}, "has no matches"),
        ({"best_of": 4}, "best of 3, 5 or 7"),
        ({"level": "wizard"}, "The levels are"),
    ],
)
def test_what_is_not_offered_is_refused_with_its_cause(choices, cause):
    client = client_of(PlayerFactory())
    [in_an_address] = errors(client.get("/new", choices))
    assert cause in in_an_address
    response = client.post("/new", choices)
    assert response.status_code == 422
    assert errors(response) == [in_an_address]
    assert not Game.objects.exists()
