"""A page that reconnects is sent no table if it has the right one, and never keeps a wrong one."""

import asyncio
import random
import threading

import pytest
from channels.db import database_sync_to_async as in_db

from accounts_anon.identity import sign_out_others
from games.gamelog.entries import Act, Entry
from games.models import Connection, Seat
from games.store import loading, redrawing
from hosting import sweeper
from table.sockets.seat import open_connections
from tests.support.hands import random_entry
from tests.support.sockets import PATIENCE, Socket, message_for
from tests.support.stored_games import friends_game, play_until, players_of, state_of, step, submit
from web import db_thread

pytestmark = pytest.mark.django_db(transaction=True)


class Dropped:
    """The page of whoever is to play, whose server has died with its connection standing."""

    def __init__(self, game):
        self.game, self.state = game, state_of(game)
        [self.seat] = self.state.to_move
        self.players = players_of(game)

    async def ticket(self, seat=None):
        socket = Socket(self.game, self.players[self.seat if seat is None else seat])
        assert await socket.is_let_in()
        greeting, *later = [await socket.receive(), *await socket.news()]
        await socket.lose_its_server()
        return [greeting, *later][-1]["ticket"]

    def socket(self, ticket):
        address = f"/g/{self.game.id}/socket?ticket={ticket}"
        return Socket(self.game, self.players[self.seat], path=address)

    async def connections(self):
        return {each.pk async for each in Connection.objects.filter(seat__index=self.seat)}


@pytest.fixture
def page():
    return Dropped(play_until(friends_game(), "play"))


async def test_it_resumes_with_nothing_loaded_and_one_connection_in_place_of_another(
    page, monkeypatch
):
    ticket, old = await page.ticket(), await page.connections()
    monkeypatch.setattr(loading, "state_of", lambda _: pytest.fail("The game was rebuilt."))
    async with page.socket(ticket) as socket:
        await sweeper.renew_sockets()
        assert (socket.greeting["type"], await socket.news()) == ("resumed", [])
        [new] = await page.connections()
        assert new not in old
        assert list(open_connections) == [new]
        monkeypatch.undo()
    assert (await Seat.objects.aget(game=page.game, index=page.seat)).away_since


async def test_a_resumed_page_can_move_and_is_then_sent_its_whole_hand(page):
    async with page.socket(await page.ticket()) as socket:
        await socket.send(message_for(random_entry(page.state, random), page.state))
        drawn = await socket.table(page.state.version + 1)
        assert {"table", "this_hand", "fairness"} <= drawn["parts"].keys()


async def test_a_resumed_page_hears_of_the_next_move(page):
    async with page.socket(await page.ticket()) as socket:
        await in_db(step)(page.game)
        assert (await socket.receive())["version"] == page.state.version + 1


async def test_a_ticket_is_good_once_and_the_next_is_good_too(page):
    first = await page.ticket()
    async with page.socket(first) as one, page.socket(first) as again:
        assert again.greeting["type"] == "table"
        async with page.socket(one.greeting["ticket"]) as two:
            assert two.greeting["type"] == "resumed"


async def test_a_page_that_missed_a_move_is_sent_the_table(page):
    ticket = await page.ticket()
    await in_db(step)(page.game)
    async with page.socket(ticket) as socket:
        assert (socket.greeting["type"], socket.greeting["version"]) == (
            "table",
            page.state.version + 1,
        )


async def test_a_page_that_missed_a_change_outside_the_log_catches_up_unasked(page):
    ticket = await page.ticket()
    other = page.players[1 - page.seat]
    other.name = "Renamed Meanwhile"
    await other.asave()
    await in_db(redrawing.redraw)(page.game.id)
    async with page.socket(ticket) as socket:
        assert "Renamed Meanwhile" in (await socket.receive())["parts"]["table"]


async def test_a_page_whose_seat_was_given_up_sits_down_afresh(page):
    async with Socket(page.game, page.players[page.seat]) as before:
        ticket = before.greeting["ticket"]
    async with page.socket(ticket) as socket:
        assert socket.greeting["type"] == "table"
        assert not (await Seat.objects.aget(game=page.game, index=page.seat)).away_since


async def test_a_finished_game_is_not_resumed_as_its_player_must_be_seen_to_have_the_end(page):
    await in_db(submit)(page.game, Entry(Act.RESIGN, page.seat))
    async with page.socket(await page.ticket()) as socket:
        assert socket.greeting["type"] == "table"


async def test_another_seats_ticket_takes_nothing_from_it(page):
    theirs = await page.ticket(seat=1 - page.seat)
    async with page.socket(theirs) as socket:
        assert socket.greeting["type"] == "table"
        assert await Connection.objects.filter(seat__index=1 - page.seat).acount() == 1


async def test_a_ticket_lets_in_no_browser_that_has_been_signed_out(page):
    ticket = await page.ticket()
    socket = page.socket(ticket)
    await in_db(sign_out_others)(page.players[page.seat], "another browser")
    assert not await socket.is_let_in()


@pytest.mark.parametrize("ticket", ["1.2", "-1.2.3", "9" * 40 + ".1.1", "1.9999999999.1", "%00"])
async def test_a_garbled_ticket_is_as_good_as_none(page, ticket):
    async with page.socket(ticket) as socket:
        assert socket.greeting["type"] == "table"


async def test_a_revision_from_the_future_does_not_deafen_it(page):
    connection, version, _ = (await page.ticket()).split(".")
    async with page.socket(f"{connection}.{version}.999999") as socket:
        await in_db(step)(page.game)
        assert (await socket.receive())["version"] == page.state.version + 1


async def test_only_a_crowd_is_waited_for_and_not_for_ever(monkeypatch):
    lane, free, crowd = db_thread.Lane(width=1), threading.Event(), []

    async def join(how_many):
        crowd.extend(asyncio.create_task(lane.run(free.wait, PATIENCE)) for _ in range(how_many))
        await asyncio.sleep(0)

    monkeypatch.setattr(db_thread, "LULL_AWAITED_SECONDS", 2 * PATIENCE)
    await join(db_thread.CROWD - 1)
    await lane.lull()
    await join(1)
    with monkeypatch.context() as patch:
        patch.setattr(db_thread, "LULL_AWAITED_SECONDS", 0.01)
        await asyncio.gather(lane.lull(), lane.lull())
    assert not crowd[0].done()
    asyncio.get_running_loop().call_later(0.02, free.set)
    await lane.lull()
    assert crowd[0].done()
    await asyncio.gather(*crowd)
