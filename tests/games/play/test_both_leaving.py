"""Two friends who both left are waited for. One who walked out on the other is not."""

import pytest

from games.controls import Control
from games.gamelog.entries import Act
from games.gamelog.errors import NotAllowed
from tests.support.live import Live
from tests.support.stored_games import step

pytestmark = pytest.mark.django_db


def after_leaving(clock, apart, back_after):
    """Seat 1 leaves, and seat 0 later. Seat 0 comes back, and waits five minutes."""
    live = Live.private()
    clock.run(60)
    live.leave(1)
    clock.run(apart)
    live.leave(0)
    clock.run(back_after)
    live.arrive(0)
    clock.run(minutes=5)
    return live


@pytest.mark.parametrize(("apart", "back_after"), [(0, 1), (3, 6), (25, 11), (29, 3600)])
def test_the_game_waits(clock, apart, back_after):
    live = after_leaving(clock, apart, back_after)
    with pytest.raises(NotAllowed):
        live.ask(Act.TAKE, 0)


@pytest.mark.parametrize(
    ("apart", "back_after"), [(20, 2), (30, 11), (60, 13), (150, 300), (600, 3600)]
)
def test_a_reload_or_leaving_once_the_house_bot_has_covered_excuses_nobody(
    clock, apart, back_after
):
    live = after_leaving(clock, apart, back_after)
    live.ask(Act.TAKE, 0)
    assert live.state.result.winner == 0


@pytest.mark.parametrize("seated", [Live.private, Live.public])
def test_switching_apps_only_stops_the_countdown(clock, seated):
    live = seated()
    live.leave(1)
    for here, away in ((60, 13), (30, 200)):
        clock.run(here)
        live.leave(0)
        clock.run(away)
        live.arrive(0)
    clock.run(29)
    assert "both left" not in live.banner(0)
    with pytest.raises(NotAllowed):
        live.ask(Act.TAKE, 0)
    clock.run(1)
    live.ask(Act.TAKE, 0)
    assert live.state.result.winner == 0


def test_whoever_walked_out_cannot_come_back_and_take_it_from_the_one_who_gave_up(clock):
    live = Live.private()
    for seat in (1, 0):
        clock.run(60)
        live.leave(seat)
    clock.run(hours=1)
    live.arrive(1)
    clock.run(minutes=5)
    with pytest.raises(NotAllowed):
        live.ask(Act.TAKE, 1)


def test_one_who_is_kept_waiting_by_a_game_that_both_left_can_end_it_with_no_winner(clock):
    live = Live.private()
    live.leave(0), live.leave(1)
    clock.run(hours=1)
    live.arrive(0)
    clock.run(119)
    with pytest.raises(NotAllowed):
        live.wish(Control.STOP_WAITING, 0)
    revision = live.seat(0).game.revision
    clock.run(1)
    assert live.seat(0).game.revision > revision
    assert "End the game" in live.banner(0)
    live.wish(Control.STOP_WAITING, 0)
    assert (live.state.result.reason, live.state.result.winner) == ("expired", None)
    assert "stopped waiting for you, so nobody won" in live.lobby(1)


@pytest.mark.parametrize("looks_in_while", ["the other is away", "the other is there"])
def test_looking_in_for_a_moment_does_not_undo_walking_out(clock, looks_in_while):
    def look_in():
        live.arrive(1)
        clock.run(2)
        live.leave(1)

    live = Live.private()
    live.leave(1)
    clock.run(100)
    if looks_in_while == "the other is there":
        look_in()
    live.leave(0)
    clock.run(5)
    if looks_in_while == "the other is away":
        look_in()
    clock.run(13)
    live.arrive(0)
    clock.run(minutes=2)
    live.ask(Act.TAKE, 0)
    assert live.state.result.winner == 0


def test_friends_who_play_on_after_an_absence_can_later_leave_together(clock):
    live = Live.private()
    live.leave(1)
    clock.run(100)
    live.arrive(1)
    clock.run(60)
    live.leave(1), live.leave(0)
    clock.run(hours=1)
    live.arrive(0)
    assert "You both left it" in live.banner(0)


@pytest.mark.parametrize("is_behind", [False, True])
def test_whoever_is_behind_in_a_rated_game_cannot_end_it_with_no_winner(clock, is_behind):
    live = Live.private()
    while len(set(live.state.scores)) == 1:
        step(live.game)
    seat = live.state.scores.index((min if is_behind else max)(live.state.scores))
    live.ask(Act.PAUSE, 0), live.ask(Act.PAUSE, 1)
    live.leave(1 - seat)
    clock.run(minutes=2)
    assert ("End the game" in live.banner(seat)) != is_behind
    assert "Let the computer play" not in live.banner(seat)


def test_a_friend_who_leaves_their_page_open_can_be_put_on_the_clock_until_they_move(clock):
    live = Live.private()
    live.play_until("play")
    [idle] = live.state.to_move
    clock.run(179)
    assert "Start the clock" not in live.banner(1 - idle)
    clock.run(1)
    assert ["Start the clock" in live.banner(seat) for seat in (idle, 1 - idle)] == [False, True]
    live.wish(Control.HURRY, 1 - idle)
    assert "A clock is running" in live.banner(idle)
    clock.run(44)
    assert live.by_house_bot(idle) == 0
    clock.run(1)
    assert live.by_house_bot(idle) == 1
    live.play_until("show")
    clock.run(170)
    assert live.by_house_bot(idle) == 1
