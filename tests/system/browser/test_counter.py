"""The counter on a slow or broken line."""

import pytest
from playwright.sync_api import expect

from tests.system.browser.visitor import PHONE

pytestmark = pytest.mark.browser


@pytest.fixture
def page(visit):
    page = visit(PHONE).page
    page.goto("/count")
    return page


def press(page, name):
    expect(page.locator(".shield")).to_have_count(0)  # or it would be half of a double tap
    page.get_by_role("button", name=name, exact=True).click()


def count(page, cards):
    page.get_by_label("Cards", exact=True).fill(cards)
    press(page, "Count")


def test_quick_taps_on_a_slow_line_all_count(visit):
    visitor = visit(PHONE)
    page = visitor.page
    page.goto("/count")
    visitor.slow_down(400)
    for card in ("5H", "5C", "KD", "5D", "JS", "KD", "5S"):
        page.locator(f"#pick-{card}").click()
    expect(page.locator(".count-total")).to_contain_text("29")
    expect(page.get_by_label("Cards", exact=True)).to_have_value("5H 5C 5D JS 5S")
    expect(page.locator("#picker [aria-pressed=true]")).to_have_count(5)


def test_a_count_made_offline_says_so_and_can_be_made_again(page):
    count(page, "5H 5C 5D JS 5S")
    expect(page.locator(".count-total")).to_contain_text("29")
    page.context.set_offline(True)
    count(page, "6 6 7 8 cut 8")
    expect(page.locator("#trouble[role=alert]")).to_contain_text("couldn’t be reached")
    expect(page.locator("#answer")).to_be_empty()

    page.context.set_offline(False)
    press(page, "Count")
    expect(page.locator(".count-total")).to_contain_text("20")
    expect(page.locator("#error")).to_have_count(0)


@pytest.mark.parametrize(
    ("status", "body", "words"),
    [
        (429, "<main><h1>Too many</h1><p>Wait a minute.</p></main>", "Too many. Wait a minute."),
        (502, "Bad gateway", "Something went wrong"),
        (200, "Sign in to the hotel’s Wi-Fi", "Something went wrong"),
    ],
)
def test_a_refused_count_keeps_the_text_and_drops_the_last_answer(page, status, body, words):
    count(page, "5H 5C 5D JS 5S")
    expect(page.locator(".count-total")).to_contain_text("29")
    page.route("**/count?*", lambda route: route.fulfill(status=status, body=body))
    count(page, "6 6 7 8 8")
    expect(page.locator("#trouble[role=alert]")).to_contain_text(words)
    expect(page.locator("#answer")).to_be_empty()
    expect(page.get_by_label("Cards", exact=True)).to_have_value("6 6 7 8 8")


def test_an_answer_that_comes_late_is_not_shown(page):
    held = []
    page.route("**/count?cards=5H*", lambda route: held.append(route))
    count(page, "5H 5C 5D JS 5S")
    count(page, "6 6 7 8 8")
    expect(page.locator(".count-total")).to_contain_text("20")
    with page.expect_event("requestfinished"):
        held[0].continue_()
    page.evaluate("fetch('/healthz').then(answer => answer.text())")
    expect(page.locator(".count-total")).to_contain_text("20")
    assert "5H" not in page.url


def test_asking_expert_keeps_your_discard_and_the_crib_and_survives_a_broken_line(page):
    page.goto("/count?cards=5H+5C+JD+2S+3S+KH&dealer=0&threw=5H+JD")
    page.get_by_label("Your score").fill("100")
    page.context.set_offline(True)
    press(page, "Ask Expert")
    expect(page.locator("#experts-word")).to_contain_text("couldn’t be reached")
    expect(page.locator("#experts-throws")).to_have_count(0)

    page.context.set_offline(False)
    press(page, "Ask Expert")
    expect(page.locator("#experts-throws caption")).to_have_text("At 100–0, with their crib")
    expect(page.locator("#experts-throws .mine")).to_contain_text("Your discard")
    expect(page.locator("#answer table").first).to_have_id("non-dealer")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_the_chosen_form_is_kept_as_cards_are_typed_and_picked(page):
    count(page, "2H 4H 8H KS")
    expect(page.locator("#starters")).to_be_visible()
    page.get_by_label("Game", exact=True).select_option("five-card")
    expect(page.locator(".count-total")).to_contain_text("3")
    expect(page.locator("#how")).to_contain_text("your three cards and then the starter")
    page.locator("#pick-5C").click()
    expect(page.locator("#dealer tbody tr")).to_have_count(10)
    expect(page.locator("#pick-6C")).to_be_disabled()
    page.reload()
    expect(page.get_by_label("Game", exact=True)).to_have_value("five-card")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
