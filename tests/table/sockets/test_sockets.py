import asyncio
import json
import random
import re
import threading

import pytest
from autobahn.exception import Disconnected
from channels.db import database_sync_to_async as in_db
from channels.layers import get_channel_layer

from config.routing import sockets
from games.bots.levels import LEVELS
from games.engine.cards import codes
from games.engine.draws import sha256
from games.gamelog.entries import Act, Entry
from games.models import Connection, LogEntry, Seat
from games.play import presence
from games.store import broadcast
from hosting import sweeper
from study.single_hands import solo
from table.sockets.seat import TableConsumer, open_connections
from tests.support.factories import PlayerFactory
from tests.support.hands import random_entry
from tests.support.sockets import PATIENCE, Socket, message_for
from tests.support.stored_games import (
    client_of,
    friends_game,
    play_until,
    players_of,
    seated_friends,
    state_of,
    step,
    submit,
)
from web import db_thread

pytestmark = pytest.mark.django_db(transaction=True)


class Sitting:
    """A stored game, as it stood when the test began."""

    def __init__(self, game):
        self.game, self.state, self.players = game, state_of(game), players_of(game)
        self.decision = {"hand": self.state.decision.hand, "step": self.state.decision.step}

    def socket(self, seat):
        return Socket(self.game, self.players[seat])

    def hand(self, seat):
        return codes(self.state.hands[-1].state.held[seat])

    async def new_entries(self):
        return await LogEntry.objects.filter(game=self.game).acount() - self.state.version


@pytest.fixture
def discarding():
    return Sitting(friends_game())


@pytest.fixture
def playing():
    return Sitting(play_until(friends_game(), "play"))


@pytest.fixture
def committing():
    return Sitting(seated_friends())


def refusals(messages):
    return [message["code"] for message in messages if message["type"] == "refused"]


async def test_a_move_reaches_the_other_seat_unasked(playing):
    [seat] = playing.state.to_move
    card = playing.hand(seat)[0]
    async with playing.socket(seat) as mover, playing.socket(1 - seat) as other:
        await mover.send({"type": "play", "card": card, **playing.decision})
        for socket in (mover, other):
            table = await socket.table(playing.state.version + 1)
            assert f'id="laid-{card}"' in table["parts"]["table"]


async def test_a_double_tap_lays_one_card(playing):
    [seat] = playing.state.to_move
    async with playing.socket(seat) as mover:
        for card in playing.hand(seat)[:2]:
            await mover.send({"type": "play", "card": card, **playing.decision})
        assert refusals(await mover.news()) == ["stale"]
    assert await playing.new_entries() == 1


async def test_one_players_discard_does_not_make_the_others_stale(discarding):
    for seat in (1, 0):
        async with discarding.socket(seat) as socket:
            cards = discarding.hand(seat)[:2]
            await socket.send({"type": "discard", "cards": cards, **discarding.decision})
            assert refusals(await socket.news()) == []
    assert await discarding.new_entries() == 2


async def test_a_repeated_discard_changes_nothing(discarding):
    async with discarding.socket(0) as socket:
        for cards in (discarding.hand(0)[:2], discarding.hand(0)[2:4]):
            await socket.send({"type": "discard", "cards": cards, **discarding.decision})
        assert refusals(await socket.news()) == ["already_discarded"]
    assert await discarding.new_entries() == 1


async def test_bad_input_gets_a_reason_and_the_true_table_and_the_other_seat_nothing(playing):
    [seat] = playing.state.to_move
    mine, theirs = playing.hand(seat)[0], playing.hand(1 - seat)[0]
    good = {"type": "play", "card": mine, **playing.decision}
    bad = [
        (good | {"card": theirs}, "not_in_hand"),
        (good | {"type": "go"}, "must_play"),
        (good | {"type": "ready"}, "wrong_phase"),
        (good | {"type": "discard", "cards": playing.hand(seat)[:2]}, "wrong_phase"),
        ({"type": "rematch"}, "wrong_phase"),
        ({"type": "abort"}, "wrong_phase"),
        (good | {"step": 0}, "stale"),
        (good | {"hand": 10**40}, "stale"),
        (good | {"hand": True}, "malformed"),
        (good | {"step": None}, "malformed"),
        (good | {"card": "5Z"}, "malformed"),
        (good | {"card": {"rank": 5}}, "malformed"),
        (good | {"type": ["play"]}, "malformed"),
        (good | {"type": "hint"}, "not_allowed"),
        (good | {"type": "undo"}, "not_allowed"),
        ({"type": "count", "crib": False, "hand": 1, "total": 3}, "wrong_phase"),
        ({"type": "count", "crib": False, "hand": 1, "total": 30}, "malformed"),
        ({"type": "take"}, "not_allowed"),
        ({"type": "take_over"}, "not_allowed"),
        ({"type": "wait"}, "not_allowed"),
        ({"type": "resume"}, "repeated"),
        ({"type": "say", "phrase": "any words I like"}, "malformed"),
        ({"type": "reseed", "value": "0" * 64}, "malformed"),
        ({"type": "expire"}, "malformed"),
        ({"type": "house", "value": "0" * 64}, "malformed"),
        ({"type": "open", "seed": "<b>", "round": 0}, "malformed"),
        (good | {"padding": "x" * 2000}, "too_long"),
        ("[" * 1000, "malformed"),
        ("not json", "malformed"),
        ("null", "malformed"),
        (b"\xff\x00", "malformed"),
    ]
    async with playing.socket(seat) as sender, playing.socket(1 - seat) as other:
        [before] = await sender.news()  # It shows the other seat arriving.
        for message, code in bad:
            await sender.send(message)
            refusal, table = await sender.news()
            assert refusal["code"] == code, message
            assert refusal["reason"].endswith(".")
            assert table["parts"]["table"] == before["parts"]["table"]
        assert await other.news() == []
    assert await playing.new_entries() == 0


