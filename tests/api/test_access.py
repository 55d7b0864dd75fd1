"""Who may use each route. The routes are read from the schema, so a new one can't be left out."""

import pytest
from django.test import Client

from api import limits
from api.models import Token
from api.v1 import api
from competitions.clubs import publishing
from games.models import Game, LogEntry, Seat
from tests.support.api import Program
from tests.support.clubs import club_of
from tests.support.factories import PlayerFactory
from tests.support.stored_games import client_of, open_seeds

pytestmark = pytest.mark.django_db(transaction=True)

BODIES = {
    "/games": {},
    "/games/{game_id}/moves": {"turn": "1.0", "cards": ["5H", "5C"]},
    "/me/listing": {"forms": []},
}
OPEN_TO_ALL = ("/score", "/discard", "/position")


class Site:
    """A club's organiser, and a bot at a table with them."""

    def __init__(self):
        [organiser] = club_of(1)
        self.person, self.bot = Program(organiser.player), Program.bot()
        self.club, self.game = organiser.club, open_seeds(self.bot.sit_with(organiser.player))
        self.routes = [
            (method.upper(), path.removeprefix("/api/v1"))
            for path, methods in api.get_openapi_schema()["paths"].items()
            for method in methods
            if not path.endswith(OPEN_TO_ALL)
        ]

    def answers_to(self, program, routes):
        names = {"game_id": self.game.id, "club": self.club.pk, "code": self.game.room.code}
        before = [model.objects.count() for model in (Game, Seat, LogEntry)]
        found = {
            path: program.ask(method, path.format(**names), BODIES.get(path))
            for method, path in routes
        }
        assert [model.objects.count() for model in (Game, Seat, LogEntry)] == before
        return {(each.status_code, each.json().get("code")) for each in found.values()}


def test_every_route_refuses_no_token_a_cookie_and_a_token_that_is_unknown_or_revoked():
    site = Site()
    with_a_cookie = Program()
    with_a_cookie.client = client_of(site.person.player)
    as_a_token = Program(secret=with_a_cookie.client.cookies["player"].value)
    Token.objects.all().delete()
    assert len(site.routes) == 17
    for program in (Program(), with_a_cookie, as_a_token, site.person, site.bot):
        assert site.answers_to(program, site.routes) == {(401, "bad_token")}


def test_another_players_token_finds_no_game_and_no_club():
    site = Site()
    theirs = [route for route in site.routes if "{game_id}" in route[1] or "{club}" in route[1]]
    read = [route for route in theirs if route[0] == "GET"]
    assert site.answers_to(Program.bot("Stranger"), theirs) == {(404, "not_found")}
    assert site.answers_to(Program(PlayerFactory()), read) == {(404, "not_found")}
    assert site.answers_to(site.person, read) == {(200, None)}


def test_a_persons_token_changes_nothing():
    site = Site()
    changing = [route for route in site.routes if route[0] != "GET"]
    assert len(changing) == 5
    assert site.answers_to(site.person, changing) == {(403, "read_only")}


def test_a_published_club_needs_no_token_at_its_public_address_alone():
    site = Site()
    publishing.publish(site.club, is_on=True)
    [listed] = site.person.get("/clubs")["clubs"]
    assert Program().get(f"/clubs/{listed['id']}") == listed
    assert Program().ask("GET", f"/clubs/{site.club.pk}").status_code == 401
    assert Program(secret="revoked").ask("GET", f"/clubs/{listed['id']}").status_code == 401
    publishing.publish(site.club, is_on=False)
    assert Program().ask("GET", f"/clubs/{listed['id']}").status_code == 404


def test_a_token_opens_no_page_and_a_download_for_nobody_is_refused():
    program = Program(PlayerFactory(name="Ann Lee"))
    browser = Client(headers={"Authorization": f"Bearer {program.secret}"})
    assert "Ann Lee" not in browser.get("/me").text
    for download in ("/me/games.csv", "/me/receipts.zip"):
        assert browser.get(download).status_code == 403


def test_too_many_requests_are_told_when_to_come_back(monkeypatch):
    site = Site()
    for rate in (limits.READS_PER_PLAYER, limits.PLAYS_PER_PLAYER):
        monkeypatch.setattr(rate, "amount", 0)
    for path in ("/me", f"/games/{site.game.id}"):
        response = site.bot.ask("GET", path)
        assert (response.status_code, response.json()["code"]) == (429, "too_fast")
        assert int(response["Retry-After"]) > 0


def test_an_unknown_route_is_refused_in_json():
    for path in ("/nothing", "/"):
        assert Program().ask("POST", path, {}).json()["code"] == "not_found"


def test_a_wrong_method_is_refused_in_json_with_the_right_one():
    for path, right in (("/games", "POST"), ("/me/listing", "PUT")):
        response = Program().ask("GET", path)
        assert (response.status_code, response["Allow"]) == (405, right)
        assert response.json() == {"code": "wrong_method", "reason": f"This route takes {right}."}


def test_a_missing_body_or_a_misspelt_choice_starts_no_game():
    bot = Program.bot()
    assert bot.ask("POST", "/games", "").json()["reason"] == "The body must be a JSON object."
    assert "“levle”" in bot.ask("POST", "/games", {"levle": "expert"}).json()["reason"]
    assert not Game.objects.exists()
