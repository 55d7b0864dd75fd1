import pytest
from playwright.sync_api import expect

from tests.system.browser.receipts import check_receipt
from tests.system.browser.visitor import PHONE, finish_the_game, take_a_turn

pytestmark = pytest.mark.stack


def test_a_whole_rated_game_between_strangers_on_different_processes(visit, server):
    players = [visit(site=server.urls[0]), visit(PHONE, site=server.urls[1])]
    for player in players:
        player.set_pace()
    players[0].press("Find an opponent")
    players[0].await_phase("waiting")
    players[1].press("Find an opponent")
    for player in players:
        player.await_phase("discard")

    while players[0].phase != "show":
        take_a_turn(*players)
    finish_the_game(*players)

    winner = players[0].scores.index(121)
    for seat, player in enumerate(players):
        check_receipt(player, seat)
        rating = "1508" if seat == winner else "1492"
        expect(player.page.locator("#rating")).to_contain_text(rating)
        player.page.goto("/me")
        expect(player.page.locator("#rating")).to_have_text(f"{rating}?")
