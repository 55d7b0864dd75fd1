"""Older tabs, Back, a broken line and an old browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.system.browser.visitor import PHONE

pytestmark = pytest.mark.browser


def test_a_setting_saved_in_an_older_tab_leaves_the_others_alone(visit):
    player = visit(first_page="/me/settings")
    older, player.page = player.page, player.new_tab()
    player.page.goto("/me/settings")
    player.choose("Instant")
    player.page = older
    player.choose("Count it yourself")
    older.reload()
    expect(older.get_by_label("Instant", exact=True)).to_be_checked()
    expect(older.get_by_label("Count it yourself", exact=True)).to_be_checked()


def test_back_to_the_link_for_another_device_is_a_page_of_ours(visit):
    player = visit()
    player.rename("North")
    player.page.goto("/me/settings")
    player.press("Play on another device")
    expect(player.page.locator("#move-link")).to_be_visible()
    player.page.goto("/rules")
    player.page.go_back()
    expect(player.button("Play on another device")).to_be_visible()


def test_a_form_pressed_offline_says_so_and_can_be_pressed_again(visit):
    player = visit(PHONE)
    player.context.set_offline(True)
    player.press("Play the computer")
    expect(player.page.locator("#notice")).to_contain_text("can’t be reached")
    player.context.set_offline(False)
    player.press("Play the computer")
    player.await_phase("discard")


def test_a_practice_discard_made_offline_keeps_its_cards_chosen(visit):
    player = visit(PHONE)
    player.press("Practice hand")
    player.await_phase("discard")
    player.page.wait_for_load_state()
    player.context.set_offline(True)
    player.usable.nth(0).click()
    player.usable.nth(1).click()
    player.press("Send to crib")
    expect(player.page.locator("#notice")).to_contain_text("can’t be reached")
    player.context.set_offline(False)
    player.press("Send to crib")
    player.await_phase("play")


def test_a_seed_typed_on_a_phone_loses_its_space_and_one_in_an_address_keeps_it(visit):
    player = visit(PHONE)
    player.page.goto("/practice?seed=kitchen%20")
    seed = player.page.get_by_label("Name of the deal", exact=True)
    with_a_space = player.cards("#hand")
    expect(seed).to_have_attribute("autocapitalize", "none")
    with player.page.expect_navigation():
        player.press("Deal these cards")
    assert player.cards("#hand") == with_a_space

    seed.fill("parlour ")
    player.press("Deal these cards")
    expect(player.page).to_have_url(re.compile("seed=parlour&"))


def test_only_a_browser_that_lacks_what_the_table_needs_is_told_so(visit):
    page = visit(service_workers="block").page  # A worker's requests don't pass a page's routes.
    notice = page.get_by_text("This browser is too old")
    expect(notice).to_be_hidden()

    def as_if_it_had_never_heard_of_svh(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace("svh", "zzz"))

    page.route(re.compile(r"/css/base\."), as_if_it_had_never_heard_of_svh)
    page.goto("/rules")
    expect(notice).to_be_in_viewport()
