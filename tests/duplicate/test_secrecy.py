"""Until a player's attempt is over, nothing gives away a later deal or another's choices."""

import json

import pytest
from channels.db import database_sync_to_async as in_db
from django.test import Client
from django.urls import get_resolver

from duplicate import attempts
from games.engine.deal import hand_seed
from games.moderation import public_log
from games.store import reviews
from tests.support.api import Program
from tests.support.same_cards import against_the_computer, resigned, sent, someone
from tests.support.sockets import PATIENCE, Socket, watcher_of
from tests.support.stored_games import client_of, play_until, state_of
from tests.table.test_secrecy import cards_in


def every_path_of(game):
    """From the site's own list of routes."""
    forms = (form for _, (found, *_) in get_resolver().reverse_dict.items() for form in found)
    return {
        "/" + path % {"game_id": game.id}
        for path, names in forms
        if names == ["game_id"] and path.startswith("g/")
    }


def a_challenge():
    """With the sender's game and one other, each a hand long and reviewed."""
    original = resigned(play_until(against_the_computer(someone("Ann")), "show"))
    other = resigned(play_until(attempts.begin(challenge := sent(original), someone("Bo")), "show"))
    for game in (original, other):
        reviews.complete(game.id)
    return challenge, [original, other]


@pytest.mark.django_db
def test_no_page_of_anothers_attempt_opens_until_ones_own_is_over():
    challenge, others = a_challenge()
    browser = client_of(player := someone("Cy"))
    paths = {path for game in others for path in every_path_of(game)}
    assert len(paths) >= 16

    def assert_all_are_closed(client):
        for path in paths:
            response = client.get(path)
            assert (response.status_code, cards_in(response.text)) == (403, set()), path
        page = client.get(challenge.get_absolute_url(), {"with": others[1].seats.first().player_id})
        assert cards_in(page.text) == set()
        assert not [x for x in (challenge.master, *(each.id for each in others)) if x in page.text]

    assert_all_are_closed(Client())
    assert_all_are_closed(browser)
    mine = attempts.begin(challenge, player)
    assert_all_are_closed(browser)
    assert Client().get(mine.get_absolute_url()).status_code == 403
    resigned(mine)
    assert challenge.master in browser.get(f"/g/{others[0].id}/receipt.json").text
    assert challenge.master not in str([value for _, value in public_log(mine)])


@pytest.mark.django_db(transaction=True)
async def test_ones_own_table_receipt_and_api_give_nothing_away():
    challenge, others = await in_db(a_challenge)()
    player = await in_db(someone)("Cy")
    mine = await in_db(lambda: play_until(attempts.begin(challenge, player), "show"))()
    async with Socket(mine, player) as socket:
        frames = json.dumps([socket.greeting, *await socket.news()])

    @in_db
    def everything_else():
        browser, program = client_of(player), Program(player)
        pages = [*every_path_of(mine), "/", "/me", "/friends", "/improve", "/drills"]
        asked = ["/me/games", "/me/decisions"]
        asked += [
            f"/games/{each.id}{tail}" for each in (mine, *others) for tail in ("", "/receipt")
        ]
        told = [browser.get(path, follow=True).text for path in pages]
        return "".join(told + [program.ask("GET", path).text for path in asked]), state_of(mine)

    text, state = await everything_else()
    assert state.hands[0].seed in text
    secrets = [challenge.master, hand_seed(challenge.master, 2), *(each.id for each in others)]
    assert [each for each in secrets if each in text + frames] == []


@pytest.mark.django_db(transaction=True)
async def test_nobody_gets_anothers_socket_or_watches_an_attempt():
    _, others = await in_db(a_challenge)()
    player = await in_db(someone)("Cy")
    for game in others:
        assert not await Socket(game, player).is_let_in()
        watcher = watcher_of(game)
        assert await watcher.is_let_in()
        assert (await watcher.line.receive_output(PATIENCE))["type"] == "websocket.close"
        await watcher.line.disconnect()
