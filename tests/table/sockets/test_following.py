"""A socket keeps its table from move to move, and must show just what the database holds."""

import random
import re
from contextlib import AsyncExitStack

import pytest
from channels.db import database_sync_to_async as in_db
from django.db import connection
from django.forms import model_to_dict
from django.test.utils import CaptureQueriesContext

from accounts_anon.models import Player
from friends import turns
from games.engine.moves import Discard
from games.engine.rules import STANDARD
from games.gamelog.acts import rebuild
from games.gamelog.entries import entry_for
from games.gamelog.errors import Stale
from games.gamelog.state import GameState
from games.models import Game, HandRecord
from games.play import moves
from games.store import broadcast, loading, news
from games.store.changes import changing
from games.store.due import next_chore
from ratings.models import Rating
from table.screen import Screen
from tests.support.hands import random_entry
from tests.support.sockets import Socket, message_for
from tests.support.stored_games import (
    client_of,
    friends_game,
    play_until,
    players_of,
    state_of,
    step,
)

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def game():
    return play_until(friends_game(), "play")


@pytest.fixture
def announced(monkeypatch):
    heard, announce = [], broadcast.announce

    def overhear(game_id, revision, news=None):
        heard.append(news)
        announce(game_id, revision, news)

    monkeypatch.setattr(broadcast, "announce", overhear)
    return heard


async def seated(game, open_):
    players = await in_db(players_of)(game)
    sockets = [await open_.enter_async_context(Socket(game, player)) for player in players]
    for socket in sockets:
        await socket.news()
    return sockets


async def move(game, sockets):
    """Returns the parts that each is then sent."""
    state = await in_db(state_of)(game)
    entry = random_entry(state, random)
    await sockets[entry.seat].send(message_for(entry, state))
    return [(await socket.table(state.version + 1))["parts"] for socket in sockets]


def lines_in(html):
    return re.findall(r"<li.*?</li>", html)


async def test_through_three_hands_each_seat_sees_what_a_new_page_would(game, announced):
    async with AsyncExitStack() as open_:
        sockets = await seated(game, open_)
        told = [lines_in(socket.greeting["parts"]["this_hand"]) for socket in sockets]
        while len((await in_db(state_of)(game)).hands) < 4:
            for seat, parts in enumerate(await move(game, sockets)):
                table = await in_db(loading.load)(game.id)
                afresh = await in_db(Screen(seat, "http://testserver").update)(table)
                told[seat] *= "this_hand" not in parts
                told[seat] += lines_in(parts.get("this_hand") or parts.get("new_lines", ""))
                assert parts["table"] == afresh["table"]
                assert told[seat] == lines_in(afresh["this_hand"])
                assert table.game.due_at == next_chore(table).at
    acts = {act for each in announced if each for act, *_ in each["entries"]}
    assert acts - {"go"} == {"play", "ready"}


def test_no_discard_or_seed_is_broadcast(announced):
    play_until(friends_game(), "play")
    assert announced
    assert not any(announced)


async def test_a_socket_that_missed_a_broadcast_still_moves_from_where_the_game_stands(
    game, monkeypatch
):
    async with AsyncExitStack() as open_:
        sockets = await seated(game, open_)
        for _ in range(3):
            with monkeypatch.context() as meanwhile:
                meanwhile.setattr(broadcast, "announce", lambda *_: None)
                await in_db(step)(game)
            for parts in await move(game, sockets):
                assert f'data-version="{(await in_db(state_of)(game)).version}"' in parts["table"]


async def test_a_setting_that_is_changed_in_the_play_counts_in_that_hand(game):
    async with AsyncExitStack() as open_:
        sockets = await seated(game, open_)
        await move(game, sockets)
        for player in await in_db(players_of)(game):
            client = await in_db(client_of)(player)
            await in_db(client.post)("/settings/table", {"pace": "normal", "self_count": "on"})
        while (await in_db(state_of)(game)).phase == "play":
            await move(game, sockets)
    assert await HandRecord.objects.filter(self_count=True).acount() == 2


def next_move(table):
    return moves.Request(random_entry(table.state, random), table.state.decision)


