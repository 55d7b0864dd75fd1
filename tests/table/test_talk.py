import pytest
from channels.db import database_sync_to_async as in_db

from games.gamelog.entries import Act, Entry
from games.housekeeping import clean_up
from games.models import Remark
from games.store.loading import load
from records.deleting import delete_player
from table import talk
from table.screen import Screen
from tests.support.live import Live
from tests.support.sockets import Socket
from tests.support.stored_games import friends_game, players_of, submit
from web.limits import REMARKS_PER_SEAT


async def table_of_two(start=friends_game):
    game = await in_db(start)()
    return game, *await in_db(players_of)(game)


@pytest.mark.django_db(transaction=True)
async def test_a_friend_hears_a_remark_at_once_and_as_text():
    game, host, guest = await table_of_two()
    async with Socket(game, host) as speaker, Socket(game, guest) as hearer:
        await hearer.news()
        await speaker.send({"type": "talk", "words": " <b>Nice</b>   hand 🃏"})
        await speaker.news()
        drawn, said = await hearer.receive(), await hearer.receive()
    assert "&lt;b&gt;Nice&lt;/b&gt; hand 🃏" in drawn["parts"]["talk"]
    assert said == {"type": "said", "seat": 0, "name": host.name, "words": "<b>Nice</b> hand 🃏"}


@pytest.mark.django_db(transaction=True)
async def test_what_cannot_be_said_is_refused_with_the_reason():
    game, host, _ = await table_of_two()
    cases = {"x" * 301: "holds 300", " \n": "Type something", "a\0b": "control characters"}
    cases["\N{ZERO WIDTH SPACE}"] = "Type something"
    async with Socket(game, host) as socket:
        for words, reason in cases.items():
            await socket.send({"type": "talk", "words": words})
            assert reason in (await socket.news())[0]["reason"]
        await socket.send('{"type": "talk", "words": "\\ud83c"}')
        assert (await socket.news())[0]["type"] == "refused"
        for _ in range(REMARKS_PER_SEAT.amount + 1):
            await socket.send({"type": "talk", "words": "x" * 300})
        assert [each["code"] for each in await socket.news() if "code" in each] == ["too_fast"]
    assert await Remark.objects.acount() == REMARKS_PER_SEAT.amount


@pytest.mark.django_db(transaction=True)
async def test_strangers_have_only_the_set_phrases():
    game, one, _ = await table_of_two(lambda: Live.public().game)
    async with Socket(game, one) as socket:
        await socket.send({"type": "talk", "words": "Hello"})
        assert (await socket.news())[0]["reason"] == "Here there are only the set phrases."
    assert not await Remark.objects.aexists()


@pytest.mark.django_db
def test_it_waits_for_a_friend_and_stays_through_a_rematch_but_is_for_nobody_else(client):
    game = friends_game()
    talk.say(game.id, 0, "Until Sunday")
    for entry in (Entry(Act.RESIGN, 0), Entry(Act.REMATCH, 0), Entry(Act.REMATCH, 1)):
        submit(game, entry)
    assert "Until Sunday" in Live(game.sequel).page(1)
    for end in ("", "/watch", "/receipt.json"):
        assert "Until Sunday" not in client.get(f"/g/{game.id}{end}").text


@pytest.mark.django_db
def test_it_is_kept_for_30_days(clock):
    live = Live(friends_game())
    talk.say(live.game.id, 0, "Until Sunday")
    clock.jump(days=29)
    clean_up()
    assert "Until Sunday" in live.page(1)
    clock.jump(days=2)
    assert "Until Sunday" not in live.page(1)
    clean_up()
    assert not Remark.objects.exists()


@pytest.mark.django_db
def test_it_is_erased_with_its_writer():
    game = friends_game()
    talk.say(game.id, 0, "Mine")
    talk.say(game.id, 1, "Theirs")
    delete_player(players_of(game)[0])
    assert [remark.words for remark in Remark.objects.all()] == ["Theirs"]


@pytest.mark.django_db
def test_it_leaves_a_table_that_is_open_when_its_writer_is_deleted():
    game, screen = friends_game(), Screen(1, "")
    talk.say(game.id, 0, "Forget me")
    assert "Forget me" in screen.update(load(game.id))["talk"]
    delete_player(players_of(game)[0])
    assert "Forget me" not in screen.update(load(game.id))["talk"]
