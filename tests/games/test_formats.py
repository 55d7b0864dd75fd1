"""A kind of game is a `Format` and nothing more, and a seat's buttons are what it is allowed."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from games import formats
from games.controls import Control
from games.engine.errors import Refusal
from games.gamelog.entries import Act
from games.gamelog.errors import NotAllowed
from games.lobby import queue, starting
from games.models import Game, Review, Seat
from games.play.allowed import allowed
from games.signals import game_ended
from games.store import loading
from games.store.timers import covered_from
from ratings.models import LedgerRow
from tests.support.factories import PlayerFactory
from tests.support.live import Live
from tests.support.stored_games import computer_game

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def started(kind, levels, rules="standard"):
    seats = [Seat(level=level) if level else Seat(player=PlayerFactory()) for level in levels]
    live = Live(starting.start(Game(format=kind.name, rules=rules, rated=True), seats))
    for seat in sorted(live.state.people):
        live.arrive(seat)
    return live.dealt()


def test_a_new_format_needs_no_change_to_the_shared_path(clock, monkeypatch):
    blitz = formats.Format(
        "blitz",
        formats.Timing(turn_clock=timedelta(seconds=5)),
        formats.Absence(house_bot=True),
        record=formats.Record(reviewed=False),
    )
    monkeypatch.setitem(formats.FORMATS, blitz.name, blitz)
    heard = []

    def listen(table, **_):
        heard.append(table.format)

    game_ended.connect(listen)
    live = started(blitz, ["", ""])
    with pytest.raises(NotAllowed):
        live.ask(Act.PAUSE, 0)
    clock.run(5)
    assert live.by_house_bot(0) == 1

    live.ask(Act.RESIGN, 0)
    assert heard == [blitz]
    assert not LedgerRow.objects.exists()
    assert not Review.objects.exists()
    for seat in (0, 1):
        live.ask(Act.REMATCH, seat)
    assert Game.objects.filter(format="blitz").count() == 2


def test_a_seat_held_by_the_computer_does_not_switch_off_cover(clock):
    live = started(formats.FRIENDS, ["", "", "easy"], rules="three-handed")
    live.leave(1)
    table = loading.load(live.game.id)
    assert Control.WAIT in allowed(table, 0)
    assert covered_from(table, table.seats[1]) == timezone.now() + timedelta(seconds=30)


def test_a_seat_held_by_the_computer_does_not_switch_off_expiry(clock):
    live = started(formats.FRIENDS, ["", "", "easy"], rules="three-handed")
    clock.run(days=15)
    assert live.state.result.reason == "expired"


def test_a_game_against_the_computer_has_neither(clock):
    live = Live(computer_game())
    clock.run(days=400)
    assert live.by_house_bot(0) == 0
    assert live.state.result is None


def offered(page):
    """What the buttons that are alive on the table would send, at once or from their dialog."""
    table = page[page.index('id="table"') : page.index('class="sidebar"')]
    alive = [tag for tag in re.findall(r"<button[^>]*>", table) if " disabled" not in tag]
    sends = set(re.findall(r'data-(?:send|opens)="([\w-]+)"', "".join(alive)))
    dialogs = {"resigning": "resign", "calling-off": "abort", "saying": "say"}
    return {dialogs.get(each, each) for each in sends} - {"settings", "discard", "go", "ready"}


def goes_through(live, action):
    try:
        with transaction.atomic():
            (live.ask if action in set(Act) else live.wish)(_named(action), 0)
            transaction.set_rollback(True)
    except Refusal:
        return False
    return True


def _named(action):
    return next(each for each in (*Act, *Control) if each == action)


@pytest.mark.parametrize("begin", [Live.private, Live.public, lambda: Live(computer_game())])
def test_the_buttons_are_just_what_goes_through(begin, clock):
    live = begin()
    every = "hint undo abort resign rematch withdraw pause resume take say play_on take_over"

    def check():
        buttons = offered(live.page(0)) - {"about-ratings"}  # It only explains.
        buttons -= {"wait", "cover"}  # Each shows in the other's place.
        assert buttons == {action for action in every.split() if goes_through(live, action)}

    check()
    live.play_until("show")
    check()
    if live.sockets:
        live.leave(1)
        for _ in range(2):
            check()
            clock.run(minutes=2)
    live.ask(Act.RESIGN, 0)
    check()
    live.ask(Act.REMATCH, 0)
    check()


def test_the_queue_seats_nobody_in_a_game_of_another_format(monkeypatch):
    monkeypatch.setitem(formats.FORMATS, "slow", replace(formats.STRANGERS, name="slow"))
    other = starting.start(
        Game(format="slow", queued_at=timezone.now()), [Seat(player=PlayerFactory())]
    )
    assert queue.search(PlayerFactory()) != other


@pytest.mark.parametrize(("levels", "rules"), [(["", "easy"], "standard"), (["", ""], "short")])
def test_only_a_standard_game_between_two_people_is_rated(levels, rules):
    started(formats.FRIENDS, levels, rules).ask(Act.RESIGN, 0)
    assert not LedgerRow.objects.exists()
