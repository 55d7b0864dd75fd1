import random
import re
from datetime import timedelta

import pytest

from games.controls import Control
from games.gamelog.entries import Act, entry_for
from games.gamelog.errors import GameOver, NotAllowed
from games.gamelog.state import Decision
from games.models import Connection
from games.play import outages, presence
from tests.support.hands import random_move
from tests.support.live import Live
from tests.support.stored_games import computer_game, seated_friends, submit

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]

either_kind = pytest.mark.parametrize("start", [Live.private, Live.public])


def move(live, seat):
    if live.state.phase == "show":
        live.ask(Act.READY, seat)
    else:
        submit(live.game, entry_for(random_move(live.state.hands[-1].state, seat, random)))


def play_against_the_house_bot(live, clock, seat, until):
    while not until():
        if seat in live.state.awaited:
            move(live, seat)
        else:
            clock.run(2)


@either_kind
def test_the_house_bot_covers_after_thirty_seconds_and_is_marked(start, clock):
    live = start()
    live.leave(1)
    clock.run(29)
    assert live.by_house_bot(1) == 0
    assert 'data-seconds="1"' in live.page(0)
    clock.run(1)
    assert live.by_house_bot(1) == 1
    page = live.page(0)
    assert 'data-presence="gone"' in page
    assert "discarded. By the computer." in page


def test_the_settings_move_both_times(clock, settings):
    settings.COVER_AFTER, settings.CLAIM_AFTER = timedelta(seconds=2), timedelta(seconds=5)
    live = Live.private()
    live.leave(1)
    clock.run(5)
    assert live.by_house_bot(1) == 1
    live.ask(Act.TAKE, 0)


def test_the_house_bot_stops_when_the_player_reconnects(clock):
    live = Live.private()
    live.leave(1)
    clock.run(30)
    live.arrive(1)
    move(live, 0)
    clock.run(hours=1)
    assert live.by_house_bot(1) == 1


def test_the_house_bot_can_finish_a_game(clock):
    live = Live.private()
    live.leave(1)
    play_against_the_house_bot(live, clock, 0, until=lambda: live.state.result)
    assert live.state.result.reason == "121"


def test_a_seat_is_here_while_any_of_its_tabs_is(clock):
    live = Live.private()
    presence.arrive(live.game.id, 1)
    live.leave(1)
    clock.run(minutes=5)
    assert live.seat(1).away_since is None
    assert live.by_house_bot(1) == 0


def test_there_is_no_cover_or_claim_before_the_first_deal_nor_does_that_time_count(clock):
    live = Live(seated_friends())
    live.arrive(0)
    clock.run(hours=1)
    with pytest.raises(NotAllowed):
        live.ask(Act.TAKE, 0)
    live.dealt()
    clock.run(29)
    assert live.by_house_bot(1) == 0


def test_there_is_no_cover_claim_or_clock_against_the_computer(clock):
    live = Live(computer_game())
    live.arrive(0)
    clock.run(hours=1)
    with pytest.raises(NotAllowed):
        live.ask(Act.TAKE, 0)
    live.leave(0)
    clock.run(days=100)
    assert live.state.to_move == (0,)


@either_kind
def test_the_game_may_be_taken_after_two_minutes_and_not_before(start, clock):
    live = start()
    live.leave(1)
    clock.run(119)
    assert "Take the game</button>" not in live.page(0)
    with pytest.raises(NotAllowed):
        live.ask(Act.TAKE, 0)
    live.game.refresh_from_db()
    revision = live.game.revision
    clock.run(1)
    live.game.refresh_from_db()
    assert live.game.revision > revision  # So an open page is told.
    assert "Take the game</button>" in live.page(0)

    live.ask(Act.TAKE, 0)
    assert live.state.result.reason == "taken"
    assert live.state.result.winner == 0
    with pytest.raises(GameOver):
        live.ask(Act.TAKE, 0)


def test_a_return_ends_the_right_to_take_the_game(clock):
    live = Live.private()
    live.leave(1)
    clock.run(minutes=5)
    live.arrive(1)
    with pytest.raises(NotAllowed):
        live.ask(Act.TAKE, 0)


