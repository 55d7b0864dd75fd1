"""Whatever was done for a player while they were away is told as such."""

import random

import pytest

from games.controls import Control
from games.gamelog.entries import Act
from tests.support.hands import random_entry
from tests.support.live import Live
from tests.support.stored_games import room_of

pytestmark = pytest.mark.django_db


def play_alone(live, clock, until):
    """Seat 0 plays, and claims nothing. The house bot has seat 1."""
    while not until():
        clock.run(31)
        if 0 in (state := live.state).awaited and not until():
            while (entry := random_entry(state, random)).seat:
                pass
            act = Act.ACCEPT if entry.act is Act.MUGGINS else entry.act
            live.ask(act, 0, {Act.CLAIM: "0", Act.ACCEPT: ""}.get(act, entry.value))


def test_a_claim_that_the_house_bot_made_or_accepted_is_not_put_down_to_the_player(clock):
    live = Live(room_of("standard+muggins")).seated().dealt()
    live.leave(1)
    play_alone(live, clock, lambda: live.state.is_between_hands)
    live.arrive(1)
    page = live.page(1)
    assert "The computer accepted the claim for you." in page
    assert "The computer claimed" in page
    assert "You accepted" not in page.partition('id="this-hand"')[0]
    assert "accepted a claim" in live.banner(1)
    assert "The computer accepted the claim for Player" in live.page(0)


@pytest.mark.parametrize("back_in", ["play", "show"])
def test_one_who_returns_is_told_of_a_take_over_until_they_move(clock, back_in):
    live = Live.private()
    live.play_until("show")
    live.leave(1)
    live.wish(Control.TAKE_OVER, 0)
    live.give_seeds(0)
    play_alone(live, clock, lambda: (len(live.state.hands), live.state.phase) == (3, back_in))
    live.arrive(1)
    if live.state.proposed:
        live.give_seeds(0, 1)
    assert "took over the deal from hand 2" in live.banner(1)
    assert "The computer played for you in hand 2." in live.banner(1)
    assert "took over the deal from" not in live.banner(0)
    live.play_until("show")
    assert ("took over" in live.banner(1)) == (back_in == "show")


def test_the_ending_says_what_the_house_bot_did(clock):
    live = Live.private()
    live.leave(1)
    play_alone(live, clock, lambda: (len(live.state.hands), live.state.phase) == (2, "play"))
    live.ask(Act.TAKE, 0)
    assert "The computer played for you in hands 1 to 2." in live.page(1)
    assert "played for you" not in live.page(0)
