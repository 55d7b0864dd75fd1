from datetime import timedelta

import pytest

from games import tasks
from games.engine.draws import sha256
from games.gamelog.entries import Act
from games.lobby import queue, rooms
from games.models import Game
from games.store import loading
from ratings.models import LedgerRow
from tests.support.factories import PlayerFactory
from tests.support.live import Live
from tests.support.stored_games import client_of, players_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def waiting(*, here):
    """Someone who searched, and whose page loaded; they may have gone since."""
    live = Live(queue.search(PlayerFactory()))
    live.arrive(0)
    if not here:
        live.leave(0)
    return live


def in_the_queue():
    return Game.objects.filter(public=True, phase="waiting").order_by("queued_at")


def test_two_searches_make_one_rated_public_game_and_a_third_waits():
    first, second, third = (queue.search(PlayerFactory()) for _ in range(3))
    assert first == second != third
    assert second.public
    assert second.rated
    assert second.phase == "committing"


def test_searching_again_never_pairs_you_with_yourself():
    me = PlayerFactory()
    assert queue.search(me) == queue.search(me)
    assert Game.objects.get().seats.count() == 1


def test_a_search_never_enters_a_private_room():
    room = Live(rooms.open_room(PlayerFactory()))
    room.arrive(0)
    assert queue.search(PlayerFactory()) != room.game


def test_it_pairs_with_whoever_has_waited_longest_and_is_still_there(clock):
    gone, first, second = (clock.jump(1) or waiting(here=False) for _ in range(3))
    second.arrive(0)
    first.arrive(0)
    assert [queue.search(PlayerFactory()) for _ in range(2)] == [first.game, second.game]
    assert queue.search(PlayerFactory()) != gone.game


def test_someone_whose_page_never_loaded_is_passed_over(clock):
    never = queue.search(PlayerFactory())
    clock.run(11)
    assert queue.search(PlayerFactory()) != never


def test_two_who_are_both_waiting_after_one_comes_back_are_paired():
    back, other = waiting(here=False), waiting(here=True)
    back.arrive(0)
    queue.look_again(loading.load(back.game.id))
    assert players_of(other.game)[1] == players_of(back.game)[0]
    assert f'id="next-game" href="/g/{other.game.id}"' in back.page(0)


def test_a_search_can_be_cancelled_or_swapped_for_the_computer():
    for choice, games in (({}, 0), ({"computer": "1"}, 1)):
        me = PlayerFactory()
        search = queue.search(me)
        client_of(me).post(f"/g/{search.id}/cancel", choice)
        assert me.seats.exclude(game__phase="over").filter(game__public=False).count() == games
        assert not in_the_queue().exists()


def test_cancelling_too_late_leads_to_the_game_and_nobody_else_can_cancel():
    live = Live.paired()
    address = live.game.get_absolute_url()
    assert client_of(players_of(live.game)[0]).post(f"{address}/cancel").url == address
    assert client_of(PlayerFactory()).post(f"{address}/cancel").status_code == 404
    assert live.state.phase == "committing"


def test_seeds_not_open_in_twenty_seconds_abort_and_send_the_stayer_to_the_front(clock):
    earlier = waiting(here=False)
    live = Live.paired().seated()
    live.ask(Act.COMMIT, 1, sha256("mine"))
    clock.run(19)
    assert live.state.result is None
    clock.run(1)
    assert live.state.result.reason == "aborted"
    assert ['id="next-game"' in live.page(seat) for seat in (0, 1)] == [False, True]
    assert not LedgerRow.objects.exists()

    assert "first in the queue" in Live(in_the_queue().first()).page(0)
    earlier.arrive(0)
    assert players_of(queue.search(PlayerFactory()))[0] == players_of(live.game)[1]


def test_whoever_withholds_their_opening_is_not_the_one_who_stayed(clock):
    live = Live.paired().seated()
    for seat in (0, 1):
        live.ask(Act.COMMIT, seat, sha256(f"s{seat}"))
    live.ask(Act.OPEN, 1, "s1")
    clock.run(20)
    assert players_of(in_the_queue().get()) == players_of(live.game)[1:]


def test_calling_off_before_the_cut_sends_the_other_player_straight_to_someone_waiting():
    live = Live.paired().seated()
    other = waiting(here=True)
    live.ask(Act.ABORT, 0)
    assert players_of(other.game)[1] == players_of(live.game)[1]


def test_a_rematch_that_never_starts_puts_nobody_in_the_queue(clock):
    live = Live.public()
    for act, seat in ((Act.RESIGN, 0), (Act.REMATCH, 0), (Act.REMATCH, 1)):
        live.ask(act, seat)
    rematch = Live(Game.objects.get(phase="committing"))
    rematch.arrive(1)
    rematch.ask(Act.COMMIT, 1, sha256("mine"))
    clock.run(20)
    assert rematch.state.result.reason == "aborted"
    assert not in_the_queue().exists()


def test_once_the_cut_is_shown_resigning_is_a_rated_loss():
    live = Live.public()
    live.ask(Act.RESIGN, 0)
    assert [player.rating.value for player in players_of(live.game)] == [1492, 1508]


def test_an_abandoned_search_expires_and_is_cleaned_up_but_games_are_kept(clock):
    abandoned = waiting(here=False)
    played = Live.public()
    played.leave(0)
    played.leave(1)
    clock.run(minutes=10)
    assert abandoned.state.result.reason == played.state.result.reason == "expired"
    clock.jump(timedelta(days=1).total_seconds() + 1)
    tasks.clean_up()
    tasks.clean_up()
    assert list(Game.objects.all()) == [played.game]
