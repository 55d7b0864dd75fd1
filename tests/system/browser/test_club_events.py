"""A secretary's week, from setting up each kind of night to its published page."""

import random
import struct
from pathlib import Path

import pytest
from playwright.sync_api import expect

from competitions.ranking import Outcome, add_up
from tests.system.browser.test_clubs import follow, is_sound, start_a_club
from tests.system.browser.visitor import PHONE

pytestmark = pytest.mark.browser


def choose(visitor, name):
    """From a menu, whose links have more words than their names."""
    visitor.await_guard()
    visitor.page.get_by_role("link", name=name).first.click()


def set_up(organiser, names, title="", game="Standard", shape="Rounds", rounds=9):
    page = organiser.page
    choose(organiser, "Set up a")
    page.get_by_label("A title").fill(title)
    page.get_by_label("The game", exact=True).select_option(label=game)
    page.get_by_label(shape, exact=True).check()
    if shape == "Knockout":
        page.get_by_label("Add a consolation").check()
    else:
        page.get_by_label("How many rounds").fill(str(rounds))
    organiser.press("Open check-in")
    page.get_by_label("Names, with commas").fill(", ".join(names))
    organiser.press("Add and check in")


def publish(organiser):
    choose(organiser, "Tuesday Peggers")
    choose(organiser, "Publish the results")
    organiser.press("Publish the results")
    return organiser.page.locator("#public-link").inner_text()


def test_a_night_of_24_is_typed_in_from_its_cards_and_published(visit):
    organiser, chance = visit(), random.Random(24)
    page, keys = organiser.page, organiser.page.keyboard
    start_a_club(organiser)
    set_up(organiser, [f"Player {number}" for number in range(10, 34)])
    organiser.press("Start the night")
    choose(organiser, "Enter the scorecards")

    games, pressed, box = [], 0, page.locator("input:focus")
    for number in range(108):
        player, _, opponent = box.get_attribute("aria-label").replace("against ", "").split(", ")
        spread, sides = chance.randint(1, 45), chance.sample([player, opponent], 2)
        games.append(Outcome(*sides, spread, skunk=spread > 30))
        keys.type(typed := f"{spread if sides[0] == player else -spread}\n")
        pressed += len(typed)
        if number == 20:
            page.reload()
    assert pressed < 4 * 108
    expect(page.locator("#checked")).to_contain_text("108 of 108 games entered")
    keys.press("Shift+Tab")
    mirrored = box.input_value()
    keys.type("99\n")
    expect(page.locator("#checked")).to_contain_text("the cards disagree")
    page.locator("#save").click()
    expect(page.locator("[aria-invalid=true]").first).to_be_focused()
    organiser.await_guard()
    expect(page.locator("#refused")).to_have_count(0)  # Nothing was sent.
    page.locator("[aria-invalid=true]").last.fill(mirrored)
    keys.type("\n\n")
    expect(page.get_by_role("heading", name="Final standings")).to_be_visible()
    page.wait_for_load_state()
    assert not [key for key in page.evaluate("Object.keys(sessionStorage)") if "cards" in key]

    reader = visit(PHONE, first_page=publish(organiser))
    is_sound(reader)
    choose(reader, "Won by")
    expect(reader.page.locator("tbody tr")).to_have_count(24)
    rows = [each.split("\t") for each in reader.page.locator("tbody tr").all_inner_texts()]
    assert {name: (int(points), int(wins)) for _, name, points, wins, _ in rows} == {
        name: (each.game_points, each.wins) for name, each in add_up(games).items()
    }
    with reader.page.expect_download() as saved:
        reader.press("Save as picture")
    picture = Path(saved.value.path()).read_bytes()
    assert (picture[:4], struct.unpack(">I", picture[16:20])) == (b"\x89PNG", (1700,))

    frame = page.locator("#embed").inner_text()
    theirs = visit(service_workers="block").page
    theirs.route(
        "**/the-clubs-own-site", lambda it: it.fulfill(body=frame, content_type="text/html")
    )
    theirs.goto("/the-clubs-own-site")
    expect(theirs.frame_locator("iframe").locator("#standings")).to_contain_text(rows[0][1])


def test_a_doubles_night_and_a_knockout_with_a_consolation_are_run_and_published(visit):
    organiser, names = visit(PHONE), ["East", "South", "West", "Pone", "Dealer", "W" * 30]
    page = organiser.page
    start_a_club(organiser)
    set_up(organiser, names, "Doubles", "Partners, in fixed pairs", rounds=3)
    choose(organiser, "Pairs")
    page.get_by_label("Player").select_option(label="East")
    page.get_by_label("Partner").select_option(label="West")
    organiser.press("Make the pair")
    organiser.press("Pair the rest by lot")
    follow(organiser, "Back to the night")
    organiser.press("Start the night")
    choose(organiser, "Enter the scorecards")
    is_sound(organiser)
    choose(organiser, "only each card’s totals")
    expect(page.get_by_label("game points").first).to_be_focused()
    page.keyboard.type("7\n3\n60\n4\n2\n10\n2\n1\n-41\n")
    expect(page.locator("#checked")).to_contain_text("add to +29, not 30")
    page.locator("td input").last.fill("-40")
    page.keyboard.type("\n\n")
    expect(page.locator("#standings")).to_contain_text("East & West")

    choose(organiser, "Tuesday Peggers")
    set_up(organiser, names[:5], "The Cup", shape="Knockout")
    organiser.press("Start the night")
    screen = organiser.new_tab()
    screen.goto(f"{page.url}/screen")
    expect(screen.locator(".bracket")).to_contain_text("Board 2")
    for _ in range(5):
        follow(organiser, "Enter")
        page.get_by_role("radio").first.check()
        organiser.press("Save the result")
    champion = page.locator("#champion bdi").inner_text()
    expect(screen.locator("header")).to_contain_text(f"{champion} won the knockout")
    is_sound(organiser)

    reader = visit(PHONE, first_page=publish(organiser))
    expect(reader.page.locator("#honours")).to_contain_text("Won the consolation")
    choose(reader, "The Cup")
    expect(reader.page.locator(".bracket")).to_have_count(2)
