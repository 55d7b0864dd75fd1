from contextlib import AsyncExitStack

import pytest
from channels.db import database_sync_to_async as in_db

from games.controls import Control
from games.engine.errors import Refusal
from games.gamelog.entries import Act, Entry
from games.models import Connection, Watcher
from table import watchers
from table.screen import WatchersScreen
from tests.support.live import Live
from tests.support.slow import Slow
from tests.support.sockets import Socket, watcher_of
from tests.support.stored_games import (
    client_of,
    computer_game,
    friends_game,
    players_of,
    state_of,
    step,
    submit,
)
from web.limits import WATCHERS_PER_TABLE


@pytest.mark.django_db(transaction=True)
async def test_fifty_watchers_share_one_drawing_of_a_move_and_the_next_is_told_to_wait(monkeypatch):
    game, drawings, update = await in_db(friends_game)(), [], WatchersScreen.update
    async with AsyncExitStack() as stack:
        gallery = [
            await stack.enter_async_context(watcher_of(game)) for _ in range(WATCHERS_PER_TABLE)
        ]
        async with watcher_of(game) as one_too_many:
            assert one_too_many.greeting["code"] == "too_many_watchers"
        for each in gallery:
            await each.news()

        monkeypatch.setattr(
            WatchersScreen, "update", lambda *both: drawings.append(1) or update(*both)
        )
        await in_db(step)(game)
        for each in gallery:
            assert (await each.receive())["version"] == game.version
        assert len(drawings) == 1
    assert not await Watcher.objects.aexists()


@pytest.mark.django_db(transaction=True)
async def test_players_see_the_number_and_either_can_keep_watchers_out(client):
    game = await in_db(friends_game)()
    _, guest = await in_db(players_of)(game)
    async with Socket(game, guest) as player, watcher_of(game) as watcher:
        assert "1 watching" in (await player.receive())["parts"]["table"]
        await player.send({"type": "bar_watchers"})
        assert (await watcher.line.receive_output(20))["code"] == 4403
        assert (await in_db(client.get)(f"/g/{game.id}/watch")).status_code == 403
        await player.send({"type": "let_watch"})
        await player.news()
        assert (await in_db(client.get)(f"/g/{game.id}/watch")).status_code == 200


@pytest.mark.django_db(transaction=True)
async def test_a_watcher_can_neither_move_nor_talk_nor_hear_and_is_not_presence():
    game = await in_db(friends_game)()
    host, guest = await in_db(players_of)(game)
    version = (await in_db(state_of)(game)).version
    async with watcher_of(game, host) as watcher:
        assert not await Connection.objects.aexists()
        async with Socket(game, guest) as player:
            await player.send({"type": "talk", "words": "Between us"})
            await player.news()
            assert "Between us" not in str(await watcher.news())
            for message in ({"type": "resign"}, {"type": "talk", "words": "From the gallery"}):
                await watcher.send(message)
            await watcher.news()
            assert "From the gallery" not in str(await player.news())
    assert (await in_db(state_of)(game)).version == version


@pytest.mark.django_db
@pytest.mark.parametrize("start", [lambda: Live.public().game, computer_game])
def test_only_a_private_game_can_be_watched(client, start):
    game = start()
    assert "can’t be watched" in client.get(f"/g/{game.id}/watch").text
    with pytest.raises(Refusal):
        watchers.arrive(game.id)


@pytest.mark.django_db
def test_one_player_cannot_lift_anothers_bar_and_it_holds_for_the_rematch(client):
    live = Live(friends_game())
    live.wish(Control.BAR_WATCHERS, 0)
    with pytest.raises(Refusal):
        live.wish(Control.LET_WATCH, 1)
    for entry in (Entry(Act.RESIGN, 0), Entry(Act.REMATCH, 0), Entry(Act.REMATCH, 1)):
        submit(live.game, entry)
    assert client.get(f"/g/{live.game.sequel_id}/watch").status_code == 403


@pytest.mark.django_db
def test_the_watchers_link_gives_away_no_seat(client):
    slow = Slow.room(people=1)
    assert f"/r/{slow.game.room.code}" not in client.get(f"/g/{slow.game.id}/watch").text


@pytest.mark.django_db
def test_the_watchers_of_a_process_that_died_are_forgotten(clock):
    game = friends_game()
    _, staying = watchers.arrive(game.id), watchers.arrive(game.id)
    clock.jump(50)
    watchers.renew(staying)
    clock.jump(50)
    watchers.forget_those_of_a_dead_process()
    assert Watcher.objects.get().pk == staying


@pytest.mark.django_db
@pytest.mark.parametrize("tail", ["", "/receipt.json"])
def test_a_bar_closes_the_games_other_addresses_until_it_is_over(client, tail):
    live = Live(friends_game())
    address = f"/g/{live.game.id}{tail}"
    live.wish(Control.BAR_WATCHERS, 0)
    assert client.get(address).status_code == 403
    assert client_of(players_of(live.game)[1]).get(address).status_code == 200
    live.ask(Act.RESIGN, 0)
    assert client.get(address).status_code == 200
