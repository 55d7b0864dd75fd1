"""A position, set up by tapping and played on; drills; and board position."""

import pytest
from playwright.sync_api import expect

from tests.system.browser.test_access import check
from tests.system.browser.visitor import PHONE

pytestmark = pytest.mark.browser


def fits_and_passes_axe(player):
    assert player.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    check(player)


def test_a_position_is_tapped_in_ranked_and_played_to_its_count(visit):
    player = visit(PHONE, first_page="/position")
    page = player.page
    page.get_by_text("Or tap the cards").click()
    page.locator("#id_cards").fill("4h10s")
    expect(page.locator("#picker [aria-pressed=true]")).to_have_count(2)
    for field, cards in (("Yours", "TS 7C AS AS 9D KS"), ("Starter", "2C 3C"), ("Laid", "KS 5D")):
        page.get_by_role("radio", name=field).check()
        for card in cards.split():
            page.locator(f"#picker [value='{card}']").click()
    player.press("Rank the choices")
    expect(page.locator("#choices tbody")).to_have_count(3)
    assert player.cards("#felt-of-position .between") == ["KS", "5D", "3C"]
    fits_and_passes_axe(player)

    page.get_by_role("link", name="Play on from here").click()
    for left in (3, 2, 1):
        expect(page.locator("#held button")).to_have_count(left)
        page.locator("#held button:enabled").first.click()
    expect(page.locator(".count")).to_have_count(3)
    page.get_by_role("link", name="Next hand").click()
    expect(page.locator("#held input")).to_have_count(6)


def test_a_discard_and_a_count_are_drilled(visit):
    player = visit(PHONE, first_page="/drills")
    page = player.page
    page.get_by_role("link", name="Discards").click()
    for card in (0, 1):
        expect(player.button("Send to crib")).to_be_disabled()
        page.locator("#held input").nth(card).check()
    fits_and_passes_axe(player)
    player.press("Send to crib")
    expect(page.locator("#answer-given")).to_contain_text("You threw")
    expect(page.get_by_role("link", name="Next")).to_be_in_viewport(ratio=1)

    page.goto("/drills/counting")
    page.get_by_label("Your total").fill("29")
    page.keyboard.press("Enter")
    expect(page.locator("#answer-given")).to_contain_text("Not right. You said 29, and it holds")
    expect(page.locator("#progress")).to_contain_text("This one comes back")


def test_board_position_appears_at_once_and_leaves_the_hand_in_view(visit):
    player = visit(PHONE)
    player.set_up("rules=short&level=medium")
    player.await_line()
    player.press("Settings")
    player.choose("Show my chance of winning against the computer (counts as a hint)")
    player.press("Done")
    expect(player.page.locator("#board-position")).to_contain_text("to win, par")
    expect(player.page.locator("#bar")).to_contain_text("With hints")
    player.play_until(lambda: player.assert_it_fits() or player.cards(".pile"))
