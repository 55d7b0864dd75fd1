import pytest

from games.engine.draws import sha256
from games.gamelog.entries import Act, Entry
from games.lobby import rooms
from tests.support.factories import PlayerFactory
from tests.support.stored_games import client_of, players_of, room_of, seed_of, state_of, submit

pytestmark = pytest.mark.django_db


def choose(game, way, player=None):
    who = player or players_of(game)[0]
    status = client_of(who).post(f"/g/{game.id}/arrange", {"way": way}).status_code
    game.refresh_from_db()
    return status, game.format, game.rated


def test_a_host_can_go_from_any_way_to_any_other():
    game = room_of("standard", people=1)
    assert [choose(game, way) for way in ("slow", "unrated", "rated", "slow", "rated")] == [
        (302, "slow", False),
        (302, "friends", False),
        (302, "friends", True),
        (302, "slow", False),
        (302, "friends", True),
    ]


def test_the_rooms_deadline_follows():
    game = room_of("standard", people=1)
    choose(game, "slow")
    assert (game.due_at - game.created_at).days == 30
    choose(game, "rated")
    assert (game.due_at - game.created_at).days == 1


def test_only_the_standard_game_can_be_rated_and_muggins_is_never_slow():
    assert choose(room_of("five-card", people=1), "rated") == (302, "friends", False)
    assert choose(room_of("standard+muggins", people=1), "slow") == (409, "friends", True)


def test_nobody_else_can_change_it_and_nor_can_the_host_once_someone_has_joined():
    assert choose(room_of("standard", people=1), "slow", PlayerFactory()) == (409, "friends", True)
    assert choose(room_of("standard"), "unrated")[1:] == ("friends", True)
    assert choose(room_of("partners", people=2), "slow") == (409, "friends", False)


def test_a_room_that_was_slow_for_a_while_is_dealt_from_the_seed_that_its_host_gave_then():
    game = room_of("standard", people=1, slow=True)
    submit(game, Entry(Act.COMMIT, 0, sha256(seed_of(game, 0))))
    choose(game, "rated")
    rooms.take_seat(game.room.code, PlayerFactory())
    submit(game, Entry(Act.COMMIT, 1, sha256(seed_of(game, 1))))
    for seat in (0, 1):
        submit(game, Entry(Act.OPEN, seat, seed_of(game, seat)))
    assert state_of(game).phase == "discard"
