import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from help.topics import TOPICS
from tests.system.browser.visitor import DESKTOP, PHONE

pytestmark = pytest.mark.browser

RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
KINDS_OF_ELEMENT = """[...document.querySelectorAll("main *")].map(
    it => [it.parentNode, it].map(each => `${each.localName}.${each.classList}`).join(" "))"""


def check(visitor):
    visitor.page.evaluate("scrollTo(0, 0)")
    axe = Axe(axe_script="0") if visitor.page.evaluate("'axe' in window") else Axe()
    results = axe.run(visitor.page, options={"runOnly": RULES, "resultTypes": ["violations"]})
    assert results.violations_count == 0, results.generate_report()


@pytest.mark.parametrize(("viewport", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_axe_finds_nothing_on_any_page_or_phase(visit, viewport, scheme):
    player, guest = (visit(viewport, color_scheme=scheme) for _ in range(2))
    code = player.open_room()
    check(player)
    player.page.goto("/")
    player.join("BCDF")
    expect(player.page.locator(".error")).to_be_visible()
    check(player)
    seen = set()
    for name in TOPICS:
        guest.page.goto(f"/help/{name}")
        kinds = set(guest.page.evaluate(KINDS_OF_ELEMENT))
        # The light pass reads every topic. Only a new kind of element could look wrong in the dark.
        if scheme == "light" or kinds - seen:
            check(guest)
        seen |= kinds
    for path in (
        "/nothing",
        "/rules",
        "/bots",
        "/developers",
        "/same-cards",
        "/help",
        "/count?cards=5H5CJD2S3SKH&pick=1",
        "/leaderboard",
        "/audits",
        "/me/delete",
        "/move/x",
        "/r/BCDF",
        f"/r/{code}",
    ):
        guest.page.goto(path)
        check(guest)
    guest.press("Take a seat")
    guest.await_phase("committing")
    check(guest)

    player.play_computer()
    check(player)
    player.play_until(lambda: player.act == "play" and player.cards(".pile"))
    check(player)
    player.play_until(lambda: player.act == "ready")
    check(player)
    for dialog, close in (("Settings", "Done"), ("Resign", "Keep playing")):
        player.press(dialog)
        check(player)
        player.press(close)
    player.move()
    player.resign()
    player.press("Check the deals")
    expect(player.page.locator("#verdict")).to_contain_text("Verified")
    check(player)
    player.page.get_by_role("link", name="Replay its moves too").click()
    expect(player.page.locator("#verdict")).to_contain_text("Verified")
    check(player)


@pytest.mark.parametrize(("viewport", "scheme"), [(PHONE, "dark"), (DESKTOP, "light")])
def test_axe_finds_nothing_in_a_game_with_a_stranger_or_in_the_records(visit, viewport, scheme):
    player, other = (visit(viewport, color_scheme=scheme) for _ in range(2))
    player.press("Find an opponent")
    player.await_phase("waiting")
    check(player)
    other.press("Find an opponent")
    player.await_phase("discard")
    other.page.goto("about:blank")
    expect(player.page.locator("#banner")).to_be_visible()
    check(player)
    player.press("Say")
    check(player)
    player.press("Close")
    player.resign()
    for path in ("/", "/improve", "/friends", "/me", "/me/settings"):
        player.page.goto(path)
        check(player)
    player.press("Play on another device")
    expect(player.page.locator("#move-link")).to_be_visible()
    check(player)
    other.page.goto(player.page.locator("#move-link").inner_text())
    check(other)


def test_a_whole_game_by_keyboard_with_every_score_announced(visit):
    player = visit()
    page, heard = player.page, []
    player.set_pace()
    page.goto("/new?rules=short")
    player.button("Play the computer").press("Enter")
    player.await_phase("discard")
    page.expose_function("hear", heard.append)
    page.evaluate(
        """new MutationObserver(changes => changes.forEach(
            change => change.addedNodes.forEach(node => hear(node.textContent))
        )).observe(document.getElementById("announcer"), {childList: true})"""
    )
    expect(page).to_have_title("Your turn · Fifteen Two")
    while not page.evaluate("document.activeElement.matches('#hand button')"):
        page.keyboard.press("Tab")

    while player.await_turn() or player.phase != "over":
        decision = page.evaluate("(d => [d.hand, d.step, d.act].join())(table.dataset)")
        expect(page.locator("#table button:focus:enabled")).to_have_count(1)
        player.await_guard()
        expect(page.locator("#prompt")).not_to_contain_text("Waiting")
        if player.act == "discard":
            for key in ("Space", "ArrowRight", "Space", "Home", "Shift+Tab"):
                page.keyboard.press(key)
        page.keyboard.press("Enter")
        page.wait_for_function(
            "was => (d => [d.hand, d.step, d.act].join())(table.dataset) != was", arg=decision
        )

    expect(player.button("Rematch")).to_be_focused()
    expect(page).to_have_title("Fifteen Two")
    said = " ".join(heard)
    for hand in player.receipt()["hands"]:
        for whose, score in zip(("Your", "Computer’s"), hand["scores"], strict=True):
            assert score == 0 or f"{whose} score is {score}." in said
    assert "won. 61 to" in said
