"""Second tabs, dropped lines, restarts and lost seeds."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.server import SEEDED, QuickServer
from tests.system.browser.visitor import sit_down

pytestmark = pytest.mark.browser


def test_a_second_tab_follows_the_first(visit):
    host, guest = visit(), visit()
    code = host.open_room()
    second = host.new_tab()
    second.goto(host.page.url)
    guest.join(code)  # Both tabs now race to commit a seed for the one seat.
    host.await_phase("discard")
    host.move()
    expect(second.locator("#hand button")).to_have_count(4)
    for page in (host.page, second):
        expect(page.locator("#notice")).to_be_empty()
        expect(page.locator("#pins")).to_contain_text("haven’t changed")


def test_a_killed_server_comes_back_with_the_same_table_and_the_computer_moves_on(visit, tmp_path):
    with QuickServer(tmp_path, SEEDED) as server:
        player = visit(site=server.url)
        player.play_computer(pace="Relaxed")
        player.play_until(lambda: player.act == "play")
        before = player.sees()

        server.kill()
        expect(player.page.locator("#line")).to_have_text("Reconnecting…")
        player.usable.first.click()  # Not queued: it must not be played on reconnecting.
        expect(player.page.locator("#notice")).to_contain_text("wasn’t sent")
        server.start()
        expect(player.page.locator("#line")).to_be_empty()
        expect(player.page.locator("#notice")).to_be_empty()
        assert player.sees() == before
        assert any('"resumed"' in frame for frame in player.received)

        player.move()
        version = player.version
        server.kill()  # While the computer is pausing before its answer.
        server.start()
        player.await_version(version + 1)
        assert server.errors == ""


def test_a_watcher_is_counted_once_after_a_restart_and_follows_on(visit, tmp_path):
    with QuickServer(tmp_path, SEEDED) as server:
        host, guest = visit(site=server.url), visit(site=server.url)
        sit_down(host, guest)
        link = host.page.locator("#watch-link").get_attribute("href")
        watcher = visit(site=server.url, first_page=link)
        expect(watcher.page.locator("#kind-of-game")).to_have_text("1 watching")

        server.kill()
        pages = [each.page for each in (host, guest, watcher)]
        for page in pages:
            expect(page.locator("#line")).to_have_text("Reconnecting…")
        server.start()
        for page in pages:
            expect(page.locator("#line")).to_be_empty()
        host.move()
        watcher.await_version(host.version)
        for page in pages:
            expect(page.locator("#kind-of-game")).to_have_text("1 watching")
        assert server.errors == ""


def test_a_seed_lost_before_any_opening_is_committed_anew(visit):
    host, guest = visit(), visit()
    code, table = host.open_room(), host.page.url
    host.page.goto("about:blank")
    guest.join(code)
    commitment = guest.page.locator("#fairness code").last
    expect(guest.page.locator("#fairness")).to_contain_text("Your commitment")
    first = commitment.inner_text()
    guest.page.evaluate("localStorage.clear()")
    guest.reload()
    expect(commitment).not_to_have_text(first)
    host.page.goto(table)
    guest.await_phase("discard")


def test_a_seed_lost_after_an_opening_ends_that_game_and_both_commit_afresh(visit):
    host, guest = visit(), visit()
    code, table = host.open_room(), host.page.url
    host.page.goto("about:blank")
    guest.join(code)
    expect(guest.page.locator("#fairness")).to_contain_text("Your commitment")
    guest.page.evaluate("localStorage.clear()")
    guest.page.goto("about:blank")
    host.page.goto(table)
    expect(host.page.locator("#fairness")).to_contain_text("Your seed")
    guest.page.goto(table)
    for player, whose in ((host, "’s"), (guest, "Your")):
        player.await_phase("discard")
        lost = f"{whose} part of the shuffle was left in another"
        expect(player.page.locator("#banner")).to_contain_text(lost)
    assert host.page.url == guest.page.url != table

    host.page.goto(table)
    expect(host.page.locator("#fairness")).to_contain_text("The house’s seed")
    assert host.receipt()["result"] == {"winner": None, "reason": "aborted"}


def test_a_browser_that_has_opened_its_seed_will_not_be_re_rolled(visit):
    """The server answers the opening with another commitment of its own, and asks again."""
    player, said = visit(), []

    def dishonest(browser):
        server, tables = browser.connect_to_server(), []

        def from_browser(text):
            said.append(json.loads(text)["type"])
            if said[-1] == "open":
                house = player.notes()["pins:1"]["house"]
                browser.send(tables[-1].replace(house, "0" * 64))
            else:
                server.send(text)

        browser.on_message(from_browser)
        server.on_message(lambda text: (tables.append(text), browser.send(text)))

    player.page.route_web_socket("**/socket?*", dishonest)
    player.page.reload()
    player.press("Play the computer")
    player.await_phase("over")
    assert [kind for kind in said if kind != "ping"] == ["commit", "open", "abort"]
    assert player.notes()["pins:1"]["house"] != "0" * 64


def test_a_page_that_is_kept_waiting_says_so_until_it_is_answered(visit):
    player, lines = visit(), []
    player.page.route_web_socket(
        "**/socket?*", lambda browser: (lines.append(browser), browser.connect_to_server())
    )
    player.page.reload()
    player.play_computer()
    expect(player.page.locator("#this-hand")).to_contain_text("Computer discarded")
    lines[0].send('{"type": "busy"}')
    expect(player.page.locator("#line")).to_have_text("The site is busy. One moment…")
    player.move()
    expect(player.page.locator("#line")).to_be_empty()


def test_a_browser_without_its_notes_says_so(visit):
    host, guest = visit(), visit()
    sit_down(host, guest)
    host.page.evaluate("localStorage.clear()")
    host.reload()
    expect(host.page.locator("#pins")).to_contain_text("no note of its own")


def test_a_game_starts_even_where_storage_is_blocked(visit):
    player = visit()
    player.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"
    )
    player.play_computer()
    expect(player.page.locator("#pins")).to_contain_text("can’t store them")
