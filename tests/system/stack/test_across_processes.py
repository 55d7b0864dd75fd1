"""Races and presence, with the two players on different daphnes."""

import random
import time
from collections import Counter
from contextlib import contextmanager
from datetime import timedelta
from functools import partial

import pytest
from django.db.models import F

from games.gamelog.entries import entry_for
from games.lobby import queue
from games.models import Connection, Game, Pulse
from games.play import chores
from ratings.models import LedgerRow
from tests.support.factories import PlayerFactory
from tests.support.hands import random_move
from tests.support.races import at_once
from tests.support.sockets import message_for
from tests.support.stored_games import friends_game, open_seeds, players_of, state_of
from tests.system.stack.clients import Socket, eventually, post, rewind

pytestmark = pytest.mark.stack

ROUNDS = 10


@contextmanager
def seated(server, game):
    north, south = players_of(game)
    with (
        Socket(server.urls[0], game, north) as first,
        Socket(server.urls[1], game, south) as second,
    ):
        yield first, second


def public_game():
    queue.search(PlayerFactory())
    return open_seeds(queue.search(PlayerFactory()))


def discard(game, seat):
    state = state_of(game)
    return message_for(entry_for(random_move(state.hands[-1].state, seat, random)), state)


def staggered(first, second, round_):
    """Race them, with a handicap that swings from one to the other so that each gets to win."""
    lead = (round_ - ROUNDS / 2) / 100
    return at_once(
        lambda: (time.sleep(max(lead, 0)), first())[1],
        lambda: (time.sleep(max(-lead, 0)), second())[1],
    )


def test_fifty_searches_at_once_make_exactly_twenty_five_games(server):
    players = PlayerFactory.create_batch(50)
    before = Game.objects.count()
    tables = at_once(
        *(partial(post, server.urls[n % 2], "/search", player) for n, player in enumerate(players))
    )
    assert list(Counter(tables).values()) == [2] * 25
    assert Game.objects.count() - before == 25
    assert [player.seats.count() for player in players] == [1] * 50


def test_both_discards_at_once_both_stand_and_each_seat_is_told(server):
    for _ in range(ROUNDS):
        game = friends_game()
        with seated(server, game) as sockets:
            asks = [partial(each.ask, discard(game, seat)) for seat, each in enumerate(sockets)]
            assert at_once(*asks) == [[], []]
            for socket in sockets:
                socket.await_text('data-phase="play"')
        assert state_of(game).version == game.version + 2


def test_a_move_racing_the_house_bot_is_made_once(server):
    for round_ in range(ROUNDS):
        game = public_game()
        with seated(server, game) as (north, south):
            assert north.ask(discard(game, 0)) == []
            mine = discard(game, 1)
            rewind(game, 45)
            refusals, _ = staggered(
                partial(south.ask, mine), partial(chores.do_next, game.id), round_
            )

            made = game.log.get(seat=1, act="discard")
            if made.by:
                assert refusals == ["stale"]
            else:
                assert refusals == []
                assert made.value.split() == mine["cards"]
            for socket in (north, south):
                socket.await_text('data-phase="play"')


def test_a_return_racing_a_claim_has_one_result(server):
    for round_ in range(ROUNDS):
        game = friends_game()
        stayer, leaver = players_of(game)
        with Socket(server.urls[0], game, stayer) as north:
            rewind(game, 120)
            returning = partial(Socket, server.urls[1], game, leaver)
            south, refusals = staggered(returning, partial(north.ask, {"type": "take"}), round_)
            with south:
                south.ask({"type": "here"})
                taken = refusals == []
                assert taken or refusals == ["not_allowed"]
                assert bool(state_of(game).result) == ('data-phase="over"' in south.table) == taken
                assert LedgerRow.objects.filter(game_id=game.id).count() == 2 * taken


def test_both_resigning_at_once_rates_the_game_once(server):
    game = friends_game()
    with seated(server, game) as sockets:
        refusals = at_once(*(partial(socket.ask, {"type": "resign"}) for socket in sockets))
    assert sorted(refusals) == [[], ["game_over"]]
    assert sorted(player.rating.value for player in players_of(game)) == [1492, 1508]


def test_presence_holds_across_processes_and_the_sweepers_cover_once(server):
    game = friends_game()
    with seated(server, game) as (north, south):
        north.await_text('data-presence="here"')
        with Socket(server.urls[0], game, players_of(game)[1]):
            south.close()
            eventually(lambda: Connection.objects.filter(seat__game=game).count() == 2)
            assert game.seats.get(index=1).away_since is None
        north.await_text('data-presence="away"')
        rewind(game, 30)
        north.await_text('data-presence="gone"')
        eventually(game.log.filter(by="standard/1").exists)
        assert game.log.filter(by="standard/1").count() == 1


def test_killing_both_daphnes_is_nobodys_absence(server):
    game = public_game()
    with seated(server, game):
        for name in ("daphne-1", "daphne-2"):
            server.programs[name].kill()
        # As if they had been down for ten minutes.
        rewind(game, 600)
        Pulse.objects.update(at=F("at") - timedelta(minutes=10))
        Connection.objects.update(seen_at=F("seen_at") - timedelta(minutes=10))
        server.restart("daphne-1", "daphne-2")
    with Socket(server.urls[1], game, players_of(game)[0]) as first_back:
        assert 'data-presence="here"' in first_back.table
        assert first_back.ask({"type": "take"}) == ["not_allowed"]
        assert state_of(game).version == game.version
