import pytest

from games.models import Game
from games.play import presence
from games.store import redrawing
from table import watchers
from tests.support.factories import PlayerFactory
from tests.support.stored_games import computer_game, friends_game

pytestmark = pytest.mark.django_db(transaction=True)


def revisions():
    return sum(Game.objects.values_list("revision", flat=True))


def test_a_new_name_reaches_a_table_that_only_a_watcher_has_open():
    watchers.arrive(friends_game(player := PlayerFactory()).id)
    before, player.name = revisions(), "Zed"
    player.save()
    assert revisions() == before + 1


def test_a_table_that_cannot_be_redrawn_does_not_stop_the_next(monkeypatch):
    player, redraw, tried = PlayerFactory(), redrawing.redraw, []
    for game in (friends_game(player), computer_game(player)):
        presence.arrive(game.id, 0)

    def fail_the_first(game_id):
        tried.append(game_id)
        redraw(game_id if tried[1:] else "gone")

    monkeypatch.setattr(redrawing, "redraw", fail_the_first)
    before = revisions()
    player.save()
    assert revisions() == before + 1
