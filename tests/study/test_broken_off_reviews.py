"""The review of a game that ended in the middle of a hand."""

import re

import pytest

from games.gamelog.entries import Act, Entry
from games.store import reviews
from tests.support.factories import PlayerFactory
from tests.support.stored_games import client_of, computer_game, play_until, submit

pytestmark = [pytest.mark.sqlite_only, pytest.mark.django_db]


@pytest.fixture
def review():
    """Resigned in the play of the first hand, by a player who has four-colour suits."""
    me = PlayerFactory(pace="instant", four_colours=True)
    submit(game := play_until(computer_game(me), "play"), Entry(Act.RESIGN, 0))
    reviews.complete(game.id)
    return lambda **query: client_of(me).get(f"/g/{game.id}/review", query).text


def test_a_hand_that_was_never_counted_brought_no_luck(review):
    row = re.search(r">Luck</th>(.*?)</tr>", review())[1]
    assert re.findall(r">([^<]+)</td>", row) == ["0.0", "0.0"]
    assert "The cards favoured neither side." in review()


def test_the_replay_says_why_it_stops(review):
    assert "That was the last move" not in review(hand=1, step=1)
    assert "You resigned. This hand was never counted." in review(hand=1, step=99)


def test_the_suits_keep_their_four_colours(review):
    assert 'name="four_colours" checked' in review()
