"""Playing the computer with the server killed. They share one copy, as keeping it takes a while."""

import sys

import pytest
from playwright.sync_api import expect

from games.bots.levels import LEVELS
from games.engine.rules import RULES
from tests.support import PROJECT
from tests.support.device import Device
from tests.support.server import SEEDED, QuickServer
from tests.system.browser.layout import faults_at_every_size
from tests.system.browser.test_access import check
from tests.system.browser.visitor import LAN_NAME, PHONE, PLAY_ON, Visitor
from verifier.receipts.verify import verify

pytestmark = pytest.mark.browser

KEEPING_MS = 120_000
LATER_RELEASE = (sys.executable, "-m", "tests.support.next_release")
WORKER = "document.querySelector('meta[name=worker]').content"
KEPT_WORKER = "caches.match('/offline/contents.json').then(it => it.json()).then(it => it.worker)"

# For each game, what the device's own Python does at each of the computer's turns.
CHOICES = """async ([script, games]) => {
    const python = new (await import(script)).Python(), chosen = [];
    for (const game of games) {
        await python.ask("sit", JSON.stringify(game));
        for (const [n, row] of game.log.entries()) {
            if (!row[3]) continue;
            const before = JSON.stringify({...game, log: game.log.slice(0, n)});
            chosen.push((await python.ask("move", before, "{}", "null")).changes.log[n]);
        }
    }
    python.stop();
    return chosen;
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with QuickServer(
        tmp_path_factory.mktemp("offline"), SEEDED, PYTHONPATH=str(PROJECT)
    ) as running:
        yield running


@pytest.fixture(scope="module")
def keeper(browser, site):
    """With a copy whose download broke once, and the server killed."""
    context = browser.new_context(viewport=PHONE, base_url=site.url, reduced_motion="reduce")
    player, asked = Visitor(context, seed="offline"), []
    context.on("request", lambda request: asked.append(request.url))
    player.page.goto("/")
    player.choose("Instant")
    player.page.get_by_role("link", name="Play with no connection").click()
    expect(player.button("Keep a copy on this device")).to_be_enabled()
    assert not any("/offline/files/" in url for url in asked)

    context.route("**/*.whl", lambda route: route.abort(), times=1)
    player.press("Keep a copy on this device")
    expect(player.page.locator("#trouble")).to_contain_text("stopped", timeout=KEEPING_MS)
    expect(player.page.locator("#offline")).to_have_attribute("data-state", "none")
    asked.clear()
    player.press("Keep a copy on this device")
    expect(player.page.locator("#offline[data-state=ready]")).to_be_visible(timeout=KEEPING_MS)
    assert not any(url.endswith("tables.zip") for url in asked)
    site.kill()
    yield player
    context.close()


@pytest.fixture
def player(keeper, site):
    yield keeper
    site.kill()
    assert (keeper.problems, site.errors) == ([], "")


def begin(player, query):
    player.page.goto(f"/offline?{query}")
    player.press("Play the computer")
    player.await_phase("discard")


def test_expert_is_played_to_121_across_a_reload_and_joins_the_records_once(player, site):
    page = player.page
    page.goto("/")
    expect(page.locator("#offline")).to_have_attribute("data-state", "ready")
    check(player)
    assert not faults_at_every_size(page, ".nothing")
    begin(player, "level=expert")
    player.press("Hint")
    expect(page.locator("#advice")).to_be_visible()
    player.play_until(lambda: player.phase == "play")
    before = player.sees()
    page.goto("/")
    expect(page.locator("[value=expert]")).to_be_checked()
    page.get_by_role("link", name="Carry on with your game").click()
    player.await_phase("play")
    assert player.sees() == before
    page.evaluate(PLAY_ON)
    expect(page.locator("#result-detail")).to_contain_text("121 to", timeout=KEEPING_MS)
    page.get_by_role("link", name="Review the game").click()
    expect(page.locator("#trouble")).to_contain_text("when you are next online")

    site.start()
    with page.expect_response(lambda answer: answer.request.method == "POST") as sent:
        page.goto("/help")
    address = sent.value.json()["stored"]
    page.goto("/offline")
    expect(page.locator("#games")).to_contain_text("It is in your records")
    page.get_by_role("link", name="Against Expert").click()
    expect(page.get_by_text("The cards favoured")).to_be_visible(timeout=KEEPING_MS)
    page.goto("/me")
    expect(page.get_by_text("Played offline")).to_have_count(1)
    receipt = page.request.get(f"{address}/receipt.json").json()
    assert (verify(receipt).verdict, receipt["dealt_by"]) == ("verified", "device")


def test_two_tabs_share_a_game_and_a_full_store_loses_no_move(player):
    begin(player, "rules=three-handed&level=easy")
    other = player.new_tab()
    other.goto(player.page.url)
    expect(other.locator("#table")).to_have_attribute("data-phase", "discard")
    player.move()
    player.await_turn()
    expect(other.locator("#table")).to_have_attribute("data-version", str(player.version))
    other.close()

    before = player.version
    player.page.evaluate("""() => { const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function () { IDBObjectStore.prototype.put = put;
            throw new DOMException("", "QuotaExceededError") } }""")
    player.page.locator("#hand button:enabled").first.click()
    expect(player.page.locator("#line")).to_contain_text("out of room")
    assert player.version == before
    player.move()
    player.resign()
    player.press("Rematch")
    player.await_phase("discard")


def test_the_rules_and_the_counter_are_kept_and_a_live_table_is_not(player):
    player.page.goto("/count?cards=5h+5c+5d+js+5s")
    expect(player.page.locator("#answer")).to_contain_text("29 points")
    player.page.goto("/rules")
    expect(player.page.get_by_text("The best there is")).to_be_visible()
    assert player.page.goto("/board").status == 200
    assert player.page.goto(f"/g/{'a' * 20}").status == 503
    player.page.get_by_role("link", name="Play the computer with no connection").click()
    expect(player.button("Play the computer")).to_be_visible()


def test_every_level_chooses_on_the_device_as_it_does_here(player, in_this_python):
    player.page.goto("/offline/count")
    script = "performance.getEntriesByType('resource').find(it => /python\\./.test(it.name)).name"
    chosen = player.page.evaluate(CHOICES, [player.page.evaluate(script), in_this_python])
    assert chosen == [row for game in in_this_python for row in game["log"] if row[3]]
    assert len(chosen) > 200


@pytest.fixture(scope="module")
def in_this_python():
    games = [("short", level) for level in LEVELS] + [(rules, "hard") for rules in RULES]
    games += [("standard", "expert")]
    devices = (Device(repr(each), *each) for each in games)
    return [
        each.play_until(lambda state: len(state.hands) > 9 - 2 * state.rules.seats).kept
        for each in devices
    ]


def test_a_new_release_waits_for_the_table_to_close_and_the_game_carries_on(player, site):
    begin(player, "rules=short&level=medium")
    player.play_until(lambda: player.phase == "play")
    page, table, older = player.page, player.page.url, player.page.evaluate(WORKER)
    site.start(LATER_RELEASE)
    lobby = player.new_tab()
    with lobby.expect_response("**/offline/table/partners", timeout=KEEPING_MS):
        lobby.goto("/offline")
    lobby.evaluate("navigator.locks.request('keeping', () => {})")
    assert lobby.evaluate(KEPT_WORKER) == older
    lobby.close()
    player.move()
    player.await_turn()
    before = player.sees()

    with page.expect_response("**/offline/table/partners"):
        page.goto("/offline")
    page.evaluate("navigator.locks.request('keeping', () => {})")
    site.kill()
    page.goto(table)
    player.await_turn()
    assert (page.evaluate(WORKER) != older, player.sees()) == (True, before)
    assert page.evaluate("it => caches.match(it)", older) is None
    page.evaluate(PLAY_ON)
    player.await_phase("over")
    site.start(LATER_RELEASE)
    page.goto("/offline")
    expect(page.locator("#games li", has_text="Against Medium")).to_contain_text("in your records")

    page.evaluate("navigator.locks.request('keeping', () => {})")
    page.evaluate("""async () => { const files = await caches.open("offline-files");
        await files.delete((await files.keys()).find(it => it.url.endsWith("tables.zip"))) }""")
    page.reload()
    player.press("Keep a copy on this device")
    expect(page.locator("#offline")).to_have_attribute("data-state", "ready")


def test_a_page_without_https_says_why_it_can_keep_no_copy(visit, server):
    player = visit(site=f"http://{LAN_NAME}:{server.port}", first_page="/offline")
    expect(player.page.locator("#trouble")).to_contain_text("https")
    expect(player.button("Keep a copy on this device")).to_be_disabled()
