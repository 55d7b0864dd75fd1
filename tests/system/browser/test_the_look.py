"""What a screenshot would show: everything fits, moves, and is said to check out."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.support import PROJECT
from tests.system.browser.test_access import check
from tests.system.browser.visitor import PHONE, TABLET, sit_down, take_a_turn

pytestmark = pytest.mark.browser

COURTS = PROJECT / "static/vendor/courts"

# Whatever is cut off by its own box, pokes out of the window, or lies under something else.
CLIPPED = """() => [...document.querySelectorAll("#bar button, #board .tag, #prompt-bar button")]
    .filter(thing => {
        thing.scrollIntoView({block: "nearest"});
        const box = thing.getBoundingClientRect();
        const spots = [box.left + 3, box.right - 3], y = box.top + box.height / 2;
        return spots.some(x => !thing.contains(document.elementFromPoint(x, y)));
    }).map(thing => thing.textContent)"""


# Width, height, and the size of text in percent. The game is played on the last.
SCREENS = [(1024, 768, 100), (820, 1180, 200), (640, 360, 100), (360, 640, 150), (360, 640, 200)]


def on_each_screen(player):
    for width, height, text in SCREENS:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
        # Cards are sized a frame after the felt.
        player.page.evaluate("new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))")
        yield width, text


def test_nothing_is_hidden_or_scrolls_sideways_even_with_a_wide_name(visit):
    host, guest = visit(), visit()
    guest.rename("W" * 24)

    def look():
        host.await_guard()
        for width, text in on_each_screen(host):
            assert host.page.evaluate("document.documentElement.scrollWidth") == width, text
            assert host.page.evaluate(CLIPPED) == [], (width, text)

    look()
    sit_down(host, guest)
    look()
    while host.phase != "show":
        take_a_turn(host, guest)
    host.resign()
    guest.press("Rematch")
    expect(host.page.locator("#prompt")).to_contain_text("would like a rematch")
    look()
    host.page.goto("/")
    host.play_computer()
    look()
    host.await_line()
    host.press("Hint")
    expect(host.page.locator("#hand .hinted")).to_have_count(2)
    for _ in on_each_screen(host):
        host.page.evaluate("scrollTo(0, 0)")
        host.assert_it_fits()
    host.play_until(lambda: host.act == "ready")
    look()


@pytest.mark.parametrize("pace", ["Normal", "Instant"])
def test_on_a_phone_the_crib_is_in_view_before_next_hand_is_offered(visit, pace):
    player = visit(PHONE)
    player.play_computer()
    player.play_until(lambda: len(player.cards("#hand")) == 1)
    if pace == "Normal":
        player.press("Settings")
        player.choose(pace)
        player.press("Done")
    player.play_until(lambda: player.act == "ready")
    expect(player.button("Next hand")).to_be_enabled()
    crib, strip = (
        player.page.locator(each).bounding_box() for each in (".count[data-crib]", "#prompt-bar")
    )
    assert crib["y"] + crib["height"] <= strip["y"] + 1


def test_a_tablet_is_all_table_and_the_size_setting_is_kept(visit):
    player = visit(TABLET)
    player.play_computer()
    player.play_until(lambda: player.act == "play")
    assert player.table.bounding_box() == {"x": 0, "y": 0} | TABLET

    def sizes():
        things = ("#hand .card", "#hand .rank", "#prompt")
        return [player.page.locator(each).first.bounding_box()["height"] for each in things]

    usual = sizes()
    player.press("Settings")
    player.choose("Largest")
    player.reload()
    assert [large > small for large, small in zip(sizes(), usual, strict=True)] == [True] * 3
    player.assert_it_fits()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_and_pegs_move_unless_motion_is_reduced(visit, motion):
    player = visit(reduced_motion=motion)
    player.play_computer()
    player.page.evaluate(
        """() => {
            const animate = Element.prototype.animate, moved = window.moved = new Set();
            Element.prototype.animate = function (...given) {
                moved.add(this.closest("#hand, #crib, #play, #their-cards, #board, #starter").id);
                return animate.apply(this, given);
            };
        }"""
    )
    player.play_until(lambda: player.table.get_attribute("data-hand") == "2")
    everything = {"hand", "their-cards", "crib", "play", "board", "starter"}
    assert set(player.page.evaluate("[...moved]")) == (set() if motion == "reduce" else everything)


def test_the_badge_says_that_deals_check_out_only_once_this_browser_has_checked(visit):
    player = visit(PHONE)
    player.play_computer()
    badge = player.page.locator("#badge")
    expect(badge).to_have_accessible_name("A fair deal")
    player.play_until(lambda: player.act == "ready")
    expect(badge).to_have_accessible_name("Deals check out")

    badge.click()
    dialog = player.page.get_by_role("dialog")
    expect(dialog.locator("code").first).to_be_hidden()
    check(player)
    assert player.verdict_of("Check the deals")[0] == "matches so far"
    player.press("Close")
    expect(player.page.locator(".sidebar #verdict")).to_be_visible()

    player.page.evaluate(
        """() => {
            const key = Object.keys(localStorage).find(key => key.endsWith(":shown:1"));
            const shown = JSON.parse(localStorage[key]);
            localStorage[key] = JSON.stringify({...shown, starter: shown["seat-0"].slice(0, 1)});
        }"""
    )
    player.reload()
    expect(badge).to_have_accessible_name("A deal doesn’t match")


def test_the_end_of_a_game_gets_its_line_on_luck(visit):
    player = visit()
    player.play_computer()
    player.play_until(lambda: player.act == "ready")
    player.resign()
    expect(player.page.locator("#luck")).to_contain_text("The cards favoured")
    expect(player.page.get_by_role("link", name="Review the game")).to_be_in_viewport(ratio=1)


def test_a_tables_first_load_is_under_200_kb_with_eight_court_cards_showing(visit):
    player = visit(PHONE)
    player.play_computer()
    newcomer = visit(PHONE, storage_state=player.context.storage_state(), first_page="about:blank")
    requests = []
    newcomer.page.on("requestfinished", lambda request: requests.append(request))
    newcomer.page.goto(player.page.url, wait_until="networkidle")
    sizes = (each.sizes() for each in requests if "/courts/" not in each.url)
    sent = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    courts = sorted(len(gzip.compress(path.read_bytes())) + 400 for path in COURTS.glob("*.svg"))
    assert 50_000 < sent + sum(courts[-8:]) < 200_000


def test_a_show_that_was_watched_as_it_was_pegged_still_checks_out(visit):
    player = visit()
    player.play_computer()
    player.play_until(lambda: len(player.cards("#hand")) == 1)
    player.press("Settings")
    player.choose("Normal")
    player.press("Done")
    player.play_until(lambda: player.act == "ready")
    assert player.verdict_of("Check the deals")[0] == "matches so far"