async def test_a_message_cannot_speak_for_the_other_seat(playing):
    [seat] = playing.state.to_move
    async with playing.socket(1 - seat) as other:
        card = playing.hand(seat)[0]
        await other.send({"type": "play", "card": card, "seat": seat, **playing.decision})
        assert refusals(await other.news()) == ["out_of_turn"]


async def test_a_move_after_the_end_says_that_the_game_is_over(playing):
    [seat] = playing.state.to_move
    await in_db(submit)(playing.game, Entry(Act.RESIGN, 1 - seat))
    async with playing.socket(seat) as late:
        await late.send({"type": "play", "card": playing.hand(seat)[0], **playing.decision})
        await late.send({"type": "resign"})
        assert refusals(await late.news()) == ["game_over", "game_over"]


async def test_an_opening_made_against_replaced_commitments_is_refused(committing):
    async with committing.socket(0) as north, committing.socket(1) as south:
        await north.send({"type": "commit", "hash": sha256("n"), "round": 0})
        await south.send({"type": "commit", "hash": sha256("s"), "round": 0})
        await south.send({"type": "recommit", "hash": sha256("t"), "round": 0})
        assert refusals(await south.news()) == []
        await north.send({"type": "open", "seed": "n", "round": 0})
        assert refusals(await north.news()) == ["stale"]


async def test_a_phrase_reaches_both_seats_but_not_a_stream_of_them(playing, time_machine):
    time_machine.move_to(playing.game.moved_at, tick=False)
    async with playing.socket(0) as speaker, playing.socket(1) as listener:
        await speaker.send({"type": "say", "phrase": "hand"})
        while (said := await listener.receive())["type"] != "said":
            pass
        assert (said["seat"], said["words"]) == (0, "Nice hand")
        for _ in range(3):
            await speaker.send({"type": "say", "phrase": "game"})
        assert refusals(await speaker.news()) == ["too_fast"]


def shown_presence(table):
    return re.search(r'data-presence="([\w-]+)"', table["parts"]["table"])[1]


async def test_the_other_seat_sees_at_once_when_the_last_tab_closes(playing):
    async with playing.socket(0) as watcher:
        assert shown_presence(watcher.greeting) == "away"
        async with playing.socket(1):
            assert shown_presence(await watcher.receive()) == "here"
            async with playing.socket(1):
                pass
            assert await watcher.news() == []
        assert shown_presence(await watcher.receive()) == "away"


async def test_a_socket_that_goes_silent_is_asked_and_then_given_up(playing, monkeypatch):
    monkeypatch.setattr("table.sockets.base.ASK_AFTER_SECONDS", 0.01)
    monkeypatch.setattr("table.sockets.base.ANSWER_SECONDS", 0.01)
    async with playing.socket(1) as silent:
        heard = [await silent.line.receive_output(PATIENCE)]
        while heard[-1]["type"] != "websocket.close":
            heard.append(await silent.line.receive_output(PATIENCE))
        assert {"type": "there"} in (silent.greeting, json.loads(heard[0]["text"]))
        assert heard[-1]["code"] == 4408
        assert await Seat.objects.filter(index=1, away_since__isnull=False).aexists()


async def test_a_socket_wrongly_given_up_for_dead_comes_back_at_its_next_heartbeat(playing):
    async with playing.socket(0) as socket:
        await in_db(presence.leave)(playing.game.id, 0, (await Connection.objects.aget()).pk)
        await socket.news()
        assert (await Seat.objects.aget(index=0)).away_since is None


