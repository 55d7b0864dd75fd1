import pytest
from playwright.sync_api import expect

from tests.support.server import SEEDED, QuickServer
from tests.system.browser.layout import faults_at_every_size
from tests.system.browser.test_access import check
from tests.system.browser.test_club_events import choose, set_up
from tests.system.browser.test_clubs import start_a_club
from tests.system.browser.visitor import PHONE, TABLET

pytestmark = pytest.mark.browser

IS_KEPT = """async () => { await navigator.serviceWorker.ready;
    while (!await caches.match("/board")) await new Promise(later => setTimeout(later, 50)) }"""


def peg(page, side, *points):
    for each in points:
        page.locator(f'[data-side="{side}"]').get_by_role(
            "button", name=str(each), exact=True
        ).click()


def scores(page):
    return [int(each.get_attribute("data-score")) for each in page.locator("[data-side]").all()]


def test_a_game_is_pegged_with_the_server_killed_across_a_reload_and_joins_the_tally_once(
    visit, tmp_path
):
    with QuickServer(tmp_path, SEEDED) as site:
        player = visit(PHONE, site=site.url, first_page="/board")
        page = player.page
        page.evaluate(IS_KEPT)
        site.kill()
        page.reload()
        page.get_by_label("Your opponent").fill("Pone")
        page.get_by_label("To 61").check()
        player.press("Start")
        peg(page, 0, 12, 12, 2)
        peg(page, 1, 5, 9)
        for _ in range(2):
            player.press("Undo")
        player.press("Next deal")
        page.reload()
        assert scores(page) == [26, 0]
        expect(page.locator('[data-side="1"]')).to_contain_text("Crib")
        for button in page.locator("[data-side] button").all():
            expect(button).to_be_in_viewport(ratio=1)
        assert page.locator("#board .streets").bounding_box()["height"] > 75
        check(player)
        assert not faults_at_every_size(page, ".nothing")

        page.get_by_role("button", name="Count").first.click()
        for card in ("5H", "5C", "5D", "JS", "5S"):
            page.locator(f"#pick-{card}").click()
        expect(page.locator("#counted")).to_have_text(
            "16 for fifteens, 12 for pairs, 1 for his nob."
        )
        expect(player.button("Peg 29")).to_be_in_viewport(ratio=1)
        player.press("Peg 29")
        peg(page, 0, 8)
        expect(page.locator("#result")).to_have_text("You won, 61–0. A skunk!")
        expect(page.locator("#kept")).to_contain_text("when you are next online")

        site.start()
        with page.expect_response("**/board/take"):
            page.goto("/help")
        page.goto("/board")
        expect(page.locator("#kept")).to_have_text("It is in your tally.")
        with page.expect_response("**/board/take"):
            player.press("Undo")
        peg(page, 1, 12, 12, 12)
        peg(page, 0, 6)
        expect(page.locator("#kept")).to_have_text("It is in your tally.")
        page.goto("/me")
        expect(page.locator("#real-cards a")).to_have_text("Pone You lead 1–0")
        page.locator("#real-cards a").click()
        check(player)
        assert site.errors == ""


def test_partners_take_turns_at_the_crib_and_a_round_is_sent_to_its_club(visit):
    player = visit(TABLET)
    page = player.page
    start_a_club(player)
    set_up(player, ["North", "South"], game="Game to 61", rounds=1)
    player.press("Start the night")
    expect(page.locator("#my-game")).to_be_visible()
    page.goto("/board")
    page.get_by_label("Partners", exact=True).check()
    for label, name in (("Your partner", "N"), ("Your opponent", "W"), ("Their partner", "E")):
        page.get_by_label(label).fill(name)
    player.press("Start")
    cribs = []
    for _ in range(5):
        cribs.append("".join(page.locator("[data-side] .tag").all_text_contents()))
        page.locator("#next-deal").click()
    assert cribs == ["Crib", "W’s crib", "N’s crib", "E’s crib", "Crib"]

    page.once("dialog", lambda question: question.accept())
    player.press("New game")
    player.press("Peg Round 1 at Tuesday Peggers, against South")
    page.get_by_label("Lay it between us").check()
    peg(page, 1, *[12] * 6)
    player.press("Send it to the club")
    choose(player, "All the games")
    expect(page.get_by_text("South won by 61, a skunk")).to_be_visible()
