"""A newcomer's way in: the guided game, and counting by tapping."""

import random

import pytest
from playwright.sync_api import expect

from games.engine.cards import PACK, codes, parse_card
from games.engine.show import show_items
from tests.system.browser.test_access import check
from tests.system.browser.visitor import PHONE, TABLET

pytestmark = pytest.mark.browser


def tap_every_score(learner, *, but=0):
    """Returns the points of those that it tapped."""
    *hand, starter = map(parse_card, learner.cards("#to-count .count-cards"))
    crib = learner.page.locator("#to-count[data-crib]").count() > 0
    items = show_items(tuple(hand), starter, crib=crib)[but:]
    sets = {frozenset({*i.cards, starter} if i.kind == "nob" else i.cards) for i in items}
    for cards in sorted(map(sorted, sets), key=lambda cards: (len(cards), cards)):
        for card in cards:
            learner.page.locator(f"#tap-{card}").click()
    return sum(item.points for item in items)


def press_check(learner):
    given = learner.page.locator(".feedback").count()
    learner.press("Check")
    expect(learner.page.locator(".feedback")).to_have_count(given + 1)


def play_to_a_count_of_their_own(learner):
    """False if the game ends first."""
    while True:
        learner.page.wait_for_function(
            "() => table.dataset.act || document.querySelector('#to-count, #ending')"
        )
        if learner.page.locator("#to-count").count() or learner.phase == "over":
            return learner.phase != "over"
        learner.assert_it_fits()
        learner.move()


@pytest.mark.parametrize("viewport", [PHONE, TABLET], ids=["phone", "tablet"])
def test_a_newcomer_finishes_the_guided_game_and_goes_on_to_a_real_one(visit, viewport):
    learner = visit(viewport, has_touch=True)
    page = learner.page
    learner.set_pace()
    page.get_by_role("link", name="Never played?").click()
    check(learner)
    learner.press("Start the guided game")
    expect(page.locator("#guide")).to_contain_text("Send two cards to the crib")
    check(learner)
    learner.play_until(lambda: learner.act == "play")
    before = learner.sees()
    page.goto("/learn")
    assert learner.sees() == before
    learner.reload()

    counts = 0
    while play_to_a_count_of_their_own(learner):
        points = tap_every_score(learner)
        expect(page.get_by_label("Your total")).to_have_value(str(points or ""))
        if not counts:
            check(learner)
        press_check(learner)
        answer = page.locator("#last-answer" if learner.phase == "over" else ".feedback").last
        expect(answer).to_contain_text(f"You said {points}: right.")
        expect(answer).to_be_in_viewport(ratio=1)
        counts += 1
    assert counts >= 3

    expect(page.locator("#result")).to_be_in_viewport(ratio=1)
    check(learner)
    learner.press("Play a real game")
    learner.await_phase("discard")
    expect(page.locator("#side-1")).to_contain_text("Gentle")
    expect(page.locator("#guide")).to_have_count(0)


def test_taps_are_named_and_what_they_missed_is_marked(visit):
    learner = visit(PHONE, has_touch=True)
    page = learner.page
    learner.set_pace()
    learner.choose("Count it yourself")
    page.goto("/learn")
    learner.press("Start the guided game")
    learner.await_line()
    play_to_a_count_of_their_own(learner)
    assert learner.cards("#to-count") == ["6S", "7C", "8C", "8S", "3S"]

    for cards, words in (
        ("7C 8C", "Fifteen for 2."),
        ("8C 7C", "You have counted those already."),
        ("6S", "A run of 3 for 3."),
        ("6S 3S", "Those add to 9."),
    ):
        for card in cards.split():
            page.locator(f"#tap-{card}").tap()
        expect(page.locator("#tapped")).to_contain_text(words)
    press_check(learner)
    expect(page.locator(".feedback")).to_contain_text("You said 5, and missed 7.")
    missed = page.locator(".count-lines li:has(.missed)")
    assert [line.get_attribute("data-kind") for line in missed.all()] == ["fifteen", "pair", "run"]
    expect(missed.last).to_contain_text("1 missed")
    expect(missed.first.locator("[data-card='8S']")).to_be_visible()


@pytest.mark.parametrize(("typed", "answer"), [("12", "12: right."), ("10", "10, and missed 2.")])
def test_a_total_that_is_typed_over_the_taps_marks_nothing_as_missed(visit, typed, answer):
    learner = visit(PHONE, has_touch=True)
    page = learner.page
    learner.set_pace()
    learner.choose("Count it yourself")
    page.goto("/learn")
    learner.press("Start the guided game")
    learner.await_line()
    play_to_a_count_of_their_own(learner)
    for card in ("7C", "8C"):
        page.locator(f"#tap-{card}").tap()
    page.get_by_label("Your total").fill(typed)
    press_check(learner)
    expect(page.locator(".feedback")).to_contain_text(f"You said {answer}")
    expect(page.locator(".missed, .not-found")).to_have_count(0)


def test_the_browser_finds_the_same_scores_as_the_server(visit):
    chance = random.Random(1)
    packs = (PACK, PACK[12:28], PACK[2::4], PACK[36:])
    hands = [(chance.sample(pack, 5), crib) for pack in packs for crib in (False, True) * 100]
    found = visit().page.evaluate(
        """async hands => {
            const { combinations } = await import("/static/js/combinations.js");
            return hands.map(([cards, crib]) => combinations(cards.slice(0, 4), cards[4], crib));
        }""",
        [(codes(cards), crib) for cards, crib in hands],
    )
    for (cards, crib), theirs in zip(hands, found, strict=True):
        ours = show_items(tuple(cards[:4]), cards[4], crib=crib)
        assert sorted((each["kind"], each["points"]) for each in theirs) == sorted(
            (item.kind, item.points) for item in ours
        )


def test_a_count_being_tapped_or_typed_outlasts_a_reload(visit):
    learner = visit(PHONE)
    page = learner.page
    learner.set_pace()
    learner.choose("Count it yourself")
    page.goto("/learn")
    learner.press("Start the guided game")
    learner.await_line()
    play_to_a_count_of_their_own(learner)
    for card in ("7C", "8C", "6S"):
        page.locator(f"#tap-{card}").click()

    learner.reload()
    expect(page.locator("#found")).to_contain_text("Fifteen for 2")
    expect(page.locator("#tap-6S")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_label("Your total")).to_have_value("2")

    page.get_by_label("Your total").fill("12")
    page.reload()
    expect(page.get_by_label("Your total")).to_have_value("12")
