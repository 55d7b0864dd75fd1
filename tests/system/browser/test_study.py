import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.support.server import SEEDED, QuickServer
from tests.system.browser.test_access import check
from tests.system.browser.visitor import PHONE

pytestmark = pytest.mark.browser


def test_a_practice_hand_with_a_hint_and_an_undo_is_resumed_and_replayed(visit):
    player = visit(PHONE)
    player.set_pace()
    player.press("Practice hand")
    player.await_phase("discard")
    address, six = player.page.url, player.cards("#hand")
    player.assert_it_fits()

    player.press("Hint")
    expect(player.page.locator("#hand .hinted")).to_have_count(2)
    expect(player.page.locator("#advice")).to_contain_text("Throw the")
    expect(player.page.locator("#assisted")).to_be_visible()
    player.await_line()
    player.assert_it_fits()
    assert player.page.locator("#bar").bounding_box()["height"] == 44
    check(player)
    player.play_until(lambda: player.act == "play")
    player.press("Undo")
    player.await_phase("discard")
    assert player.cards("#hand") == six

    player.play_until(lambda: player.act == "play")
    before = player.sees()
    player.page.goto("/")
    player.page.goto(address)
    assert player.sees() == before
    friend = visit()
    friend.page.goto(address)
    assert friend.cards("#hand") == six

    player.reload()
    player.play_until(lambda: False)
    expect(player.page.locator("#result")).to_contain_text(re.compile("won the hand|A tie"))
    assert player.verdict_of("Check the deals")[0] == "verified"
    player.press("Replay it")
    player.await_phase("discard")
    assert player.cards("#hand") == six
    player.press("Fresh hand")
    player.page.wait_for_url(lambda url: url != address)


def test_the_daily_hand_goes_by_the_browsers_date_and_is_counted_by_its_player(visit):
    player = visit(PHONE, timezone_id="Pacific/Kiritimati")
    player.set_pace()
    player.choose("Count it yourself")
    player.page.get_by_role("link", name="Daily hand").click()
    player.await_phase("discard")
    assert player.page.url.endswith(player.page.evaluate("new Date().toLocaleDateString('sv')"))
    player.usable.nth(0).click()
    player.usable.nth(1).click()
    player.press("Send to crib")
    player.await_line()
    while True:
        player.page.wait_for_function("() => table.dataset.act || table.dataset.phase == 'show'")
        if player.phase == "show":
            break
        player.move()

    check(player)
    for counted in range(1, 2 + (player.table.get_attribute("data-dealer") == "0")):
        player.page.get_by_label("Your total").fill("28")
        player.page.keyboard.press("Enter")
        expect(player.page.locator(".feedback")).to_have_count(counted)
    for part in ("#result", "#last-answer"):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=1)
    expect(player.page.locator("#last-answer")).to_be_focused()
    expect(player.page.locator("#streak")).to_have_text("1")
    expect(player.page.locator("#debrief .mine")).to_contain_text("100%")
    check(player)


def test_a_streak_grows_as_a_running_site_passes_midnight(visit, tmp_path):
    # Tomorrow's hand is dealt when it begins anywhere, so it is played in the furthest east.
    start = datetime(2030, 6, 15, 23, 59, 48, tzinfo=ZoneInfo("Pacific/Kiritimati"))
    with QuickServer(tmp_path, SEEDED, STARTS_AT=start.isoformat()) as site:
        player = visit(site=site.url, timezone_id=start.tzinfo.key)
        player.set_pace()
        for streak, now in enumerate((start, start + timedelta(minutes=1)), start=1):
            while player.page.request.get(f"/daily?date={now.date()}").status == 404:
                player.page.wait_for_timeout(200)
            player.page.clock.set_system_time(now)
            player.page.goto("/daily")
            player.await_phase("discard")
            player.usable.nth(0).click()
            player.usable.nth(1).click()
            player.received.clear()
            player.press("Send to crib")
            player.await_line()
            player.play_until(lambda: False)
            expect(player.page.locator("#streak")).to_have_text(f"{streak}")


def test_the_counter_takes_picked_or_typed_cards_and_keeps_them_in_its_address(visit):
    visitor = visit(PHONE)
    page = visitor.page
    page.goto("/count")
    for number, card in enumerate(["5H", "5C", "5D", "JS", "5S"], start=1):
        page.locator(f"#pick-{card}").click()
        expect(page.locator("#as-read .card")).to_have_count(number)
    expect(page.locator(".count-total")).to_contain_text("29")
    page.reload()
    expect(page.locator(".count-total")).to_contain_text("29")

    page.get_by_label("Cards", exact=True).fill("5♥ 5c jd 2s 3s kh")
    visitor.press("Count")
    expect(page.locator("#dealer tbody tr")).to_have_count(15)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_label("Cards", exact=True).fill("5H 5H")
    visitor.press("Count")
    expect(page.get_by_role("alert")).to_contain_text("5H is there more than once")


def test_a_hand_against_expert_is_reviewed_in_the_background_and_replayed_on_a_phone(visit):
    player = visit(PHONE)
    player.set_pace()
    player.page.goto("/practice?seed=review&level=expert")
    player.play_until(lambda: False)
    page = player.page
    page.get_by_role("link", name="Review the hand").click()
    expect(page.locator("#summary")).to_contain_text("theirs nothing")
    check(player)

    assert len(player.cards("#face-up")) == 12
    for move in (1, 2, 3):
        page.locator("#onward").click()
        expect(page.locator("#step")).to_contain_text(f"move {move} of")
    expect(page.locator("#onward")).to_be_focused()
    page.locator("#decisions").get_by_role("link", name="You threw").click()
    page.locator("#replay").get_by_role("link", name="Compare every throw").click()
    expect(page.locator("#experts-throws tbody tr")).to_have_count(15)
