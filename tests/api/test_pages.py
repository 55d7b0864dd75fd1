"""Making tokens and bots on /developers, and challenging a bot on /bots."""

import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from accounts_anon import stakes
from api import bots, limits, tokens
from api.models import Bot, Token
from games.models import Game
from records.deleting import delete_player
from tests.support.api import Program
from tests.support.factories import PlayerFactory
from tests.support.stored_games import client_of, open_seeds, players_of, state_of

pytestmark = pytest.mark.django_db


def made(browser, **fields):
    return re.search(r'id="token"[^>]*>(\w+)', browser.post("/developers", fields).text)[1]


def test_a_token_is_shown_once_stored_hashed_and_revoked_only_by_its_owner():
    browser = Client()
    secret = made(browser, do="make-token", label="<My notebook>")
    page, token = browser.get("/developers").text, Token.objects.get()
    assert "&lt;My notebook&gt;" in page
    assert secret not in page + str(vars(token))
    client_of(PlayerFactory()).post("/developers", {"do": "revoke", "id": token.pk})
    assert tokens.holder_of(secret) == (token.player_id, False)
    browser.post("/developers", {"do": "revoke", "id": token.pk})
    assert tokens.holder_of(secret) is None


def test_only_a_bots_author_gets_it_another_token_or_deletes_it():
    author, other = client_of(PlayerFactory()), client_of(PlayerFactory())
    bot = tokens.holder_of(made(author, do="make-bot", name=" Peg  Leg ")).id
    assert other.post("/developers", {"do": "bots-token", "id": bot}).status_code == 422
    other.post("/developers", {"do": "delete-bot", "id": bot})
    assert tokens.holder_of(made(author, do="bots-token", id=bot)) == (bot, True)
    assert str(Bot.objects.get()) == "Peg Leg (bot)"
    author.post("/developers", {"do": "delete-bot", "id": bot})
    assert Bot.objects.count() == Token.objects.count() == 0


@pytest.mark.parametrize(
    ("name", "why"),
    [("PEGGER", "Another bot"), ("Computer", "confuse"), ("", "required"), ("A (Bot)", "leave it")],
)
def test_a_bad_name_for_a_bot_is_refused_with_its_cause(name, why):
    Program.bot("Pegger")
    response = Client().post("/developers", {"do": "make-bot", "name": name})
    assert (response.status_code, why in response.text, Bot.objects.count()) == (422, True, 1)


def test_there_are_only_so_many_bots_and_tokens():
    browser = client_of(PlayerFactory())
    for do, most in (
        ("make-bot", limits.BOTS_PER_AUTHOR),
        ("make-token", limits.TOKENS_PER_PLAYER),
    ):
        asked = [browser.post("/developers", {"do": do, "name": n}) for n in range(most + 1)]
        assert [each.status_code for each in asked] == [200] * most + [422]


def test_deleting_an_author_deletes_their_bots_and_ends_their_games():
    bot = Program.bot(author=(author := PlayerFactory()))
    game = open_seeds(bot.sit_with())
    tokens.make(author)
    assert "Your bot Pegger" in [each.words for each in stakes.stakes_of(author)]
    delete_player(author)
    assert Bot.objects.count() == Token.objects.count() == 0
    assert state_of(game).result.winner == 0


def test_an_operator_makes_a_bot_and_then_another_token_for_it():
    printed = [StringIO(), StringIO()]
    for stdout in printed:
        call_command("make_bot", "House Guest", stdout=stdout)
    holders = {tokens.holder_of(each.getvalue().split()[-1]) for each in printed}
    assert holders == {(Bot.objects.get().pk, True)}
    Program.bot("Theirs", author=PlayerFactory())
    with pytest.raises(CommandError, match="Another bot has that name"):
        call_command("make_bot", "Theirs")


def test_a_bot_can_be_challenged_while_it_is_listed_and_once_for_a_press(clock):
    bot, person = Program.bot(author=PlayerFactory(name="Ann")).player, PlayerFactory()
    browser, address = client_of(person), f"/bots/{bot.pk}/challenge"
    assert "Pegger" not in browser.get("/bots").text
    bots.keep_listed(bot.pk, ["short"])
    assert "Challenge <bdi>Pegger</bdi>" in browser.get("/bots").text
    assert browser.post(address, {"rules": "partners"}).status_code == 409
    twice = [browser.post(address, {"rules": "short", "press": "a" * 32}) for _ in range(2)]
    game = Game.objects.get()
    assert {each.url for each in twice} == {game.get_absolute_url()}
    assert (players_of(game), game.rules, game.rated) == ([person, bot], "short", False)
    clock.jump(16)
    assert "Pegger" not in browser.get("/bots").text
    assert "no longer connected" in browser.post(address, {"rules": "short"}).text