async def test_so_does_one_that_sends_no_heartbeat_and_only_once(playing):
    open_connections.clear()
    async with playing.socket(0) as socket:
        await in_db(presence.leave)(playing.game.id, 0, (await Connection.objects.aget()).pk)
        await socket.receive()
        await asyncio.gather(sweeper.renew_sockets(), sweeper.renew_sockets())
        await socket.receive()
        assert (await Seat.objects.aget(index=0)).away_since is None
        await socket.news()
        assert await Connection.objects.acount() == 1


async def test_a_flood_is_refused_and_cut_off(playing, time_machine):
    time_machine.move_to(playing.game.moved_at, tick=False)
    async with playing.socket(0) as socket:
        for _ in range(150):
            await socket.send({"type": "ping"})
        heard = [await socket.receive() for _ in range(102)]
        assert refusals(heard) == ["too_fast"]
        assert (await socket.line.receive_output(PATIENCE))["type"] == "websocket.close"


async def test_a_lost_broadcast_is_made_good_by_the_heartbeat(discarding, monkeypatch):
    async with discarding.socket(0) as socket:
        monkeypatch.setattr("games.store.broadcast.announce", lambda *_: None)
        await in_db(submit)(discarding.game, Entry(Act.RESIGN, 1))
        [table] = await socket.news()
        assert 'data-phase="over"' in table["parts"]["table"]


async def test_past_hands_and_seeds_are_sent_only_when_they_change(playing):
    entry = random_entry(playing.state, random)
    async with playing.socket(entry.seat) as socket:
        await socket.send(message_for(entry, playing.state))
        assert {"this_hand", "past_hands", "record", "fairness"} < set(socket.greeting["parts"])
        parts = (await socket.receive())["parts"]
        assert set(parts) == {"table", "new_lines"}
        assert parts["new_lines"].count("<li") == 1


async def test_a_page_that_has_the_past_hands_is_not_sent_them_on_a_new_socket(playing):
    async with playing.socket(0) as first:
        mark = re.search(r'data-history="(\w+)"', first.greeting["parts"]["table"])[1]
    for history, is_sent in [(mark, False), ("another", True), ("%ff&&=", True)]:
        path = f"/g/{playing.game.id}/socket?history={history}"
        async with Socket(playing.game, playing.players[0], path=path) as again:
            assert ("past_hands" in again.greeting["parts"]) == is_sent
            assert ("record" in again.greeting["parts"]) == is_sent


async def test_a_socket_that_is_kept_waiting_is_told_so_and_is_not_silent(playing, monkeypatch):
    entry, free = random_entry(playing.state, random), threading.Event()
    monkeypatch.setattr("table.sockets.base.ASK_AFTER_SECONDS", 0.5)
    monkeypatch.setattr("table.sockets.base.BUSY_AT_MOST", 10_000)
    async with playing.socket(entry.seat) as socket:
        monkeypatch.setattr("table.sockets.base.BUSY_EVERY_SECONDS", 0.01)
        jam = asyncio.create_task(db_thread.in_db(free.wait)(PATIENCE))
        await socket.send(message_for(entry, playing.state))
        while (await socket.receive())["type"] != "busy":
            pass
        heard = [await socket.receive() for _ in range(80)]  # Long enough to be asked, if silent.
        free.set()
        assert heard == [{"type": "busy"}] * 80
        await socket.table(playing.state.version + 1)
        await jam


async def test_a_socket_whose_page_gave_up_waiting_is_never_seated(playing, monkeypatch):
    cleared = asyncio.Event()

    class Jammed(db_thread.Lane):
        async def run(self, *work):
            await cleared.wait()
            return await super().run(*work)

    monkeypatch.setattr("table.sockets.seat.ARRIVING", Jammed(width=1))
    monkeypatch.setattr(presence, "arrive", lambda *_: pytest.fail("It was seated."))
    socket = playing.socket(0)
    assert await socket.is_let_in()
    await socket.line.send_input({"type": "websocket.disconnect", "code": 1006})
    await socket.line.receive_nothing()
    cleared.set()
    await socket.line.wait(PATIENCE)
    assert not open_connections