@pytest.mark.parametrize(
    ("start", "lasts"), [(Live.public, timedelta(minutes=10)), (Live.private, timedelta(days=14))]
)
def test_with_both_away_the_game_stands_still_then_expires_unrated(start, lasts, clock):
    live = start()
    version = live.state.version
    live.leave(0)
    live.leave(1)
    clock.run(lasts.total_seconds() - 1)
    assert live.state.version == version
    clock.run(1)
    assert live.state.result.reason == "expired"
    assert "Unrated, as nobody won." in live.page(0)


@either_kind
def test_the_first_back_from_a_shared_absence_must_wait_the_whole_time(start, clock):
    live = start()
    live.leave(0)
    live.leave(1)
    clock.run(minutes=9)
    live.arrive(0)
    clock.run(29)
    assert live.by_house_bot(0) == live.by_house_bot(1) == 0
    with pytest.raises(NotAllowed):
        live.ask(Act.TAKE, 0)


def test_reloading_does_not_restart_the_wait_for_the_other_player(clock):
    live = Live.private()
    live.leave(1)
    clock.run(119)
    live.leave(0)
    clock.run(1)
    live.arrive(0)
    live.ask(Act.TAKE, 0)
    assert live.state.result.winner == 0


def test_a_friend_can_be_waited_for_until_they_are_back(clock):
    live = Live.private()
    live.leave(1)
    live.wish(Control.WAIT, 0)
    clock.run(hours=3)
    assert live.by_house_bot(1) == 0
    for visit_lasts, covered in ((1, 0), (11, 1)):  # A flicker of the line is not being back.
        live.arrive(1)
        clock.run(visit_lasts)
        live.leave(1)
        clock.run(30)
        assert live.by_house_bot(1) == covered


def test_whoever_is_waiting_can_change_their_mind(clock):
    live = Live.private()
    live.leave(1)
    live.wish(Control.WAIT, 0)
    clock.run(60)
    live.wish(Control.COVER, 0)
    clock.run(0)
    assert live.by_house_bot(1) == 1


def test_strangers_can_neither_wait_nor_pause():
    live = Live.public()
    live.leave(1)
    with pytest.raises(NotAllowed):
        live.wish(Control.WAIT, 0)
    with pytest.raises(NotAllowed):
        live.ask(Act.PAUSE, 0)


def test_a_private_game_that_both_left_waits_for_both(clock):
    live = Live.private()
    live.leave(0)
    live.leave(1)
    clock.run(60)
    live.arrive(0)
    clock.run(hours=1)
    assert live.by_house_bot(1) == 0
    assert "You both left it." in live.page(0)
    with pytest.raises(NotAllowed):
        live.ask(Act.TAKE, 0)

    for visit_lasts, covered in ((1, 0), (11, 1)):
        live.arrive(1)
        clock.run(visit_lasts)
        live.leave(1)
        clock.run(30)
        assert live.by_house_bot(1) == covered


def test_the_table_says_what_the_house_bot_did_until_its_player_moves(clock):
    live = Live.public()
    move(live, 0)
    clock.run(45)
    thrown = live.state.hands[0].state.discards[1]
    banner = live.banner(1)
    assert "You didn’t move in time, so the computer threw" in banner
    assert set(re.findall(r'data-card="(..)"', banner)) == set(map(str, thrown))
    assert "three turns in a row" in banner
    assert "ran out of time" in live.banner(0)

    live.wish(Control.HERE, 1)
    assert live.banner(1) == banner  # Or the table would shift under the finger that touched it.
    if 0 in live.state.to_move:
        move(live, 0)
    move(live, 1)
    assert live.banner(1) == ""


def test_a_friend_who_comes_back_is_told_what_the_house_bot_did(clock):
    live = Live.private()
    live.leave(1)
    clock.run(30)
    live.arrive(1)
    assert "While you were away, the computer threw" in live.banner(1)


def test_a_clock_that_runs_behind_a_count_is_announced(clock):
    live = Live.public()
    live.play_until("show")
    live.ask(Act.READY, 0)
    clock.run(45)
    page = live.page(1)
    assert "It is your turn to discard in hand 2, and your clock is running." in page
    assert "prompt my-turn" in page


def test_the_clock_makes_one_move_after_45_seconds_whatever_the_other_seat_does(clock):
    live = Live.public()
    clock.run(30)
    move(live, 0)
    assert 'data-seconds="15"' in live.page(1)
    clock.run(14)
    assert live.by_house_bot(1) == 0
    clock.run(1)
    assert live.by_house_bot(0) == 0
    assert live.by_house_bot(1) == 1
    assert live.state.phase == "play"


