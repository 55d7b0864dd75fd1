"""The real service worker. Only `subscribe` is replaced, as it would reach a real push service."""

import json
from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from push.outbox import Notice
from tests.support.push_service import PushService
from tests.support.server import SEEDED, QuickServer
from tests.system.browser.visitor import LAN_NAME, PHONE

pytestmark = pytest.mark.browser

SUBSCRIBE_TO = """({endpoint, ...keys}) => {
    const held = () => localStorage.subscribedTo && {
        endpoint,
        options: {applicationServerKey: Uint8Array.from(JSON.parse(localStorage.subscribedTo))},
        toJSON: () => ({endpoint, keys}),
        unsubscribe: async () => delete localStorage.subscribedTo,
    };
    PushManager.prototype.getSubscription = async () => held() ?? null;
    PushManager.prototype.subscribe = async ({applicationServerKey}) => {
        if (!endpoint) throw new DOMException("no push service", "AbortError");
        localStorage.subscribedTo = JSON.stringify([...applicationServerKey]);
        return held();
    };
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({title, body, tag, data}) => [title, body, tag, data])"""
NOTE_THE_NEXT_SHOWING = """() => {
    const show = ServiceWorkerRegistration.prototype.showNotification.bind(registration);
    self.showing = new Promise((shown, failed) => {
        registration.showNotification = (...given) => show(...given).then(shown, failed);
        setTimeout(() => failed("Nothing was shown."), 60_000);
    });
}"""


@pytest.fixture(scope="module")
def chromium(whole_chromium):
    """The headless shell shows no notifications."""
    return whole_chromium


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as running:
        yield running


@pytest.fixture(scope="module")
def server(chromium, service, tmp_path_factory):
    with QuickServer(tmp_path_factory.mktemp("site"), SEEDED, **service.variables) as running:
        yield running


def await_the_worker(visitor):
    visitor.page.wait_for_function("() => navigator.serviceWorker.controller")


def await_shown(visitor, notifications):
    for _ in range(500):
        if visitor.page.evaluate(SHOWN) == notifications:
            return
        visitor.page.wait_for_timeout(20)
    assert visitor.page.evaluate(SHOWN) == notifications


def deliver(visitor, server, notice):
    """Wait until it is shown: Chromium drops a notification that is asked after on its way up."""
    [worker] = visitor.context.service_workers
    worker.evaluate(NOTE_THE_NEXT_SHOWING)
    line, found = visitor.context.new_cdp_session(visitor.page), []
    line.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: found.extend(news["registrations"])
    )
    line.send("ServiceWorker.enable")
    while not found:
        visitor.page.wait_for_timeout(10)
    address = {"origin": server.url, "registrationId": found[0]["registrationId"]}
    line.send("ServiceWorker.deliverPushMessage", address | {"data": json.dumps(notice)})
    worker.evaluate("showing")
    line.detach()


def at_the_panel(visit, fields, first_script=""):
    visitor = visit(PHONE, first_page="about:blank", permissions=["notifications"])
    visitor.context.add_init_script(f"({SUBSCRIBE_TO})({json.dumps(fields)}); {first_script}")
    visitor.page.goto("/me/settings")
    return visitor


def expect_the_panel(visitor, words, *buttons):
    panel = visitor.page.locator("#notifications")
    expect(panel.locator("p:visible")).to_contain_text([words])
    expect(panel.locator("button:visible:enabled")).to_have_text(list(buttons))


def endpoint_held_for(visitor):
    return visitor.page.request.get("/notifications").json()["endpoint"]


def test_offline_a_table_gives_way_to_an_honest_page_and_then_comes_back(visit):
    player = visit(PHONE)
    await_the_worker(player)
    player.play_computer()
    table, hand = player.page.url, player.cards("#hand")
    player.page.goto("/me")
    player.context.set_offline(True)
    for come_back in (player.page.go_back, lambda: player.page.goto(table)):
        come_back()
        expect(player.page.get_by_role("heading")).to_have_text("The site can’t be reached")
    assert player.page.evaluate("caches.keys()") == []
    assert player.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    player.context.set_offline(False)
    player.page.get_by_role("link", name="Try again").click()
    player.await_phase("discard")
    assert player.cards("#hand") == hand


def test_a_push_is_shown_in_place_of_the_last_of_its_game_until_its_page_is_opened(visit, server):
    player = visit(permissions=["notifications"])
    await_the_worker(player)
    for title in ("Your turn", "Still your turn"):
        deliver(player, server, asdict(Notice("game", title, "With <b>Zoë</b>.", "/me", 2)))
        assert player.page.evaluate(SHOWN) == [[title, "With <b>Zoë</b>.", "game", "/me"]]
    player.page.goto("/me")
    await_shown(player, [])


