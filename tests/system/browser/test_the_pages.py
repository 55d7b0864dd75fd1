"""Every page with tabs, at every size of screen and of text."""

import pytest
from playwright.sync_api import expect

from tests.system.browser.layout import faults_at_every_size
from tests.system.browser.test_access import check
from tests.system.browser.visitor import PHONE, sit_down

pytestmark = pytest.mark.browser

PAGES = "/ /improve /friends /me /me/settings /new /clubs /leaderboard /drills /count /help /verify"


def test_nothing_is_covered_or_too_wide_for_a_player_with_a_long_name_and_a_regular(visit):
    player, friend = visit(PHONE), visit()
    player.rename("W" * 24)
    friend.rename("Bartholomew Featherstone")
    sit_down(player, friend)
    friend.resign()
    player.await_phase("over")
    review = f"{player.page.url}/review"
    player.page.goto("/friends")
    player.page.get_by_role("link", name="Bartholomew").click()
    check(player)

    found = []
    for path in [player.page.url, review, *PAGES.split()]:
        player.page.goto(path)
        player.page.evaluate("document.querySelectorAll('details').forEach(it => it.open = true)")
        found += [f"{path}, {fault}" for fault in faults_at_every_size(player.page, ".nothing")]
    assert not found, "\n".join(found)


def test_a_game_is_one_press_from_a_phones_first_screen_however_many_are_waiting(visit):
    player = visit(PHONE)
    for _ in range(5):
        player.press("Play the computer")
        player.await_phase("discard")
        player.page.goto("/")
        button, tabs = player.button("Play the computer"), player.page.locator(".tabs")
        expect(button).to_be_in_viewport(ratio=1)
        assert (
            button.bounding_box()["y"] + button.bounding_box()["height"] < tabs.bounding_box()["y"]
        )


def test_a_chosen_board_and_card_back_are_on_the_table(visit):
    player = visit(PHONE)
    player.play_computer()
    looks = """() => ["#board", ".card.back"].map(
        it => getComputedStyle(document.querySelector(it)).background)"""
    usual, table = player.page.evaluate(looks), player.page.url
    player.page.goto("/")
    player.choose("Slate")
    player.choose("Blue")
    player.page.goto(table)
    assert set(player.page.evaluate(looks)).isdisjoint(usual)
    check(player)
