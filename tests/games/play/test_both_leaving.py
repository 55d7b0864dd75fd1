"""Two friends who both left are waited for. One who walked out on the other is not."""

import pytest

from games.gamelog.entries import Act
from games.gamelog.errors import NotAllowed
from tests.live import Live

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


@pytest.mark.parametrize(("apart", "back_after"), [(0, 1), (3, 6), (25, 11), (600, 3600)])
def test_the_game_waits(clock, apart, back_after):
    live = after_leaving(clock, apart, back_after)
    with pytest.raises(NotAllowed):
        live.ask(Act.TAKE, 0)


@pytest.mark.parametrize(("apart", "back_after"), [(20, 2), (150, 11), (150, 300)])
def test_a_reload_or_a_look_at_the_lobby_excuses_nobody(clock, apart, back_after):
    live = after_leaving(clock, apart, back_after)
    live.ask(Act.TAKE, 0)
    assert live.state.result.winner == 0
