"""A challenge between two phones, and a duplicate night."""

import json

import pytest
from playwright.sync_api import expect

from tests.system.browser.test_clubs import is_sound, start_a_club
from tests.system.browser.visitor import PHONE, finish_the_game

pytestmark = pytest.mark.browser


def follow(visitor, name):
    visitor.page.get_by_role("link", name=name).first.click()


def test_a_challenge_between_two_phones(visit):
    ann, bo = visit(PHONE), visit(PHONE)
    ann.rename("Ann")
    ann.set_up("rules=short&level=easy")
    dealt = ann.cards("#hand")
    finish_the_game(ann)
    ann.press("Send the same cards")
    link = ann.page.locator("#challenge-link").inner_text()

    bo.choose("Instant")
    bo.page.goto(link)
    is_sound(bo)
    bo.press("Play these cards")
    bo.await_phase("discard")
    assert bo.cards("#hand") == dealt
    expect(bo.button("Hint")).to_have_count(0)
    bo.play_until(lambda: bo.phase == "show")
    finish_the_game(bo)
    verdict, words = bo.verdict_of("Check the deals")
    assert (verdict, "repeated from an earlier game" in words) == ("verified", True)
    receipt = bo.receipt()

    follow(bo, "Compare")
    expect(bo.page.locator("#outcome")).to_contain_text("You gave away")
    expect(bo.page.locator(".ranking tbody tr")).to_have_count(3)
    expect(bo.page.locator(".compared").first).to_contain_text("Ann")
    is_sound(bo)
    ann.page.goto("/verify")
    ann.page.get_by_label("Receipt").fill(json.dumps(receipt))
    assert ann.verdict_of("Verify")[0] == "verified"


@pytest.mark.thorough
def test_a_duplicate_night_of_five(visit):
    organiser, *others = people = [visit(PHONE) for _ in range(5)]
    for person in people:
        person.choose("Instant")
    link = start_a_club(organiser)
    for number, person in enumerate(others):
        person.page.goto(link)
        person.page.get_by_label("Your name", exact=True).fill(f"Member {number}")
        person.press("Join the club")
    follow(organiser, "Set up a duplicate night")
    organiser.page.get_by_label("How many games").fill("1")
    organiser.page.get_by_label("Everyone plays against").select_option("medium")
    organiser.page.get_by_label("Count it in the season").check()
    organiser.press("Start it now")

    for person in people:
        person.page.goto("/")
        follow(person, "Duplicate night")
        follow(person, "Game 1")
        person.press("Play these cards")
        person.await_phase("discard")
    others[0].move()
    others[0].play_until(lambda: others[0].phase == "show")
    finish_the_game(*people)
    follow(organiser, "Compare")
    expect(organiser.page.locator("#outcome")).to_contain_text("of 5", timeout=90_000)
    follow(organiser, "Back to the night")
    organiser.page.get_by_text("Close it early").click()
    organiser.press("Close it now")
    points = organiser.page.locator("#matchpoints .number b").all_inner_texts()
    assert sum(float(each.replace("½", ".5")) for each in points) == 10
    is_sound(organiser)
    follow(organiser, "What it counts for")
    expect(organiser.page.locator("#standings tbody tr")).to_have_count(5)
