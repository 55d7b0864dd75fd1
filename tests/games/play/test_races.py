import random
import time
from datetime import timedelta
from functools import partial
from itertools import permutations

import pytest
from django.db import transaction
from django.utils import timezone

from accounts_anon import handover
from games import tasks
from games.engine.moves import Play
from games.gamelog.acts import rebuild
from games.gamelog.entries import Act, Entry, entry_for
from games.gamelog.errors import Stale
from games.lobby import queue, rooms
from games.models import Game, Pulse
from games.play import chores, moves, outages
from games.store import loading
from ratings import ledger
from ratings.models import Rating
from tests.support.factories import PlayerFactory
from tests.support.hands import NEW_GAME, random_move
from tests.support.live import Live
from tests.support.races import at_once
from tests.support.stored_games import computer_game, friends_game, play_until, state_of, submit

pytestmark = pytest.mark.django_db(transaction=True)


def submitting(game, entry):
    request = moves.Request(entry, state_of(game).decision)

    def submit():
        moves.submit(game.id, request)

    return submit


def test_both_discards_at_once_both_stand():
    game = friends_game()
    state = state_of(game).hands[-1].state
    discards = [entry_for(random_move(state, seat, random)) for seat in (0, 1)]
    assert at_once(*(submitting(game, entry) for entry in discards)) == [None, None]
    assert state_of(game).phase == "play"


def test_of_four_cards_at_once_one_is_laid():
    game = play_until(friends_game(), "play")
    state = state_of(game).hands[-1].state
    plays = [entry_for(Play(state.turn, card)) for card in state.held[state.turn]]
    results = at_once(*(submitting(game, entry) for entry in plays))
    assert sum(isinstance(result, Stale) for result in results) == 3
    assert state_of(game).version == game.version + 1


def test_of_five_friends_at_once_one_is_seated():
    game = rooms.open_room(PlayerFactory())
    results = at_once(
        *(partial(rooms.take_seat, game.room.code, PlayerFactory()) for _ in range(5))
    )
    assert sum(isinstance(result, rooms.TableFull) for result in results) == 4
    assert game.seats.count() == 2


def test_two_rematch_presses_at_once_start_one_game():
    game = friends_game()
    submit(game, Entry(Act.RESIGN, 0))
    assert at_once(*(submitting(game, Entry(Act.REMATCH, seat)) for seat in (0, 1))) == [None] * 2
    assert Game.objects.count() == 2


def test_a_move_that_is_rolled_back_is_not_remembered():
    game = friends_game()
    with transaction.atomic():
        submit(game, Entry(Act.RESIGN, 0))
        state_of(game)
        transaction.set_rollback(True)
    submit(game, Entry(Act.RESIGN, 1))
    assert state_of(game).result.winner == 0


def test_the_stored_log_rebuilds_the_game():
    game = play_until(friends_game(), "over")
    assert rebuild(NEW_GAME, (row.entry for row in game.log.all())) == state_of(game)


def test_thirty_searches_at_once_make_fifteen_games():
    results = at_once(*(partial(queue.search, PlayerFactory()) for _ in range(30)))
    assert all(isinstance(result, Game) for result in results)
    assert [game.seats.count() for game in Game.objects.all()] == [2] * 15


def test_games_that_end_together_and_share_players_rebuild_to_the_same_ratings():
    players = PlayerFactory.create_batch(4)
    games = [friends_game(*pair) for pair in permutations(players, 2)]
    assert at_once(*(submitting(game, Entry(Act.RESIGN, 0)) for game in games)) == [None] * 12
    assert list(Rating.objects.values_list("games", "opponents")) == [(6, 3)] * 4
    assert ledger.rebuild() == (4, 0)


def test_two_sweepers_and_a_worker_at_once_make_one_move():
    game = computer_game(level="hard")
    at_once(*[partial(chores.do_next, game.id)] * 2, partial(tasks.take_turn, game.id))
    assert state_of(game).version == game.version + 1


def test_of_two_browsers_that_accept_a_handover_at_once_one_gets_it():
    player = PlayerFactory()
    results = at_once(*[partial(handover.accept, handover.offer(player))] * 2)
    assert sorted(results, key=bool) == [None, player]


def slowly(monkeypatch, module, name):
    """Hold up a step, so that the other side of a race gets well under way first."""
    step = getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: (time.sleep(0.3), step(*given))[1])


def test_recovering_from_an_outage_does_not_deadlock_with_a_player_leaving(monkeypatch):
    live = Live.private()
    Pulse.objects.create(pk=1, at=timezone.now() - timedelta(minutes=1))
    slowly(monkeypatch, loading, "table_of")
    recover = lambda: (time.sleep(0.1), outages.renew([]))[1]  # noqa: E731
    assert at_once(partial(live.leave, 0), recover) == [None, {}]


def test_looking_again_does_not_deadlock_with_the_game_being_joined_and_called_off(monkeypatch):
    live = Live(queue.search(PlayerFactory()))
    live.arrive(0)
    guest, one_at_a_time = PlayerFactory(), queue.one_at_a_time
    waits = iter([0.5, 0, 0.9])  # to look again; to search; to send the host back
    monkeypatch.setattr(
        queue, "one_at_a_time", lambda: (time.sleep(next(waits)), one_at_a_time())[1]
    )

    def join_and_call_off():
        time.sleep(0.1)
        queue.search(guest)
        live.ask(Act.ABORT, 1)

    table = loading.load(live.game.id)
    assert at_once(partial(queue.look_again, table), join_and_call_off) == [table, None]


def test_six_rooms_joined_at_once_by_one_pair_make_five_rated_games():
    host, guest = PlayerFactory.create_batch(2)
    codes = [rooms.open_room(host).room.code for _ in range(6)]
    games = at_once(*(partial(rooms.take_seat, code, guest) for code in codes))
    assert sum(game.counts for game in games) == 5