async def test_a_socket_that_waits_too_long_for_redis_is_closed_as_for_an_outage(
    playing, monkeypatch
):
    monkeypatch.setattr("web.groups.PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(get_channel_layer(), "new_channel", asyncio.Event().wait)
    socket = playing.socket(0)
    assert await socket.is_let_in()
    assert (await socket.line.receive_output(PATIENCE))["code"] == 4503


async def test_a_page_lets_moves_pass_but_does_not_wait_for_ever(monkeypatch):
    lane, free = db_thread.Lane(width=1), threading.Event()
    move = asyncio.create_task(lane.run(free.wait, PATIENCE))
    await asyncio.sleep(0)
    await lane.let_pass()
    assert not move.done()
    monkeypatch.setattr(db_thread, "GIVE_WAY_SECONDS", PATIENCE)
    asyncio.get_running_loop().call_later(0.02, free.set)
    await lane.let_pass()
    assert move.done()


async def test_a_crowd_in_one_lane_holds_up_neither_another_lane_nor_the_sweeper():
    crowded, other, done = db_thread.Lane(width=1), db_thread.Lane(width=1), []
    crowd = [crowded.run(done.append, "crowd") for _ in range(20)]
    sweeping = db_thread.in_db(done.append)("sweeper")
    await asyncio.gather(*crowd, other.run(done.append, "other"), sweeping)
    assert done[:3] == ["crowd", "other", "sweeper"]


@pytest.mark.parametrize(
    "origin", ["http://elsewhere.test", "http://testserver:81", "http://testserver.x", "null", None]
)
async def test_a_socket_from_another_origin_is_refused(playing, origin):
    assert not await Socket(playing.game, playing.players[0], origin).is_let_in()


async def test_a_socket_for_a_seat_that_is_not_held_is_refused(playing):
    stranger = await in_db(PlayerFactory)()
    assert not await Socket(playing.game, stranger).is_let_in()
    assert not await Socket(playing.game, None).is_let_in()
    for path in (f"/g/{'a' * 20}/socket", "/elsewhere"):
        assert not await Socket(playing.game, playing.players[0], path=path).is_let_in()


async def test_a_socket_whose_game_is_deleted_is_closed(playing):
    async with playing.socket(0) as socket:
        await playing.game.adelete()
        await socket.send({"type": "ping"})
        assert (await socket.line.receive_output(PATIENCE))["type"] == "websocket.close"


async def test_a_socket_that_closes_as_it_is_written_to_still_leaves(playing, monkeypatch):
    async def closing(*_):
        raise Disconnected("Attempt to send on a closed protocol")

    async def with_a_line_that_closes(scope, receive, send):
        await sockets(scope, receive, lambda event: (closing if is_closing else send)(event))

    is_closing, socket = False, playing.socket(0)
    socket.line.application = with_a_line_that_closes
    async with socket:
        is_closing = True
        await socket.send({"type": "ping"})
    assert not await Connection.objects.aexists()


async def test_a_socket_that_closes_as_a_broadcast_comes_leaves_no_channel_behind(
    playing, monkeypatch
):
    layer, leave = get_channel_layer(), TableConsumer.disconnect

    async def leave_amid_news(consumer, code):
        for _ in range(2):
            await layer.send(consumer.channel_name, {"type": "game.changed", "revision": 0})
        await leave(consumer, code)
        await asyncio.sleep(0.2)

    monkeypatch.setattr(TableConsumer, "disconnect", leave_amid_news)
    before = set(layer.channels)
    async with playing.socket(0):
        pass
    assert set(layer.channels) <= before


async def test_a_socket_that_misses_a_broadcast_catches_up_unasked(monkeypatch):
    game = await in_db(friends_game)()
    async with Socket(game, (await in_db(players_of)(game))[0]) as socket:
        monkeypatch.setattr(broadcast, "announce", lambda *_: None)
        await in_db(step)(game)
        await sweeper.renew_sockets()
        assert (await socket.receive())["version"] == game.version


async def test_a_new_name_reaches_the_other_seat_at_once(discarding):
    async with discarding.socket(1) as other:
        await in_db(client_of(discarding.players[0]).post)("/settings/name", {"name": "Renamed"})
        while "Renamed" not in json.dumps(await other.receive()):
            pass
        assert await discarding.new_entries() == 0


@pytest.mark.parametrize("kind", ["friends", "practice"])
async def test_a_deleted_players_socket_is_closed_for_good(kind):
    me = await in_db(PlayerFactory)()
    game = await in_db(friends_game if kind == "friends" else practice_hand)(me)
    async with Socket(game, me) as socket:
        await in_db(client_of(me).post)("/me/delete")
        while (frame := await socket.line.receive_output(PATIENCE))["type"] != "websocket.close":
            pass
    assert frame["code"] == 4403
    assert (await in_db(client_of(me).head)(f"/g/{game.id}/seat")).status_code == 403


def practice_hand(player):
    return solo.begin(player, solo.Solo(LEVELS["easy"], "seed"))
