"""Whatever has happened, those at a table can bring their game to an end within minutes."""

import random
from contextlib import suppress
from datetime import timedelta

import pytest
from django.utils import timezone

from games.controls import Control
from games.engine.errors import Refusal
from games.gamelog.entries import Act
from games.play.allowed import allowed
from games.store import loading, timers
from tests.support.hands import random_entry
from tests.support.live import Live
from tests.support.stored_games import room_of

pytestmark = [pytest.mark.sqlite_only, pytest.mark.django_db]

TABLES = {
    "friends": lambda: Live(room_of("standard")).seated().dealt(),
    "strangers": Live.public,
    "three": lambda: Live(room_of("three-handed")).seated().dealt(),
    "partners": lambda: Live(room_of("partners")).seated().dealt(),
    "three, before the deal": lambda: Live(room_of("three-handed")).seated(),
}
WAYS_ON = (Act.TAKE, Act.RESUME, Control.STOP_WAITING, Control.COVER, Control.HURRY)


def do(live, action, seat):
    (live.wish if isinstance(action, Control) else live.ask)(action, seat)


def move_for_one_of(seats, live):
    """Whether there was a move to make."""
    state = live.state
    if state.paused or not set(state.awaited) & set(seats) & state.people:
        return False
    while (entry := random_entry(state, random)).seat not in set(seats) & state.people:
        pass
    live.ask(entry.act, entry.seat, entry.value)
    return True


def anything_happens(live, clock):
    seat = random.randrange(live.state.rules.seats)
    if seat not in live.sockets:
        if random.random() < 0.4:
            live.arrive(seat)
    elif (what := random.random()) < 0.45:
        live.leave(seat)
    elif what < 0.8:
        actions = [Act.PAUSE, Act.PAUSE, Act.RESUME, Control.WAIT, Control.HERE]
        actions += [Act.RESIGN] * (len(live.state.people) > 2)
        with suppress(Refusal):
            do(live, random.choice(actions), seat)
    else:
        move_for_one_of(live.sockets, live)
    clock.run(random.choice([0, 2, 13, 45, 200]))


def press_what_is_offered(live, seat):
    """Only what their own page has a button for. Only a rated game's loser has to resign."""
    table = loading.load(live.game.id)
    for action in WAYS_ON:
        if action in allowed(table, seat) and f'id="{action}"' in live.page(seat):
            do(live, action, seat)
            return
    is_behind = table.game.counts and table.state.scores[seat] < max(table.state.scores)
    if is_behind and timers.waited_enough_for(table):
        live.ask(Act.RESIGN, seat)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", TABLES)
def test_whoever_is_there_can_end_the_game_within_minutes(kind, seed, clock):
    live = TABLES[kind]()
    for _ in range(14):
        anything_happens(live, clock)
    if not (here := sorted(set(live.sockets) & live.state.people)):
        live.arrive(*(here := [random.choice(sorted(live.state.people))]))
    for seat in here:
        live.wish(Control.HERE, seat)

    # One of them may have left their page open, and walked off.
    willing = here[seed % 2 :] if live.state.hands and here[1:] else here
    began = timezone.now()
    while not (state := live.state).result:
        assert timezone.now() - began < timedelta(minutes=5 if willing == here else 10)
        if not state.hands and set(here) == state.people:
            live.dealt()
        elif not move_for_one_of(willing, live):
            clock.run(0)
            if live.state.version == state.version:
                press_what_is_offered(live, random.choice(willing))
                clock.run(10)

    if not live.state.hands and (sequel := loading.load(live.game.id).game.sequel):
        assert sorted(Live(sequel).dealt().state.people) == here
