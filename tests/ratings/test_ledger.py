import random
import re
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import IntegrityError

from ratings import ledger
from ratings.leaderboard import leaders
from ratings.models import LedgerRow, Rating
from tests.support.factories import PlayerFactory
from tests.support.stored_games import client_of

pytestmark = pytest.mark.django_db


def record(winner, loser, may_gain=True):
    ledger.record(f"game-{LedgerRow.objects.count()}", winner.pk, loser.pk, may_gain=may_gain)


def numbers():
    ratings = Rating.objects.order_by("pk").values_list("value", "games", "opponents")
    return list(ratings), list(LedgerRow.objects.values_list("change", "after"))


def test_each_player_moves_by_their_own_k_and_keeps_the_fraction():
    veteran, newcomer = PlayerFactory.create_batch(2)
    Rating.objects.create(player=veteran, value=1600, games=100)
    record(newcomer, veteran)
    assert Rating.objects.get(player=newcomer).value == pytest.approx(1510.241, abs=0.001)
    assert Rating.objects.get(player=veteran).value == pytest.approx(1597.440, abs=0.001)


def test_the_ledger_refuses_a_game_twice():
    north, south = PlayerFactory.create_batch(2)
    ledger.record("same", north.pk, south.pk, may_gain=True)
    with pytest.raises(IntegrityError):
        ledger.record("same", north.pk, south.pk, may_gain=True)


def test_the_first_twenty_games_are_provisional():
    assert [str(Rating(value=1511.6, games=games)) for games in (19, 20)] == ["1512?", "1512"]


def test_the_command_rebuilds_exactly_the_same_numbers_from_the_results_alone(clock):
    chance, players = random.Random(1), PlayerFactory.create_batch(4)
    for _ in range(260):
        clock.jump(hours=5)
        record(*chance.sample(players, 2), may_gain=chance.random() > 0.1)
    before = numbers()
    assert min(games for _, games, _ in before[0]) > 100

    def rebuild():
        call_command("rebuild_ratings", stdout=(said := StringIO()))
        return said.getvalue()

    assert rebuild() == "Rebuilt 4 ratings; 0 changed.\n"
    Rating.objects.all().delete()
    LedgerRow.objects.update(change=0, after=0)
    assert rebuild() == "Rebuilt 4 ratings; 4 changed.\n"
    assert numbers() == before


def test_the_leaderboard_needs_twenty_games_against_five_opponents(client, clock):
    others = PlayerFactory.create_batch(5)
    for name, games, opponents, wins in (
        ("Second", 20, 5, False),
        ("First", 20, 5, True),
        ("Too few games", 19, 5, True),
        ("Too few people", 20, 4, True),
    ):
        player = PlayerFactory(name=name)
        for game in range(games):
            record(*(player, others[game % opponents])[:: 1 if wins else -1])
    page = client.get("/leaderboard").text
    assert re.findall(r"<bdi>(.*?)</bdi>", page) == ["First", "Second"]
    assert (
        "You have played 20 games against 4 people that count."
        in client_of(player).get("/leaderboard").text
    )


def test_games_against_those_who_have_played_nobody_else_earn_no_place():
    host = PlayerFactory()
    for newcomer in PlayerFactory.create_batch(5):
        for _ in range(4):
            record(host, newcomer)
    assert leaders() == []
