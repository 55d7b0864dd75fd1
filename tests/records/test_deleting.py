"""Deleting a player happens whole, or not at all."""

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User

from accounts_anon.models import Player
from games.models import Remark
from records import deleting
from table import talk
from tests.support.factories import PlayerFactory
from tests.support.stored_games import client_of, friends_game, state_of

pytestmark = pytest.mark.django_db


def test_a_failure_halfway_changes_nothing_and_a_second_try_works(monkeypatch):
    games = [friends_game(player := PlayerFactory(name="Ada"))]
    games.append(friends_game(player))
    talk.say(games[0].id, 0, "Hello")
    append, appended = deleting.append, []

    def fail_at_the_second_game(*given):
        appended.append(append(*given) or 1 / (1 - len(appended)))

    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):  # noqa: PT012
        patch.setattr(deleting, "append", fail_at_the_second_game)
        client_of(player).post("/me/delete")
    assert Player.objects.get(pk=player.pk).name == "Ada"
    assert [state_of(game).result for game in games] == [None, None]
    assert Remark.objects.exists()

    client_of(player).post("/me/delete")
    assert Player.objects.get(pk=player.pk).deleted
    assert [state_of(game).result.winner for game in games] == [1, 1]
    assert not Remark.objects.exists()


def test_a_name_that_an_operator_hid_goes_from_the_operators_log_too(client):
    player = PlayerFactory(name="Rudeness")
    client.force_login(User.objects.create_superuser("operator"))
    chosen = {"action": "hide_name", "_selected_action": player.pk}
    client.post("/admin/accounts_anon/player/", chosen)
    assert "Rudeness" in str(LogEntry.objects.values().get())
    client_of(player).post("/me/delete")
    assert "Rudeness" not in str(LogEntry.objects.values().get())
