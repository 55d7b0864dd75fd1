"""No play from one address earns a place, or lifts a listed player."""

import random
from itertools import combinations

import pytest
from channels.db import database_sync_to_async as in_db

from games.gamelog.entries import Act, Entry
from games.models import Game, Seat
from games.play import presence
from ratings import ledger
from ratings.leaderboard import leaders
from ratings.models import LedgerRow, Rating
from tests.support.factories import PlayerFactory
from tests.support.sockets import Socket
from tests.support.stored_games import client_of, friends_game, players_of, submit

pytestmark = pytest.mark.django_db

HOME, AWAY = "192.0.2.1/32", "198.51.100.7/32"


def record(winner, loser, **how):
    ledger.record(f"game-{LedgerRow.objects.count()}", winner.pk, loser.pk, may_gain=True, **how)


def four_each(players, **how):
    for pair in [*combinations(players, 2)] * 4:
        record(*random.sample(pair, 2), **how)


def test_six_players_at_one_address_get_ratings_and_no_place():
    four_each(PlayerFactory.create_batch(6), ranked=False)
    assert list(Rating.objects.values_list("games", flat=True)) == [20] * 6
    assert leaders() == []


def test_a_listed_player_is_not_lifted_by_wins_at_home_even_after_a_rebuild(client):
    four_each(PlayerFactory.create_batch(6))
    before, last = client.get("/leaderboard").context["leaders"], leaders()[-1]
    for housemate in PlayerFactory.create_batch(6) * 5:
        record(last.player, housemate, ranked=False)
    assert Rating.objects.get(pk=last.pk).value > before[0].value
    assert ledger.rebuild() == (12, 0)
    assert [(each.pk, each.ranked_value) for each in leaders()] == [
        (each.pk, each.ranked_value) for each in before
    ]


def test_players_who_are_established_only_at_home_give_few_walkovers_elsewhere():
    four_each(household := PlayerFactory.create_batch(6), ranked=False)
    friend = PlayerFactory()
    for loser in household * 2:
        record(friend, loser, played_out=False)
    assert friend.ledger.filter(may_gain=True).count() == ledger.WALKOVERS_THAT_GAIN


@pytest.mark.parametrize(
    ("arrivals", "ranked"),
    [
        ([(0, HOME), (1, AWAY), (0, HOME)], True),
        ([(0, HOME), (1, HOME)], False),
        ([(0, HOME), (1, HOME), (1, AWAY)], False),
        ([(0, HOME), (1, AWAY), (1, HOME)], False),
    ],
)
def test_a_game_is_ranked_unless_its_players_were_ever_at_one_address(arrivals, ranked):
    game = friends_game()
    for seat, address in arrivals:
        presence.arrive(game.id, seat, address=address)
    assert "192.0" not in str([*Seat.objects.values(), *Game.objects.values()])
    submit(game, Entry(Act.RESIGN, 0))
    assert list(LedgerRow.objects.values_list("ranked", flat=True)) == [ranked] * 2
    assert set(Seat.objects.values_list("address_mark", flat=True)) == {""}
    assert "1508" in client_of(players_of(game)[1]).get("/me").text


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("peers", "is_one"),
    [(("192.0.2.1", "192.0.2.2"), False), (("2001:db8::1", "2001:db8::2"), True)],
)
async def test_a_socket_is_at_its_peers_address_whatever_it_claims(peers, is_one):
    game = await in_db(friends_game)()
    for number, player in enumerate(await in_db(players_of)(game)):
        scope = (socket := Socket(game, player)).line.scope
        scope["client"] = (peers[number], 1)
        scope["headers"].append((b"x-forwarded-for", b"203.0.113.%d" % (number * is_one)))
        async with socket:
            pass
    await game.arefresh_from_db()
    assert game.one_address == is_one
