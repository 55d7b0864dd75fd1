import re

import pytest

from games.controls import Control
from games.engine.draws import sha256
from games.engine.errors import Refusal
from games.gamelog.entries import Act, Why
from games.lobby import rooms
from games.models import Game
from games.store import deadlines
from ratings.models import LedgerRow
from tests.support.factories import PlayerFactory
from tests.support.live import Live
from tests.support.slow import Slow
from tests.support.stored_games import (
    client_of,
    computer_game,
    players_of,
    room_of,
    seed_of,
    set_up,
    step,
)
from verifier.receipts.verify import verify

pytestmark = pytest.mark.django_db


def test_two_who_are_never_there_together_finish_an_unrated_game_that_verifies(clock):
    slow = Slow.room("short")
    while not slow.state.result:
        clock.run(days=2)
        slow.look_in(slow.awaited[0])
    assert slow.state.result.reason == "61"
    assert not slow.game.log.exclude(by="").exists()
    assert not LedgerRow.objects.exists()
    assert "Unrated, like every slow game." in slow.page(0)
    paper = client_of(players_of(slow.game)[0]).get(f"/g/{slow.game.id}/receipt.json")
    assert verify(paper.json()).failures == []


@pytest.mark.parametrize("form", ["standard", "five-card", "three-handed", "partners"])
def test_nobody_is_asked_for_a_go_or_kept_waiting_for_the_next_deal(form):
    slow = Slow.room(form).dealt()
    while len(slow.state.hands) == 1:
        step(slow.game)
        assert slow.state.phase != "show"
        assert 'data-act="go"' not in slow.page(slow.state.to_move[0])
    assert slow.awaited == sorted(slow.state.to_move)


def test_the_computer_plays_its_seat_with_nobody_there(clock):
    slow = Slow.room("three-handed", people=2)
    client_of(players_of(slow.game)[0]).post(f"/g/{slow.game.id}/arrange", {"fill": ""})
    while len(slow.state.hands) < 2:
        clock.run(minutes=1)
        slow.look_in(slow.awaited[0])
    assert slow.state.hands[0].is_counted


def test_a_count_stays_on_each_screen_until_that_player_has_seen_it():
    slow = Slow.room().dealt()
    while len(slow.state.hands) == 1:
        step(slow.game)
    slow.look_in(0)
    assert 'id="counts"' not in slow.page(0)
    waiting = slow.page(1)
    assert 'id="counts"' in waiting
    assert "Your turn" in slow.lobby(1)
    slow.do_the_next_thing(1)
    assert 'id="send-to-crib"' in slow.page(1)


def test_a_count_that_is_unread_outlasts_the_others_resignation():
    slow = Slow.room().dealt()
    while len(slow.state.hands) == 1:
        step(slow.game)
    slow.look_in(0)
    slow.ask(Act.RESIGN, 0)
    assert 'id="counts"' not in slow.page(0)
    assert re.search(
        'data-phase="over".*data-hand="1".*id="result".*id="counts"', slow.page(1), re.S
    )


def test_whoever_comes_back_is_shown_what_happened_since_their_move():
    slow = Slow.room().dealt()
    slow.go_on_until(lambda: slow.game.log.filter(act=Act.PLAY).count() >= 2)
    mine, theirs = slow.game.log.filter(act=Act.PLAY).order_by("number")
    since = re.search(r'id="since">(.*?)</div>', slow.page(mine.seat))[1]
    assert re.findall(r'data-card="(..)"', since) == [theirs.value]
    slow.arrive(mine.seat)
    assert 'id="since"' in slow.page(mine.seat)


def test_the_host_commits_alone_and_opens_on_their_next_visit():
    slow = Slow(rooms.open_room(PlayerFactory(), set_up=set_up("standard", slow=True)))
    slow.ask(Act.COMMIT, 0, sha256(seed_of(slow.game, 0)))
    with pytest.raises(Refusal):
        slow.ask(Act.OPEN, 0, seed_of(slow.game, 0))
    rooms.take_seat(slow.game.room.code, PlayerFactory())
    assert slow.awaited == [1]
    slow.look_in(1)
    assert slow.awaited == [0]
    assert "to look in" in slow.page(1)
    slow.look_in(0)
    assert slow.state.hands


def test_a_live_rooms_host_commits_only_once_it_is_full():
    with pytest.raises(Refusal):
        Live(rooms.open_room(PlayerFactory())).ask(Act.COMMIT, 0, sha256("seed"))


