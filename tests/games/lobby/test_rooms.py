import secrets
from datetime import timedelta

import pytest

from games.gamelog.entries import Act, Entry
from games.lobby import codes, rooms
from games.play import chores
from games.store import deadlines
from tests.support.factories import PlayerFactory
from tests.support.stored_games import expire, friends_game, players_of, submit

pytestmark = pytest.mark.django_db


@pytest.fixture
def draws(monkeypatch):
    """Chance gives the letters of these codes, in turn."""
    choice = secrets.choice

    def drawing(*fixed):
        letters = iter("".join(fixed))
        monkeypatch.setattr(
            secrets, "choice", lambda of: next(letters) if of == codes.ALPHABET else choice(of)
        )

    return drawing


def new_code():
    return rooms.open_room(PlayerFactory()).room.code


def test_codes_grow_a_letter_only_when_shorter_ones_run_out(draws, client):
    draws("B" * 2000)
    assert [new_code() for _ in range(3)] == ["BBBB", "BBBBB", "BBBBBB"]
    with pytest.raises(codes.NoCodeFree):
        new_code()
    assert client.get("/r/bbbbb").status_code == 200
    for message in ("room BCDFG, thx", "it’s B C D F G", "see http://example.org/r/bcdfg?a=1"):
        assert codes.find_in(message) == {"BCDFG"}


def test_a_code_has_no_vowels_or_look_alikes():
    letters = "".join(new_code() for _ in range(50))
    assert len(letters) == 200
    assert letters.isupper()
    assert not set(letters) & set("AEIOUYLQ")


def test_a_rude_code_or_one_in_use_is_passed_over(draws):
    draws("FCKS", "BKKK", "BCDF", "BCDF", "GHJK")
    assert [new_code(), new_code()] == ["BCDF", "GHJK"]


def test_running_out_of_codes_is_said_plainly(client, draws):
    draws("B" * 2000)
    for _ in range(codes.LENGTH, codes.LONGEST + 1):
        new_code()
    assert "Every room code is in use" in client.post("/rooms").text


def test_one_player_cannot_take_both_seats():
    host = PlayerFactory()
    game = rooms.open_room(host)
    assert rooms.take_seat(game.room.code, host) == game
    assert game.seats.count() == 1


def test_a_room_that_nobody_joins_expires_after_a_day(time_machine):
    game = rooms.open_room(PlayerFactory())
    time_machine.move_to(game.created_at + timedelta(hours=23, minutes=59))
    assert deadlines.claim_due() == []
    time_machine.shift(timedelta(minutes=2))
    chores.do_next(*deadlines.claim_due())
    with pytest.raises(rooms.RoomExpired):
        rooms.take_seat(game.room.code, PlayerFactory())


def test_a_code_rests_thirty_days_before_it_is_reused(draws, time_machine):
    draws("BCDF", "BCDF", "GHJK", "BCDF")
    first = rooms.open_room(PlayerFactory())
    expire(first)
    time_machine.move_to(first.ended_at + timedelta(days=29, hours=23))
    assert new_code() == "GHJK"
    time_machine.shift(timedelta(hours=2))
    assert new_code() == "BCDF"
    assert rooms.find("bcdf", PlayerFactory()).game != first


def rematch(game):
    for seat in (0, 1):
        submit(game, Entry(Act.REMATCH, seat))
    return game.sequel


def test_a_code_follows_its_room_through_a_rematch(time_machine):
    game = friends_game()
    submit(game, Entry(Act.RESIGN, 0))
    second = rematch(game)
    time_machine.move_to(game.ended_at + timedelta(days=10))
    assert rooms.find(game.room.code, players_of(game)[1]).game == second


def test_a_rematch_long_after_the_code_was_reused_gets_a_new_one(draws, time_machine):
    draws("BCDF", "BCDF", "GHJK")
    game = friends_game()
    submit(game, Entry(Act.RESIGN, 0))
    time_machine.move_to(game.ended_at + timedelta(days=40))
    assert new_code() == "BCDF"
    assert rematch(game).room.code == "GHJK"
