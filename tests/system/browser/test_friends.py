"""Slow games, regulars, talk and watchers."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.support.push_service import PushService
from tests.support.server import SEEDED, QuickServer
from tests.system.browser.visitor import PHONE, finish_the_game, sit_down, take_a_turn

pytestmark = pytest.mark.browser

TURN_ON_NOTIFICATIONS = """async fields => {
    const {csrf} = await (await fetch("/notifications")).json();
    const headers = {"X-CSRFToken": csrf}, body = new URLSearchParams(fields);
    return (await fetch("/notifications/on", {method: "POST", headers, body})).status;
}"""


@pytest.fixture(scope="module")
def push_service(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as service:
        yield service


@pytest.fixture(scope="module")
def server(chromium, push_service, tmp_path_factory):
    with QuickServer(tmp_path_factory.mktemp("site"), SEEDED, **push_service.variables) as running:
        yield running


def do_all_that_they_can_and_go(player):
    """Returns the number of the hand."""
    while player.act not in ("", None, "rematch"):
        player.move()
    hand = int(player.table.get_attribute("data-hand"))
    player.page.goto("about:blank")
    return hand


def test_two_play_a_hand_apart_across_restarts_and_then_finish_the_game(
    visit, server, push_service
):
    """tests/friends/test_slow_games.py plays a whole game apart."""

    def restart():
        server.kill()
        server.start()

    def turn_on_notifications(player):
        device = push_service.subscribe()
        assert player.page.evaluate(TURN_ON_NOTIFICATIONS, device.fields) == 204
        return device

    host = visit(PHONE)
    host.rename("Ann")
    host.set_up("rules=short&slow=1", "Private room")
    code, address = host.page.locator("#room-code").inner_text(), host.page.url
    expect(host.page.locator("#fairness")).to_contain_text("Your commitment")
    hosts_phone = turn_on_notifications(host)
    host.page.goto("about:blank")

    guest = visit(PHONE)
    guest.set_pace()
    guest.join(code)
    expect(guest.page.locator("#prompt")).to_contain_text("Ann")
    expect(guest.page.locator("#fairness")).to_contain_text("Your seed")
    guests_phone = turn_on_notifications(guest)
    guest.page.goto("/me/settings")
    guest.press("Make a recovery key")
    key = guest.page.locator("#recovery-key").inner_text()
    guest.page.goto("about:blank")
    restart()

    for player, phone in ((host, hosts_phone), (guest, guests_phone)):
        notice = phone.next_push().notice
        assert notice["title"] == "Your turn"
        player.page.goto(notice["url"])
        player.await_phase("discard")
        do_all_that_they_can_and_go(player)

    restart()
    guest = visit(PHONE)
    guest.page.get_by_role("link", name="Use a recovery key").click()
    guest.page.get_by_label("Recovery key").fill(key.upper())
    guest.press("Play here")
    expect(guest.page.locator("#your-games")).to_contain_text("Ann")
    guest.page.goto("about:blank")

    for player in cycle((host, guest)):
        player.page.goto(address)
        if do_all_that_they_can_and_go(player) > 1:
            break
    for player in (host, guest):
        player.page.goto(address)
    finish_the_game(host, guest)
    for player in (host, guest):
        player.page.goto("about:blank")

    guest.page.goto(address)
    assert max(guest.scores) == 61
    assert guest.verdict_of("Check the deals")[0] == "verified"
    guest.page.goto("/friends")
    guest.press("Play again")
    guest.await_phase("waiting")
    host.page.goto("/")
    expect(host.page.locator("#your-games")).to_contain_text("invites you")


def test_friends_talk_in_their_own_words_and_one_who_was_away_is_shown_them(visit):
    host, guest = visit(PHONE), visit(PHONE)
    sit_down(host, guest)
    guest.page.goto("/")
    host.press("Say")
    host.page.get_by_label("Your message").fill("<b>Lunch</b> first")
    host.press("Send")
    expect(host.page.locator("#talk")).to_contain_text("<b>Lunch</b> first")
    expect(host.page.get_by_label("Your message")).to_be_empty()

    guest.page.go_back()
    expect(guest.page.locator("#said")).to_contain_text("“<b>Lunch</b> first”")
    expect(guest.page.locator("#game[data-unread]")).to_have_count(1)
    guest.press("Say")
    expect(guest.page.locator("#game[data-unread]")).to_have_count(0)
    guest.page.locator("#id_muted").check()
    expect(guest.page.locator("#talk li")).to_be_hidden()


def test_a_watcher_follows_the_play_on_to_the_rematch_until_a_player_says_no(visit):
    host, guest = visit(), visit()
    sit_down(host, guest)
    watcher = visit(PHONE, first_page=host.page.locator("#watch-link").get_attribute("href"))
    expect(guest.page.locator("#kind-of-game")).to_have_text("1 watching")
    for _ in range(3):
        take_a_turn(host, guest)
    watcher.await_version(host.version)
    assert watcher.cards("#felt") == host.cards("#far-side") + host.cards("#play")
    watcher.assert_it_fits()

    host.resign()
    host.press("Rematch")
    guest.press("Rematch")
    for each in (host, watcher):
        each.await_phase("discard")
    assert watcher.page.url == f"{host.page.url}/watch"
    host.press("Keep watchers out")
    expect(watcher.page.locator("#line")).to_have_text("This game can no longer be watched.")

    latecomer = visit(PHONE, first_page=watcher.page.url)
    expect(latecomer.page.locator("#kept-out")).to_be_visible()
    host.press("Allow watchers")
    expect(guest.page.locator("#kind-of-game")).to_have_text("2 watching")
    expect(watcher.page.locator("#line")).to_be_empty()


def test_a_slow_table_in_a_background_tab_is_told_of_its_turn(visit, push_service):
    def hide(player, hidden):
        player.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    host, guest, phone = visit(PHONE), visit(PHONE), push_service.subscribe()
    host.set_up("rules=short&slow=1", "Private room")
    assert host.page.evaluate(TURN_ON_NOTIFICATIONS, phone.fields) == 204
    hide(host, True)
    guest.join(host.page.locator("#room-code").inner_text())
    host.await_phase("discard")  # It is still sent the table.
    expect(guest.page.locator("[data-presence]")).to_have_text("Away")
    assert phone.next_push().notice["title"] == "Your turn"
    hide(host, False)
    expect(guest.page.locator("[data-presence]")).to_have_text("Here")


def test_a_host_makes_their_room_slow_and_then_live_again_and_it_is_dealt(visit):
    host, guest = visit(PHONE), visit()
    code = host.open_room()
    for way in ("slow", "unrated"):
        host.await_guard()
        host.page.locator(f"#ways [value={way}]").click()
        expect(host.page.locator("#ways [aria-pressed=true]")).to_have_attribute("value", way)
        if way == "slow":
            expect(host.page.locator("#fairness")).to_contain_text("Your commitment")
    guest.page.goto(f"/r/{code}")
    guest.press("Take a seat")
    for player in (host, guest):
        player.await_phase("discard")
        expect(player.page.locator("#table")).to_contain_text("Unrated")
