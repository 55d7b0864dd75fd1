"""Nobody can fill the database or use up the room codes, and a club never notices."""

import pytest
from django.test import Client

from accounts_anon.models import Player
from games.gamelog.entries import Act, Entry
from games.gamelog.errors import NotAllowed
from games.models import Game, Room
from tests.support.stored_games import computer_game, submit
from tests.web.test_limits import CLUB, ELSEWHERE, visitor_at
from web import limits

pytestmark = pytest.mark.django_db


def play(visitor):
    return visitor.post("/play", {"level": "easy"})


def search(visitor):
    found = visitor.post("/search")
    if found.status_code == 302:
        visitor.post(f"{found.url}/cancel")
    return found


def practise(visitor):
    return visitor.post(f"/practice?seed={Game.objects.count()}&level=easy")


def open_a_room_and_call_it_off(visitor):
    opened = visitor.post("/rooms")
    if opened.status_code == 302:
        submit(Game.objects.get(phase="waiting"), Entry(Act.ABORT, 0))
    return opened


@pytest.mark.parametrize(
    ("start", "limit", "cause"),
    [
        (play, limits.GAMES_PER_VISITOR, "games"),
        (search, limits.GAMES_PER_VISITOR, "games"),
        (practise, limits.GAMES_PER_VISITOR, "games"),
        (open_a_room_and_call_it_off, limits.ROOMS_PER_VISITOR, "rooms"),
    ],
)
def test_one_browser_is_stopped_and_the_rest_of_its_club_is_not(start, limit, cause):
    visitor = visitor_at(CLUB)
    *_, refused = [start(visitor) for _ in range(limit.amount + 2)]
    assert Game.objects.count() == limit.amount
    assert refused.status_code == 429
    assert f"Too many new {cause} from this browser" in refused.text
    assert start(visitor_at(CLUB)).status_code == 302


@pytest.mark.parametrize(
    ("start", "limit", "wait"),
    [
        (play, limits.GAMES_PER_ADDRESS, "10 minutes"),
        (open_a_room_and_call_it_off, limits.ROOMS_PER_ADDRESS, "24 hours"),
    ],
)
def test_fresh_browsers_are_stopped_by_their_address(start, limit, wait, monkeypatch):
    monkeypatch.setattr(limit, "amount", 3)
    *_, refused = [start(visitor_at(CLUB)) for _ in range(4)]
    assert Game.objects.count() == 3
    assert f"Please try again in {wait}." in refused.text
    assert start(visitor_at(ELSEWHERE)).status_code == 302


def test_a_club_of_thirty_opens_nine_rounds_of_rooms_at_once():
    for host in [visitor_at(CLUB) for _ in range(15)]:
        for _ in range(9):
            host.post("/rooms")
    assert Room.objects.count() == 135


def test_rematches_are_rationed_too(monkeypatch):
    monkeypatch.setattr(limits.REMATCHES_PER_PLAYER, "amount", 2)
    game = computer_game()
    submit(game, Entry(Act.RESIGN, 0))
    for _ in range(2):
        submit(game, Entry(Act.REMATCH, 0))
        submit(game := game.sequel, Entry(Act.ABORT, 0))
    with pytest.raises(NotAllowed, match="a lot of new games"):
        submit(game, Entry(Act.REMATCH, 0))
    assert Game.objects.count() == 3


def test_an_address_makes_only_so_many_players_in_a_day(monkeypatch):
    assert limits.PLAYERS_PER_ADDRESS.amount >= 1000  # a tournament's hall
    monkeypatch.setattr(limits.PLAYERS_PER_ADDRESS, "amount", 3)
    browsers = [Client() for _ in range(5)]
    ways_in = ["/settings/mute", "/me/move", "/rooms", "/search", "/me/key"]
    answers = [browser.post(way) for browser, way in zip(browsers, ways_in, strict=True)]
    assert [each.status_code == 429 for each in answers] == [False] * 3 + [True] * 2
    assert "Too many new players from your address" in answers[-1].text
    assert Player.objects.count() == 3
    assert browsers[0].post("/rooms").status_code == 302
    assert Client(REMOTE_ADDR="192.0.2.1").post("/rooms").status_code == 302