def test_a_move_reads_only_the_revision_of_a_table_that_was_seen_and_leaves_that_as_it_was(game):
    seen = loading.load(game.id)
    before = rows_of(seen)
    with CaptureQueriesContext(connection) as made:
        moves.submit(game.id, next_move(seen), seen)
    expected = ["BEGIN", "SELECT", "INSERT", "UPDATE", "COMMIT"]
    assert [query["sql"].split()[0] for query in made] == expected
    assert rows_of(seen) == before


def rows_of(table):
    return table.state, [model_to_dict(row) for row in (table.game, *table.seats)]


def test_the_news_of_each_move_brings_a_table_to_just_what_is_stored(game, announced):
    seen, told = loading.load(game.id), 0
    while not seen.state.result:
        moves.submit(game.id, next_move(seen))
        stored = loading.load(game.id)
        if announced[-1]:
            assert rows_of(news.applied_to(seen, announced[-1])) == rows_of(stored)
            told += 1
        seen = stored
    assert told > len(announced) / 2


@pytest.mark.parametrize(
    ("write", "shown"),
    [
        (lambda player: Player.objects.filter(pk=player.pk).update(name="Zed"), "Zed"),
        (lambda player: Player.objects.bulk_update([Player(player.pk, "Zed")], ["name"]), "Zed"),
        (lambda player: setattr(player, "name", "Zed") or player.save(), "Zed"),
        (lambda player: Rating.objects.create(player=player, value=1777), "rated 1777"),
    ],
)
async def test_however_a_player_is_written_an_open_table_shows_it(game, write, shown):
    async with AsyncExitStack() as open_:
        sockets = await seated(game, open_)
        await in_db(write)((await in_db(players_of)(game))[0])
        [table] = await sockets[1].news()
        assert shown in table["parts"]["table"]


def test_a_whole_game_on_a_known_table_stores_what_it_shows(game):
    known = loading.load(game.id)
    while not known.state.result:
        Game.objects.update(due_at=game.created_at)  # as a sweeper's lease might
        known = moves.submit(game.id, next_move(known), known)
        assert model_to_dict(Game.objects.get()) == model_to_dict(known.game)
    assert rebuild(GameState(STANDARD), [row.entry for row in game.log.all()]) == known.state
    assert HandRecord.objects.count() == 2 * len(known.state.hands)


def test_a_move_that_is_made_twice_from_the_same_table_is_stored_once(game, announced):
    one, other = loading.load(game.id), loading.load(game.id)
    request = next_move(one)
    version = moves.submit(game.id, request, one).state.version
    with pytest.raises(Stale):
        moves.submit(game.id, request, other)
    assert (Game.objects.get().version, game.log.count(), len(announced)) == (version, version, 1)


def test_two_discards_from_the_same_table_both_count():
    game = play_until(friends_game(), "discard")
    for seat, known in enumerate([loading.load(game.id), loading.load(game.id)]):
        discard = entry_for(Discard(seat, known.state.hands[-1].state.held[seat][:2]))
        table = moves.submit(game.id, moves.Request(discard, known.state.decision), known)
    assert table.state.phase == Game.objects.get().phase == "play"


def test_a_known_table_learns_that_a_lease_has_moved_its_deadline(game):
    known = loading.load(game.id)
    Game.objects.update(due_at=game.created_at)
    with changing(game.id, known) as table:
        assert table.game.due_at == game.created_at


async def test_a_seat_still_at_an_earlier_count_of_a_slow_game_follows_the_play(monkeypatch):
    def prepared():
        game = play_until(play_until(friends_game(), "show"), "play")
        Game.objects.update(format="slow")
        Player.objects.update(self_count=True)
        game.seats.exclude(index__in=state_of(game).to_move).update(unread_count=1)
        return game, state_of(game)

    game, state = await in_db(prepared)()
    async with AsyncExitStack() as open_:
        sockets = await seated(game, open_)
        entry = random_entry(state, random)
        # As when one seat lays twice running, so that whose turn it is doesn't change.
        monkeypatch.setattr(turns, "call_whoever_is_awaited", lambda _: None)
        await sockets[entry.seat].send(message_for(entry, state))
        await sockets[entry.seat].table(state.version + 1)
        [table] = await sockets[1 - entry.seat].news()
        assert 'data-phase="show"' in table["parts"]["table"]