def test_a_lost_seed_starts_afresh_in_the_same_room_and_shows_the_old_master():
    slow = Slow.room()
    slow.look_in(0)
    slow.look_in(1)
    slow.ask(Act.ABORT, 0, Why.AFRESH)
    slow.game.refresh_from_db()
    assert slow.state.commitments[0].master in slow.page(1)
    fresh = Slow(slow.game.sequel)
    assert fresh.game.room == slow.game.room
    assert fresh.awaited == [0, 1]
    assert slow.state.commitments[0].master in fresh.page(1)
    assert fresh.dealt().game.format == "slow"


def test_it_has_no_deadline_but_its_expiry_after_30_days(clock):
    slow = Slow.room().dealt()
    assert (deadlines.next_due() - Game.objects.get().moved_at).days == 30
    clock.run(days=29, hours=23)
    assert not slow.state.result
    for act in (Act.TAKE, Act.PAUSE):
        with pytest.raises(Refusal):
            slow.ask(act, 0)
    clock.run(hours=2)
    assert "Nobody moved for 30 days." in slow.page(0)
    assert slow.awaited == []


def test_muggins_is_refused_with_the_reason(client):
    answer = client.post("/new", {"slow": 1, "muggins": 1, "room": ""})
    assert "A slow game has no muggins." in answer.text
    assert not Game.objects.exists()


@pytest.mark.parametrize(("path", "more"), [("/rooms", {}), ("/new", {"room": ""})])
def test_the_lobby_and_the_set_up_page_each_open_a_slow_room(client, path, more):
    client.post(path, {"slow": "on"} | more)
    game = Game.objects.get()
    assert game.format == "slow"
    assert not game.rated


def test_friends_who_both_agree_finish_a_live_game_slowly_and_unrated(clock):
    live = Live.private()
    live.wish(Control.SLOW, 0)
    assert "would like to finish it slowly" in live.banner(1)
    assert Game.objects.get().rated
    live.wish(Control.SLOW, 1)
    live.leave(0)
    clock.run(days=3)
    assert live.by_house_bot(0) == 0
    live.ask(Act.RESIGN, 1)
    assert not LedgerRow.objects.exists()


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize("away", [0, 1], ids=["asker", "friend"])
def test_an_offer_to_finish_slowly_shows_while_either_is_away(away, paused):
    live = Live.private()
    for seat in (0, 1) * paused:
        live.ask(Act.PAUSE, seat)
    live.wish(Control.SLOW, 0)
    live.leave(away)
    assert ('data-send="slow"', 'data-send="play_on"')[away] in live.banner(1 - away)


def test_whoever_comes_back_to_an_ending_is_shown_what_led_to_it():
    slow = Slow.room().dealt()
    slow.go_on_until(lambda: slow.game.log.filter(act=Act.PLAY).count() >= 2)
    mine, theirs = slow.game.log.filter(act=Act.PLAY).order_by("number")
    slow.ask(Act.RESIGN, theirs.seat)
    assert 'id="since"' in slow.page(mine.seat)


def test_an_offer_that_is_withdrawn_binds_nobody():
    live = Live.private()
    live.wish(Control.SLOW, 0)
    live.wish(Control.PLAY_ON, 0)
    live.wish(Control.SLOW, 1)
    assert Game.objects.get().format == "friends"


@pytest.mark.parametrize(
    "start",
    [Live.public, lambda: Live(room_of("standard+muggins")).dealt(), lambda: Live(computer_game())],
    ids=["strangers", "muggins", "computer"],
)
def test_no_other_game_can_become_slow(start):
    with pytest.raises(Refusal):
        start().wish(Control.SLOW, 0)


def test_each_friend_is_told_what_leaving_a_live_game_costs(client):
    room = rooms.open_room(PlayerFactory()).room
    warning = "if you leave, the computer plays for you, and after"
    assert warning in client.get(room.get_absolute_url()).text
    live = Live(rooms.take_seat(room.code, PlayerFactory())).seated().dealt()
    assert warning in live.banner(0)
    assert warning in live.banner(1)


def test_your_games_leads_with_those_that_wait_for_you(clock):
    me = PlayerFactory()

    def begun():
        clock.jump(60)
        room = rooms.open_room(me, set_up=set_up("standard", slow=True)).room
        return Slow(rooms.take_seat(room.code, PlayerFactory()))

    mine, theirs = begun(), begun()
    theirs.look_in(0)
    for path in ("/", "/your-games"):
        page = client_of(me).get(path).text
        assert page.index(mine.game.id) < page.index("Your turn") < page.index(theirs.game.id)
        assert 'data-turns-waiting="1"' in page


def test_a_lobby_left_open_is_loaded_again_for_a_game_that_ended():
    slow = Slow.room().dealt()
    slow.ask(Act.RESIGN, 0)
    assert client_of(players_of(slow.game)[1]).get("/your-games")["HX-Refresh"] == "true"
    assert "While you were away" in slow.lobby(1)
