"""Two friends who both left are waited for. One who walked out on the other is not."""

import pytest

from games.gamelog.entries import Act
from games.gamelog.errors import NotAllowed
from games.play.allowed import Control
from tests.support.live import Live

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