def test_the_older_notice_is_closed_for_a_browser_that_would_show_both(visit, server):
    player = visit(permissions=["notifications"])
    await_the_worker(player)
    [worker] = player.context.service_workers
    worker.evaluate("""() => {
        self.closedOnes = [];
        registration.getNotifications = async ({tag}) => [{close: () => closedOnes.push(tag)}];
    }""")
    deliver(player, server, asdict(Notice("game", "Your turn", "", "/me")))
    assert worker.evaluate("closedOnes") == ["game"]


def test_a_subscription_that_the_browser_changes_is_renewed_with_no_page_open(visit, service):
    player, device = at_the_panel(visit, service.subscribe().fields), service.subscribe()
    player.press("Turn on notifications")
    expect_the_panel(player, "are on for this device", "Turn off notifications")
    player.page.goto("about:blank")
    [worker] = player.context.service_workers
    worker.evaluate(
        """async ({endpoint, ...keys}) => {
            PushManager.prototype.subscribe = async () => ({endpoint, toJSON: () => ({keys})});
            let work;
            const event = new Event("pushsubscriptionchange");
            dispatchEvent(Object.assign(event, {waitUntil: (promise) => (work = promise)}));
            await work;
        }""",
        device.fields,
    )
    assert endpoint_held_for(player) == device.endpoint


def test_notifications_are_turned_on_from_a_tap_and_off_again(visit, service):
    device = service.subscribe()
    player = at_the_panel(visit, device.fields)
    expect_the_panel(player, "can tell you of your turn", "Turn on notifications")
    assert endpoint_held_for(player) is None
    player.press("Turn on notifications")
    expect_the_panel(player, "are on for this device", "Turn off notifications")
    assert endpoint_held_for(player) == device.endpoint

    player.page.evaluate("localStorage.subscribedTo = '[4]'")  # as if under an earlier key
    player.page.reload()
    expect_the_panel(player, "are on for this device", "Turn off notifications")
    assert len(json.loads(player.page.evaluate("localStorage.subscribedTo"))) == 65

    player.press("Turn off notifications")
    expect_the_panel(player, "can tell you of your turn", "Turn on notifications")
    assert endpoint_held_for(player) is player.page.evaluate("localStorage.subscribedTo") is None


@pytest.mark.parametrize(
    ("endpoint", "why"),
    [("", "couldn’t set up notifications"), ("https://push.example/a", "doesn’t send to that")],
)
def test_a_subscription_that_cannot_be_made_says_why(visit, service, endpoint, why):
    player = at_the_panel(visit, service.subscribe().fields | {"endpoint": endpoint})
    player.press("Turn on notifications")
    expect(player.page.locator("#notice")).to_contain_text(why)
    expect_the_panel(player, "can tell you of your turn", "Turn on notifications")


def test_the_panel_says_what_stands_in_the_way(visit, server):
    player = visit(PHONE, site=f"http://{LAN_NAME}:{server.port}", first_page="/me/settings")
    expect_the_panel(player, "need a secure address")
    for browser_is, words in (  # Each adds to the last.
        ("Object.defineProperty(Notification, 'permission', {value: 'denied'})", "are blocked"),
        ("delete window.PushManager", "can’t take notifications"),
        (
            "Object.defineProperties(navigator, {standalone: {}, maxTouchPoints: {value: 5}})",
            "Add to Home Screen",
        ),
    ):
        player.context.add_init_script(browser_is)
        player.page.goto(f"{server.url}/me/settings")
        expect_the_panel(player, words)
    standing = {"key": None, "endpoint": None}
    player.context.route("**/notifications", lambda route: route.fulfill(json=standing))
    player.page.reload()
    expect_the_panel(player, "sends no notifications")


def test_a_key_made_on_one_phone_is_used_on_another_which_signs_the_first_out(visit):
    first = visit(PHONE)
    first.play_computer()
    table, hand = first.page.url, first.cards("#hand")
    first.page.goto("/me/settings")
    first.press("Make a recovery key")
    words = first.page.locator("#recovery-key").inner_text()
    first.page.goto(table)

    second = visit(PHONE, first_page="/recover")
    second.page.get_by_label("Recovery key").fill(words)
    second.press("Play here")
    second.page.wait_for_url("/")
    second.page.goto("/me/settings")
    second.press("Sign out other devices")
    expect(first.page.locator("#line")).to_contain_text("no longer has a seat here")
    second.page.goto(table)
    assert second.cards("#hand") == hand
