"""A watcher who reconnects is counted once, and never keeps a wrong table."""

from urllib.parse import quote

import pytest
from channels.db import database_sync_to_async as in_db

from games.controls import Control
from games.models import Game, Watcher
from games.play import moves
from games.store import loading, redrawing
from table import watchers
from table.sockets.tickets import Ticket
from tests.support.sockets import PATIENCE, Socket, watcher_of
from tests.support.stored_games import friends_game, play_until, step

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def game():
    return play_until(friends_game(), "play")


async def dropped(game):
    """The ticket of a watcher whose server has died, and who is still counted."""
    with pytest.MonkeyPatch.context() as patch:  # Or news of their arrival may reach the next page.
        patch.setattr("games.store.broadcast.announce", lambda *_: None)
        socket = await watcher_of(game).__aenter__()
    await socket.lose_its_server()
    return socket.greeting["ticket"]


def back_with(ticket, game):
    return Socket(game, None, path=f"/g/{game.id}/watch/socket?ticket={quote(ticket)}")


async def test_resuming_draws_nothing_for_anyone_and_counts_the_watcher_once(game, monkeypatch):
    ticket = await dropped(game)
    before = await Game.objects.aget()
    monkeypatch.setattr(loading, "state_of", lambda _: pytest.fail("The game was rebuilt."))
    async with back_with(ticket, game) as watcher:
        assert watcher.greeting["type"] == "resumed"
        assert await Watcher.objects.acount() == 1
        assert (await Game.objects.aget()).revision == before.revision
        monkeypatch.undo()
        await in_db(step)(game)
        moved = await watcher.receive()
        assert moved["version"] == before.version + 1
        assert {"table", "this_hand", "past_hands"} <= set(moved["parts"])
    assert not await Watcher.objects.aexists()


async def test_a_move_that_was_missed_is_sent_at_once(game):
    ticket = await dropped(game)
    await in_db(step)(game)
    async with back_with(ticket, game) as watcher:
        assert (watcher.greeting["type"], watcher.greeting["version"]) == ("table", game.version)
        assert await Watcher.objects.acount() == 1


async def test_any_other_change_follows(game):
    ticket = await dropped(game)
    await in_db(redrawing.redraw)(game.id)
    async with back_with(ticket, game) as watcher:
        assert [watcher.greeting["type"], (await watcher.receive())["type"]] == ["resumed", "table"]


async def test_a_ticket_does_not_get_past_a_bar(game):
    ticket = await dropped(game)
    await in_db(moves.press)(game.id, 0, Control.BAR_WATCHERS)
    await in_db(step)(game)
    watcher = back_with(ticket, game)
    assert await watcher.is_let_in()
    assert (await watcher.line.receive_output(PATIENCE))["code"] == 4403
    await watcher.line.disconnect(timeout=PATIENCE)


async def test_a_watcher_keeps_their_place_at_a_full_table_and_nobody_else_can_take_it(
    game, monkeypatch
):
    monkeypatch.setattr(watchers, "WATCHERS_PER_TABLE", 1)
    ticket = await dropped(game)
    unsigned = str(Ticket.read_signed(ticket))
    for made_up in (unsigned, f"{unsigned}:{'A' * 43}", "é\x00:"):
        async with back_with(made_up, game) as stranger:
            assert stranger.greeting["code"] == "too_many_watchers"
    async with back_with(ticket, game) as watcher, back_with(ticket, game) as again:
        assert watcher.greeting["type"] == "resumed"
        assert again.greeting["code"] == "too_many_watchers"


async def test_a_ticket_is_good_for_its_own_game_alone(game):
    ticket, other = await dropped(game), await in_db(friends_game)()
    async with back_with(ticket, other) as watcher:
        assert watcher.greeting["type"] == "table"
        assert await game.watchers.acount() == await other.watchers.acount() == 1
