import json
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.system.browser.visitor import PLAY_ON
from tests.system.other_browsers.probed_site import probed_server
from verifier.receipts.verify import verify

pytestmark = pytest.mark.browser

PATIENCE = 120


@pytest.fixture
def server(tmp_path_factory):
    """Its own, to be killed."""
    with probed_server(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.mark.parametrize("browser", ["firefox"])  # It passes in WebKit too, and takes a minute.
@pytest.mark.thorough
def test_expert_is_played_to_61_with_the_server_killed_and_joins_the_records(player, server):
    player.choose("Instant")
    player.driver.go(f"{server.url}/offline")
    player.press("Keep a copy on this device")
    player.until("offline.dataset.state == 'ready' || trouble.textContent", PATIENCE)
    assert player.text("#trouble") == ""
    server.kill()

    player.driver.go(f"{server.url}/")
    player.press("Expert")
    player.evaluate("rules.value = 'short'")
    player.press("Play the computer")
    player.await_phase("discard")
    player.play_to("play")
    before = player.sees()
    player.driver.go(player.evaluate("location.href"))
    player.await_phase("play")
    assert player.sees() == before
    player.evaluate(f"({PLAY_ON})()")
    player.until("table.dataset.phase == 'over'", PATIENCE)
    assert "61 to" in player.text("#result-detail")
    address = f"{server.url}/g/{player.table['game']}"

    server.start()
    player.driver.go(f"{server.url}/offline")
    player.until("games.textContent.includes('in your records')")
    player.driver.go(f"{address}/review")
    player.until("document.body.textContent.includes('The cards favoured')", PATIENCE)
    player.driver.go(f"{server.url}/me")
    assert player.text("main").count("Played offline") == 1
    with build_opener(ProxyHandler({})).open(f"{address}/receipt.json") as receipt:
        assert verify(json.load(receipt)).verdict == "verified"

    player.driver.go(f"{server.url}/offline")
    player.click("#offline summary")
    player.press("Remove the copy")
    player.until("offline.dataset.state == 'none'")
    player.until("(caches.keys().then(it => window.left = it.length), window.left === 0)")
