"""The study pages at large sizes of text, and their card pickers."""

import pytest
from playwright.sync_api import expect

from tests.system.browser.test_access import check
from tests.system.browser.visitor import PHONE

pytestmark = pytest.mark.browser

PAGES = (
    "/drills",
    "/drills/discards?cards=2C+5C+5D+5H+9D+JS&me=0&them=0&dealer=0",
    "/drills/discards?cards=2C+5C+5D+5H+9D+JS&me=0&them=0&dealer=0&throw=5C&throw=5D",
    "/drills/counting?cards=5C+5D+5H+JS+5S&crib=0",
    "/drills/counting?cards=5C+5D+5H+JS+5S&crib=0&total=2",
    "/count",
    "/count?cards=5H+5C+5D+JS",
    "/count?cards=5H+5C+5D+JS+5S",
    "/count?cards=5H+5C+JD+2S+3S+KH&threw=5H+JD",
    "/position?cards=A+2+3+4&play=A+A+2+2+3+3&starter=K",
    "/position/play?cards=A+2+3+4&play=A+A+2+2+3+3&starter=K",
    "/rules",
    "/strategy",
    "/bots",
    "/learn",
)


def overflows(page):
    """With everything unfolded, at the usual size of text, at the largest, and at 200%."""
    return page.evaluate(
        """() => ["100%", "140%", "200%"].filter(size => {
            for (const fold of document.querySelectorAll("details")) fold.open = true;
            document.documentElement.style.fontSize = size;
            const past = document.documentElement.scrollWidth > innerWidth;
            document.documentElement.style.fontSize = "";
            return past;
        })"""
    )


def test_no_page_of_study_scrolls_sideways(visit):
    page, too_wide = visit(PHONE).page, {}
    for path in PAGES:
        assert page.goto(path).ok
        if sizes := overflows(page):
            too_wide[path] = sizes
    assert too_wide == {}


def test_a_review_fits_at_every_step_and_leads_to_the_next_hand(visit):
    player = visit(PHONE)
    page = player.page
    player.set_pace()
    page.goto("/practice?seed=review&level=easy")
    player.play_until(lambda: False)
    page.get_by_role("link", name="Review the hand").click()
    expect(player.button("Fresh hand")).to_be_in_viewport(ratio=1)
    assert overflows(page) == []
    check(player)
    address, step = page.url, 0
    while page.locator("#onward").count():
        page.goto(f"{address}?step={(step := step + 1)}")
        assert overflows(page) == [], step
    player.press("Fresh hand")
    player.await_phase("discard")


@pytest.fixture(params=["/position", "/count"])
def picker(request, visit):
    page = visit(PHONE, first_page=request.param).page
    page.locator("#picking").evaluate("picking => picking.open = true")
    field = page.locator("#id_cards, #cards")
    return field, lambda card: page.locator(f"#picker button:has([data-card='{card}'])")


def test_a_picker_takes_no_seventh_card(picker):
    field, key = picker
    field.fill("5 5 jack of hearts, 2s3s")
    key("KH").click()
    expect(key("AC")).to_be_disabled()
    key("2S").click()
    expect(key("AC")).to_be_enabled()
    expect(field).to_have_value("5 5 jack of hearts, 3s KH")


def test_a_picker_leaves_typed_words_whole(picker):
    field, key = picker
    field.fill("the ace of hearts, two jacks")
    for card in ("TH", "AC", "KS"):
        expect(key(card)).to_have_attribute("aria-pressed", "false")
    key("KS").click()
    expect(field).to_have_value("the ace of hearts, two jacks KS")
    key("AH").click()
    expect(field).to_have_value("the two jacks KS")
