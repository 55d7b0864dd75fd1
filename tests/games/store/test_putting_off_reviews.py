"""On a busy site a review waits until somebody asks for it, or until the site is idle."""

import pytest

from games.gamelog.entries import Act, Entry
from games.signals import each_minute
from games.store import reviews
from tests.support.live import Live
from tests.support.stored_games import client_of, computer_game, players_of, submit

pytestmark = pytest.mark.django_db


@pytest.fixture
def others(settings):
    """A game whose two open pages make the site busy."""
    settings.BUSY_ABOVE = 1
    return Live.private()


def finished(*player):
    submit(game := computer_game(*player), Entry(Act.RESIGN, 0))
    return game


def get(game, path):
    return client_of(players_of(game)[0]).get(path)


def test_it_waits_while_the_site_is_busy_and_the_ending_says_how_to_have_it(others):
    game = finished()
    assert "Open the review" in get(game, f"/g/{game.id}/review/summary").text
    assert reviews.claim() is None
    others.leave(0)
    assert get(game, f"/g/{game.id}/review/summary").status_code == 202
    assert reviews.claim().pk == game.id


@pytest.mark.parametrize("path", ["/g/{}/review", "/me", "/improve", "/me/games.csv", "/drills"])
def test_a_page_that_draws_on_it_has_it_done_at_once_and_no_other(others, path):
    mine, _ = finished(), finished()
    get(mine, path.format(mine.id))
    assert reviews.claim().pk == mine.id
    assert reviews.claim() is None


def test_records_say_how_many_games_are_yet_to_come(others):
    game = finished()
    assert "1 of your games is still being reviewed" in get(game, "/me").text
    assert "1 of your games is still being reviewed" in get(game, "/improve").text
    reviews.complete(game.id)
    assert "still being reviewed" not in get(game, "/me").text


def test_one_that_is_asked_for_comes_before_a_newer_one():
    older, newer = finished(), finished()
    get(older, f"/g/{older.id}/review")
    assert [reviews.claim().pk, reviews.claim().pk] == [older.id, newer.id]


def test_the_backlog_keeps_the_newest_and_the_rest_can_still_be_asked_for(monkeypatch, clock):
    monkeypatch.setattr(reviews, "MOST_PUT_OFF", 2)
    games = [clock.jump(1) or finished() for _ in range(3)]
    each_minute.send(None)
    assert {reviews.claim().pk, reviews.claim().pk} == {games[1].id, games[2].id}
    assert reviews.claim() is None
    get(games[0], f"/g/{games[0].id}/review")
    assert reviews.claim().pk == games[0].id
