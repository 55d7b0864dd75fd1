"""What a slow game's players are told, and when."""

import pytest

from games.controls import Control
from games.engine.cards import PACK
from games.gamelog.entries import Act
from games.play import presence
from games.players.game_lists import turns_waiting
from records.deleting import delete_player
from table import talk
from tests.support.slow import Slow, subscribe, told
from tests.support.stored_games import client_of, players_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def slow(clock):
    """It is in the play, and everything so far has been sent."""
    slow = Slow.room().dealt()
    slow.go_on_until(lambda: slow.game.log.filter(act=Act.PLAY).exists())
    for player in players_of(slow.game):
        subscribe(player)
    clock.run(hours=1)
    [slow.mover] = slow.awaited
    slow.other = players_of(slow.game)[1 - slow.mover]
    return slow


def titles(player):
    return [notice["title"] for notice in told(player)]


def test_one_message_a_turn_and_one_reminder_after_three_days(slow, clock):
    slow.look_in(slow.mover)
    clock.run(minutes=1)
    [notice] = told(slow.other)
    assert notice["title"] == "Your turn"
    assert notice["url"] == slow.game.get_absolute_url()
    assert notice["turns_waiting"] == 1
    assert not [card for card in PACK if card.name in notice["body"]]

    slow.look_in(slow.mover)
    clock.run(days=2, hours=23)
    assert titles(slow.other) == []
    clock.run(hours=1)
    assert titles(slow.other) == ["Still your turn"]
    slow.look_in(slow.mover)
    clock.run(days=20)
    assert titles(slow.other) == []


def test_none_while_the_table_is_open_but_the_reminder_if_they_leave_without_a_move(slow, clock):
    slow.arrive(1 - slow.mover)
    clock.run(minutes=1)
    slow.look_in(slow.mover)
    clock.run(minutes=1)
    slow.leave(1 - slow.mover)
    clock.run(days=1)
    assert titles(slow.other) == []
    clock.run(days=2)
    assert titles(slow.other) == ["Still your turn"]


def test_looking_in_without_a_move_brings_no_second_message(slow, clock):
    slow.look_in(slow.mover)
    clock.run(minutes=1)
    assert titles(slow.other) == ["Your turn"]
    slow.arrive(1 - slow.mover)
    slow.leave(1 - slow.mover)
    clock.run(days=1)
    assert titles(slow.other) == []


def test_a_move_takes_back_its_reminder(slow, clock):
    slow.look_in(slow.mover)
    slow.look_in(1 - slow.mover)
    clock.run(days=4)
    assert titles(slow.other) == []


def test_an_ending_and_a_rematch_are_each_told_once(slow, clock):
    slow.ask(Act.RESIGN, slow.mover)
    slow.ask(Act.REMATCH, slow.mover)
    clock.run(days=4)
    asker = players_of(slow.game)[slow.mover]
    assert titles(slow.other) == ["Your game is over", f"{asker} invites you"]
    assert titles(asker) == []


def test_a_table_takes_its_own_turn_off_the_badge(slow):
    client = client_of(players_of(slow.game)[slow.mover])
    assert 'data-turns-waiting="1"' in client.get("/").text
    assert 'data-turns-waiting="0"' in client.get(slow.game.get_absolute_url()).text


def test_an_offer_of_a_rematch_can_be_declined_and_the_asker_is_told(slow):
    slow.ask(Act.RESIGN, slow.mover)
    slow.ask(Act.REMATCH, slow.mover)
    assert 'id="decline"' in slow.page(1 - slow.mover)
    slow.wish(Control.DECLINE, 1 - slow.mover)
    assert slow.awaited == []
    assert "Your games" not in slow.lobby(1 - slow.mover)
    assert "won’t play just now" in slow.page(slow.mover)


def test_an_offer_leaves_the_badge_with_its_deleted_asker(slow):
    slow.ask(Act.RESIGN, slow.mover)
    slow.ask(Act.REMATCH, slow.mover)
    delete_player(players_of(slow.game)[slow.mover])
    assert turns_waiting(slow.other) == 0


def test_the_next_game_of_a_match_is_a_turn_for_30_days(clock):
    slow = Slow.room(best_of=3).dealt()
    subscribe(guest := players_of(slow.game)[1])
    slow.ask(Act.RESIGN, 0)
    assert slow.awaited == [0, 1]
    clock.run(minutes=1)
    assert titles(guest) == ["Your game is over"]
    slow.ask(Act.REMATCH, 0)
    clock.run(days=29)
    assert titles(guest) == ["Your turn", "Still your turn"]
    assert "The match stands at" in slow.lobby(0)
    assert "The match stands at" in slow.lobby(1)


def test_a_table_in_a_background_tab_does_not_count_as_seen(slow, clock):
    slow.arrive(waiting := 1 - slow.mover)
    presence.hide(slow.game.id, slow.other, slow.sockets[waiting], hidden=True)
    clock.run(minutes=5)
    slow.look_in(slow.mover)
    presence.arrive(slow.game.id, waiting, hidden=True)  # as it reconnects by itself
    clock.run(minutes=1)
    assert titles(slow.other) == ["Your turn"]
    presence.hide(slow.game.id, slow.other, slow.sockets[waiting], hidden=False)
    clock.run(days=4)
    assert titles(slow.other) == []


def test_a_game_that_is_about_to_expire_warns_whoever_it_waits_for(slow, clock):
    slow.look_in(slow.mover)
    clock.run(days=26, hours=23)
    assert titles(slow.other) == ["Your turn", "Still your turn"]
    assert "Expires in" not in client_of(slow.other).get("/").text
    clock.run(hours=2)
    assert titles(slow.other) == ["Your game is about to expire"]
    assert "Expires in 2" in client_of(slow.other).get("/").text


def test_a_move_puts_the_warning_off(slow, clock):
    slow.look_in(slow.mover)
    clock.run(days=20)
    slow.look_in(1 - slow.mover)
    clock.run(days=10)
    told_to_either = [title for player in players_of(slow.game) for title in titles(player)]
    assert "Your game is about to expire" not in told_to_either


@pytest.mark.parametrize("is_over", [False, True])
def test_a_set_phrase_is_kept_and_the_lobby_marks_it_until_they_come(slow, is_over):
    if is_over:
        slow.ask(Act.RESIGN, 1)
    talk.say_a_phrase(slow.game.id, 0, "Good luck")
    assert ["New message" in slow.lobby(seat) for seat in (0, 1)] == [False, True]
    slow.arrive(1)
    assert '<bdi class="words">Good luck' in slow.page(1)
    assert "New message" not in slow.lobby(1)
