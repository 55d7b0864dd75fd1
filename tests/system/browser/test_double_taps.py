"""A double tap acts once, even on a line so slow that the first has had no answer."""

import pytest
from playwright.sync_api import expect

from tests.system.browser.visitor import PHONE

pytestmark = pytest.mark.browser


@pytest.mark.parametrize(
    ("button", "phase"), [("Play the computer", "discard"), ("Private room", "waiting")]
)
@pytest.mark.parametrize("apart_ms", [250, 500])
def test_it_starts_one_game(visit, button, phase, apart_ms):
    player = visit(PHONE)
    player.slow_down(300)
    player.double_tap(button, apart_ms)
    player.await_phase(phase)
    player.page.goto("/")
    expect(player.page.get_by_role("region", name="Your games").get_by_role("link")).to_have_count(
        1
    )


def test_play_here_keeps_the_player_that_it_brought(visit):
    first, second = visit(), visit(PHONE)
    first.rename("North")
    first.page.goto("/me/settings")
    first.press("Play on another device")
    second.page.goto(first.page.locator("#move-link").inner_text())
    second.slow_down(300)
    second.double_tap("Play here")
    second.page.wait_for_url("/")
    second.page.goto("/me")
    expect(second.page.get_by_role("heading", level=1)).to_have_text("North")


def test_undo_takes_back_one_card(visit):
    player = visit()
    player.play_computer()
    player.play_until(lambda: len(player.cards("#hand")) == 2)
    player.double_tap("Undo")
    player.await_guard()
    player.reload()
    assert len(player.cards("#hand")) == 3


def test_next_hand_waits_until_the_counts_have_been_shown(visit):
    player = visit(reduced_motion="no-preference")
    player.play_computer()
    player.play_until(lambda: len(player.cards("#hand")) == 1)
    player.press("Settings")
    player.choose("Normal")
    player.press("Done")
    player.page.evaluate(
        """new MutationObserver(() => {
            if (!document.querySelector(".to-come")) return;
            window.wasStaged = true;
            if (document.querySelector("#ready:enabled")) window.wasEarly = true;
        }).observe(game, {subtree: true, childList: true, attributes: true})"""
    )
    player.play_until(lambda: player.act == "ready")
    expect(player.button("Next hand")).to_be_enabled()
    assert player.page.evaluate("window.wasStaged")
    assert not player.page.evaluate("window.wasEarly")


def test_rematch_is_not_live_in_the_instant_that_the_result_comes(visit):
    player = visit()
    player.play_computer()
    player.await_line()
    player.page.evaluate(
        """new MutationObserver(() => {
            window.cameDisabled ??= document.querySelector("#rematch")?.disabled;
        }).observe(game, {subtree: true, childList: true})"""
    )
    player.resign()
    expect(player.button("Rematch")).to_be_enabled()
    assert player.page.evaluate("window.cameDisabled")