def test_whoever_waits_for_an_absent_stranger_keeps_their_claim_and_their_gain(clock):
    live = Live.public()
    live.leave(1)
    clock.run(hours=1)
    assert live.by_house_bot(0) == 0
    live.ask(Act.TAKE, 0)
    assert "(+8.0)" in live.page(0)


def test_a_return_starts_the_other_players_clock_afresh_but_not_ones_own(clock):
    live = Live.public()
    clock.run(20)
    live.leave(1)
    clock.run(20)
    live.arrive(1)
    clock.run(44)
    assert live.by_house_bot(0) == 0
    assert live.by_house_bot(1) == 1
    clock.run(1)
    assert live.by_house_bot(0) == 1


def test_a_private_room_has_no_clock(clock):
    live = Live.private()
    clock.run(hours=5)
    assert live.by_house_bot(0) == live.by_house_bot(1) == 0
    assert 'id="clock"' not in live.page(0)


def test_three_missed_turns_are_an_absence_until_the_player_touches_the_table(clock):
    live = Live.public()
    play_against_the_house_bot(live, clock, 0, until=lambda: live.by_house_bot(1) == 2)
    assert live.seat(1).away_since is None
    play_against_the_house_bot(live, clock, 0, until=lambda: live.by_house_bot(1) == 3)
    assert live.seat(1).away_since
    assert "Touch the table" in live.page(1)
    live.leave(1)
    live.arrive(1)  # A tab that reconnects by itself is no sign of anyone.
    assert live.seat(1).away_since
    live.wish(Control.HERE, 1)
    assert live.seat(1).away_since is None


def test_missed_turns_count_only_in_a_row(clock):
    live = Live.public()
    live.play_until("show")
    live.ask(Act.READY, 0)
    clock.run(45)
    assert live.seat(1).missed_turns == 1
    move(live, 1)
    assert live.seat(1).missed_turns == 0


def test_a_count_stays_until_its_player_presses_next_hand_though_the_game_moves_on(clock):
    live = Live.public()
    live.play_until("show")
    live.ask(Act.READY, 0)
    clock.run(45)
    assert 'data-phase="discard"' in live.page(0)
    assert 'data-phase="show"' in live.page(1)
    assert 'id="counts"' in live.page(1)

    version = live.state.version
    live.ask(Act.READY, 1, decision=Decision(1, 0))
    assert 'data-phase="discard"' in live.page(1)
    assert live.state.version == version


def keep_up(live, clock, seconds, seats):
    """The site is up, and these seats' sockets are on a process that is alive."""
    for _ in range(seconds // 2):
        clock.jump(2)
        outages.renew([live.sockets[seat] for seat in seats])
        clock.run(0)


def test_the_sockets_of_a_process_that_died_are_given_up_after_their_lease(clock):
    live = Live.private()
    keep_up(live, clock, 12, seats=[0])
    assert live.seat(1).away_since is None
    keep_up(live, clock, 2, seats=[0])
    assert live.seat(0).away_since is None
    assert bool(live.seat(1).away_since)


def test_many_dead_sockets_are_given_up_a_few_at_a_time(clock, monkeypatch):
    monkeypatch.setattr(outages, "GIVEN_UP_AT_ONCE", 1)
    live = Live.private()
    keep_up(live, clock, 12, seats=[])
    for away in (1, 2):
        keep_up(live, clock, 2, seats=[])
        assert sum(bool(live.seat(seat).away_since) for seat in (0, 1)) == away


def test_a_restart_is_nobodys_absence(clock):
    live = Live.public()
    keep_up(live, clock, 40, seats=[0, 1])
    clock.jump(hours=1)
    keep_up(live, clock, 2, seats=[])
    live.arrive(0)
    keep_up(live, clock, 8, seats=[0])
    assert live.seat(1).away_since is None
    live.arrive(1)
    keep_up(live, clock, 30, seats=[0, 1])
    assert Connection.objects.count() == 2
    assert live.state.result is None
    assert live.by_house_bot(0) == 0
    assert live.by_house_bot(1) == 0


def test_an_outage_does_not_count_towards_a_claim(clock):
    live = Live.private()
    live.leave(1)
    keep_up(live, clock, 10, seats=[0])
    clock.jump(minutes=10)
    keep_up(live, clock, 118, seats=[0])
    with pytest.raises(NotAllowed):
        live.ask(Act.TAKE, 0)
