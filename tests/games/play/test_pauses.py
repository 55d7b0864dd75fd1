import pytest

from games.controls import Control
from games.gamelog.entries import Act
from games.gamelog.errors import NotAllowed, Paused, Repeated
from games.lobby import rooms
from games.models import Game
from games.play import moves
from tests.support.factories import PlayerFactory
from tests.support.live import Live
from tests.support.stored_games import step

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


@pytest.fixture
def paused():
    live = Live.private()
    live.ask(Act.PAUSE, 0)
    live.ask(Act.PAUSE, 1)
    assert live.state.paused
    return live


def test_in_a_rated_game_a_pause_is_only_an_offer():
    live = Live.private()
    live.ask(Act.PAUSE, 0)
    assert not live.state.paused
    assert "The game goes on until" in live.banner(0)
    assert "Press Pause to agree" in live.banner(1)
    with pytest.raises(Repeated):
        live.ask(Act.PAUSE, 0)


def test_a_player_counting_their_own_hand_is_asked_to_press_pause_only_once_they_can():
    live = Live.private(PlayerFactory(), counter := PlayerFactory(self_count=True))
    live.play_until("show")
    live.ask(Act.PAUSE, 0)
    assert 'data-send="pause" disabled' in live.page(1)
    assert "would like a pause. Finish your count first." in live.banner(1)

    for crib in (False, True)[: 1 + (counter.hand_records.get().crib is not None)]:
        moves.count_own(live.game.id, 1, moves.OwnCount(1, 0, crib))
    assert 'data-send="pause">' in live.page(1)
    assert "Press Pause to agree" in live.banner(1)


def test_whoever_offers_a_pause_and_leaves_can_lose_the_game(clock):
    live = Live.private()
    live.ask(Act.PAUSE, 0)
    live.leave(0)
    clock.run(minutes=2)
    live.ask(Act.TAKE, 1)
    assert "(+8.0)" in live.page(1)


@pytest.mark.parametrize("lapses", ["withdrawn", "next deal"])
def test_an_offer_can_be_withdrawn_and_lapses_at_the_next_deal(lapses):
    live = Live.private()
    live.ask(Act.PAUSE, 0)
    if lapses == "withdrawn":
        live.wish(Control.PLAY_ON, 0)
    else:
        live.play_until("show")
        live.play_until("discard")
    live.ask(Act.PAUSE, 1)
    assert not live.state.paused


def test_one_press_pauses_an_unrated_game():
    room = rooms.open_room(PlayerFactory(), rated=False).room
    live = Live(rooms.take_seat(room.code, PlayerFactory())).seated().dealt()
    live.ask(Act.PAUSE, 0)
    assert live.state.paused


def test_one_press_pauses_for_a_friend_who_is_away_but_not_during_their_reload(clock):
    live = Live.private()
    live.leave(1)
    with pytest.raises(NotAllowed, match="only be reloading"):
        live.ask(Act.PAUSE, 0)
    assert 'data-send="pause" disabled' in live.page(0)
    drawn = Game.objects.get().revision
    clock.run(10)
    assert Game.objects.get().revision > drawn
    live.ask(Act.PAUSE, 0)
    assert live.state.paused


def test_a_paused_game_has_no_moves_cover_claim_or_resuming_alone(paused, clock):
    paused.leave(1)
    clock.run(days=2)
    assert paused.by_house_bot(1) == 0
    for act in (Act.TAKE, Act.RESUME):
        with pytest.raises(NotAllowed):
            paused.ask(act, 0)
    with pytest.raises(Paused):
        step(paused.game)


@pytest.mark.parametrize("away_for", [2, 13, 3600])
def test_only_a_press_ends_a_pause(paused, clock, away_for):
    paused.leave(1)
    clock.run(away_for)
    paused.arrive(1)
    clock.run(hours=1)
    assert paused.state.paused
    paused.ask(Act.RESUME, 1)
    assert not paused.state.paused


def test_a_game_is_never_taken_from_someone_who_last_saw_it_paused(paused, clock):
    paused.ask(Act.RESUME, 1)
    for _ in range(2):  # Their page stays open a while, and wakes again, with nobody at it.
        clock.run(60)
        paused.leave(0)
        clock.run(hours=1)
        assert paused.by_house_bot(0) == 0
        assert "They last saw it paused." in paused.banner(1)
        with pytest.raises(NotAllowed):
            paused.ask(Act.TAKE, 1)
        paused.arrive(0)

    paused.wish(Control.HERE, 0)
    paused.leave(0)
    clock.run(minutes=2)
    paused.ask(Act.TAKE, 1)
    assert paused.state.result.winner == 1


def test_a_paused_game_expires_after_fourteen_days(paused, clock):
    clock.run(days=13, hours=23)
    assert paused.state.result is None
    clock.run(hours=1)
    assert paused.state.result.reason == "expired"
