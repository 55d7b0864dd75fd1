import pytest

from tests.system.other_browsers.test_offline import server  # noqa: F401 - one to be killed

pytestmark = pytest.mark.browser


def test_a_game_is_pegged_with_the_server_killed_and_joins_the_tally(player, server):  # noqa: F811
    player.driver.go(f"{server.url}/board")
    player.until("(caches.match('/board').then(it => window.isKept = !!it), window.isKept)")
    player.until("(navigator.serviceWorker.ready.then(() => window.isOn = true), window.isOn)")
    server.kill()
    player.driver.go(f"{server.url}/board")
    player.evaluate("document.querySelector('[name=opponent]').value = 'Pone'")
    player.press("To 61")
    player.press("Start")
    for number in range(6):
        player.click('[data-side="1"] [data-points="12"]')
        if number == 2:
            player.driver.go(f"{server.url}/board")
    assert player.text("#result") == "Pone won, 61–0. A skunk!"
    server.start()
    player.driver.go(f"{server.url}/board")
    player.until("kept.textContent == 'It is in your tally.'")
    player.driver.go(f"{server.url}/me")
    assert "You trail 0–1" in player.text("#real-cards")
