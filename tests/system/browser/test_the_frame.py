"""The scores, the news and the next thing to press are in view in every phase, at every size."""

import pytest
from playwright.sync_api import expect

from tests.system.browser.layout import faults, faults_at_every_size
from tests.system.browser.visitor import PHONE, sit_down, take_a_turn

pytestmark = pytest.mark.browser

ALWAYS_IN_VIEW = """#bar :is(a, button), .score, .banner, .banner button, #prompt-bar,
    #prompt-bar :is(a, button), #hand button, #send-to-crib, #go, #play .running,
    #to-count :is(button, input), #result, #review, #see-count, #searching button"""


@pytest.fixture
def look():
    """Every fault is gathered, so that one doesn't hide the rest."""
    found = {}

    def look(player, phase):
        found[phase] = faults_at_every_size(player.page, ALWAYS_IN_VIEW)

    yield look
    lines = [f"{phase}, {fault}" for phase in found for fault in found[phase]]
    assert not lines, "\n".join(lines)


def test_every_phase_between_friends(visit, look):
    host, guest = visit(PHONE), visit(PHONE)
    guest.rename("Bartholomew Featherstone")
    host.set_pace()
    host.press("Find an opponent")
    expect(host.page.locator("#searching")).to_be_visible()
    look(host, "searching")
    host.press("Cancel")
    code = host.open_room()
    look(host, "waiting")
    host.page.goto("about:blank")
    guest.join(code)
    expect(guest.page.locator("#shuffling")).to_be_visible()
    look(guest, "shuffling")
    host.page.go_back()
    for player in (host, guest):
        player.await_phase("discard")
    look(host, "discard")
    while len(host.cards("#hand")) > 2:
        take_a_turn(host, guest)
    look(host, "play")
    watcher = visit(PHONE, first_page=host.page.locator("#watch-link").get_attribute("href"))
    watcher.await_line()
    look(watcher, "watching the play")
    while host.phase != "show":
        take_a_turn(host, guest)
    watcher.await_phase("show")
    look(watcher, "watching the show")
    guest.press("Pause")
    expect(host.page.locator("#banner")).to_contain_text("would like a pause")
    look(host, "the show, with an offer to pause")
    host.press("Pause")
    expect(host.button("Resume")).to_be_visible()
    look(host, "paused")
    guest.resign()
    look(guest, "resigned")


def test_every_phase_with_partners(visit, look):
    player = visit(PHONE)
    player.set_up("rules=partners")
    look(player, "discard")
    player.play_until(lambda: len(player.cards("#hand")) == 2)
    look(player, "play")
    player.play_until(lambda: player.act == "ready")
    look(player, "show")
    player.resign()  # test_forms.py looks at the ending of a game that partners played out.
    count = player.page.locator(".count").first
    expect(count).not_to_be_in_viewport()
    player.press("See the count")
    expect(count).to_be_in_viewport()


def test_three_handed_with_a_long_name(visit, look):
    host, guest = visit(PHONE), visit(PHONE)
    guest.rename("Bartholomew Featherstone")
    host.set_up("rules=three-handed", "Private room")
    guest.join(host.page.locator("#room-code").inner_text())
    expect(host.page.locator("#room")).to_contain_text("Bartholomew")
    look(host, "filling the room")
    host.press("Fill with the computer")
    host.await_phase("discard")
    look(host, "discard")


def test_counting_under_muggins(visit, look):
    player = visit(PHONE)
    player.set_up("rules=short&muggins=1&best_of=3")
    for act in ("accept", "claim"):
        player.play_until(lambda act=act: player.act == act)
        look(player, act)


def test_count_your_crib_points_at_a_crib_that_is_in_view(visit, look):
    learner = visit(PHONE)
    learner.set_pace()
    learner.page.goto("/learn")
    learner.press("Start the guided game")
    learner.await_line()
    while not learner.page.locator("#to-count[data-crib]").count():
        learner.page.wait_for_function(
            "() => table.dataset.act || table.querySelector('#to-count')"
        )
        if learner.act:
            learner.move()
        else:
            counted = learner.page.locator(".feedback").count()
            learner.press("Check")
            expect(learner.page.locator(".feedback")).to_have_count(counted + 1)
    assert faults(learner.page, ALWAYS_IN_VIEW) == []
    look(learner, "counting the crib")


def test_an_offer_brings_the_table_back_from_the_history(visit):
    host, guest = visit(PHONE), visit(PHONE)
    sit_down(host, guest)
    host.button("Check the deals").scroll_into_view_if_needed()
    guest.press("Pause")
    expect(host.page.locator("#banner")).to_be_in_viewport(ratio=1)


def test_the_check_finds_each_kind_of_fault(visit):
    player = visit(PHONE)
    player.play_computer()
    player.await_line()
    player.page.evaluate(
        """() => {
            hand.querySelector(".index").style.left = "2em";
            board.querySelector("bdi").style.cssText = "width: 1em; white-space: nowrap";
            bar.style.width = "200vw";
            board.style.cssText = "position: relative; z-index: 9; margin-top: -44px";
        }"""
    )
    found = " ".join(faults(player.page, ALWAYS_IN_VIEW))
    for fault in ("too wide", "cut short", "a picture is outside", "out of view", "hidden by"):
        assert fault in found
