"""A game that ends in a player's absence is shown to them once, with the reason."""

from datetime import timedelta

import pytest

from games import moderation
from games.gamelog.entries import Act
from games.lobby import queue, rooms
from games.play import presence
from tests.support.factories import PlayerFactory
from tests.support.live import Live
from tests.support.stored_games import seated_friends, step

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]

HEADING = "While you were away"


def taken(live, clock):
    clock.run(minutes=2)
    live.ask(Act.TAKE, 0)


def played_out(live, clock):
    while not live.state.result:
        if live.state.awaited == (0,):
            step(live.game)
        else:
            clock.run(30)


@pytest.mark.parametrize(
    ("end", "reason"),
    [
        (taken, "You stayed away too long."),
        (played_out, "The computer played for you."),
        (lambda live, _: live.ask(Act.RESIGN, 0), "resigned."),
        (lambda live, _: moderation.halt(live.game.id), "ended by the site’s operator."),
        (lambda live, clock: (live.leave(0), clock.run(days=14)), "Nobody moved for 14 days."),
    ],
    ids=["taken", "played out", "resigned", "halted", "expired"],
)
def test_the_lobby_says_how_it_ended_once(end, reason, clock):
    live = Live.private()
    live.leave(1)
    end(live, clock)
    assert reason in live.lobby(1)
    assert HEADING not in live.lobby(1)


def test_so_it_does_of_a_game_called_off_or_a_room_that_nobody_joined(clock):
    called_off, unjoined = Live(seated_friends()), Live(rooms.open_room(PlayerFactory()))
    called_off.ask(Act.ABORT, 0)
    clock.run(days=1)
    assert "called it off" in called_off.lobby(1)
    assert HEADING not in called_off.lobby(0)
    assert "Nobody joined within a day." in unjoined.lobby(0)


def test_a_search_that_lapses_is_no_news(clock):
    search = Live(queue.search(PlayerFactory()))
    clock.run(hours=1)
    assert search.state.result
    assert HEADING not in search.lobby(0)


def test_whoever_was_there_or_has_seen_the_table_since_is_not_told_again(clock):
    live = Live.private()
    live.leave(1)
    taken(live, clock)
    live.page(1)
    assert HEADING not in live.lobby(0) + live.lobby(1)


def test_a_line_that_was_already_silent_missed_it_too(clock):
    live = Live.private()
    live.ask(Act.RESIGN, 0)
    clock.run(10)
    presence.leave(live.game.id, 1, live.sockets[1], silent_for=timedelta(seconds=14))
    assert HEADING in live.lobby(1)
