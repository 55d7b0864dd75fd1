"""Safari keeps pages whole for Back, allows no sound before a touch, and clears local storage."""

import asyncio

import pytest

from tests.support.load.player import Player as Stranger
from tests.system.other_browsers.waiting import PATIENCE

pytestmark = [pytest.mark.browser, pytest.mark.parametrize("browser", ["webkit"])]

HAND = "/practice?seed=back&level=medium"


def discard(player):
    player.move()
    player.await_phase("play")
    player.await_turn()


def play_it_out(player):
    player.play_to("over")
    assert player.text("#result")


def test_back_to_a_practice_hand_that_was_left_in_the_play_is_live(player, server):
    player.driver.go(server.url + HAND)
    discard(player)
    player.click("#bar .way-back")
    player.until("location.pathname == '/' && document.readyState == 'complete'")

    player.go_back()

    player.until("sessionStorage.restored == '/practice'")
    player.await_reload()
    play_it_out(player)


def test_back_past_a_practice_discard_never_shows_it_half_sent(player, server):
    for page in (HAND, "/rules", HAND):
        player.driver.go(server.url + page)
    discard(player)

    player.go_back()
    player.until("location.pathname == '/rules' && document.readyState == 'complete'")
    player.go_back()  # To the page that was kept before the discard.

    player.until("sessionStorage.restored == '/practice'")
    player.await_phase("play")
    play_it_out(player)


def test_back_to_a_practice_hand_that_was_left_while_it_loaded_is_live(player, server):
    player.evaluate(f"void setTimeout(() => location.assign('{HAND}&stall'))")
    player.until("window.game?.matches('.starting')")
    player.driver.go(server.url + "/rules")

    player.go_back()

    player.until("sessionStorage.restored == '/practice'")
    player.await_reload()
    player.await_turn()
    discard(player)


def test_saving_a_setting_leaves_the_page_where_it_was_scrolled_to(player):
    player.open_settings()
    player.evaluate("void preferences.addEventListener('htmx:beforeSend', () => scrollTo(0, 600))")
    player.press("Instant")
    player.until("preferences.querySelector('.saved').textContent")
    player.await_stillness()
    assert player.evaluate("scrollY") == 600


async def join_the_search(url):
    stranger = Stranger([url])
    await stranger.visit("/")
    game, _ = await stranger.submit("/search")
    sitting = asyncio.create_task(stranger.sit(game))
    await asyncio.wait_for(stranger.give_seed(), PATIENCE)
    sitting.cancel()


def test_the_search_page_chimes_at_the_deal_if_need_be_after_asking_for_a_touch(player, server):
    player.choose("A sound for my turn")
    player.press("Find an opponent")
    player.until("window.searching && (silenced.textContent || probe.audio?.state == 'running')")
    if player.text("#silenced"):
        player.click("#searching .stack")
        player.until("probe.audio.state == 'running'")
    assert player.text("#silenced") == ""
    assert player.evaluate("probe.chimes") == 0

    asyncio.run(join_the_search(server.url))

    player.await_phase("discard")
    player.until("probe.chimes == 1")


def test_the_deal_check_allows_for_cleared_storage(player):
    player.play_computer()
    player.play_to("show")
    player.press("Resign")
    player.press("Yes, resign")
    player.await_phase("over")
    player.evaluate("localStorage.clear()")
    player.driver.go(player.evaluate("location.href"))

    verdict, words = player.check_the_deals()

    assert verdict == "verified"
    assert "It may have cleared its notes" in words
    assert "another device" not in words
    assert "settled before the deal" not in words
    assert "forgotten them" in player.text("#pins")
