from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.system.browser.layout import faults_at_every_size
from tests.system.browser.test_access import check
from tests.system.browser.visitor import PHONE

pytestmark = pytest.mark.browser


def follow(visitor, name):
    visitor.await_guard()
    visitor.page.get_by_role("link", name=name, exact=True).first.click()


def start_a_club(organiser):
    """Returns its link."""
    follow(organiser, "Friends")
    organiser.page.get_by_role("link", name="Clubs").click()
    organiser.page.get_by_label("The club’s name").fill("Tuesday Peggers")
    organiser.page.get_by_label("Your name", exact=True).fill("North")
    organiser.press("Start the club")
    return organiser.page.locator("#club-link").inner_text()


def set_up_a_night(organiser, where, rounds):
    follow(organiser, "Set up a night")
    organiser.page.get_by_label(where).check()
    organiser.page.get_by_label("How many rounds").fill(str(rounds))
    organiser.press("Open check-in")
    organiser.press("Check in")


def is_sound(visitor):
    visitor.page.wait_for_load_state()
    check(visitor)
    assert not faults_at_every_size(visitor.page, ".nothing")


def test_a_night_of_seven_runs_on_a_phone_from_the_invitation_to_the_download(visit):
    organiser = visit(PHONE)
    page, link = organiser.page, start_a_club(organiser)
    set_up_a_night(organiser, "At real boards", rounds=2)
    page.get_by_label("Names, with commas").fill(f"South, East, West, Pone, Dealer, {'W' * 40}")
    organiser.press("Add and check in")
    member = visit(PHONE, first_page=link)
    member.page.get_by_label("Your name", exact=True).fill("south")
    member.press("Join the club")
    expect(member.page.locator("#waiting")).to_be_visible()
    is_sound(member)
    organiser.press("Yes, it’s them")
    member.page.get_by_label("Your message").fill("On my <b>way</b>")
    member.press("Send")
    expect(member.page.get_by_label("Your message")).to_have_value("")
    for pressed in ("false", "true"):
        page.locator(".roll button", has_text="East").click()
        expect(page.locator(".roll button", has_text="East")).to_have_attribute(
            "aria-pressed", pressed
        )
    expect(page.locator("#remarks")).to_contain_text("On my <b>way</b>")
    is_sound(organiser)
    organiser.press("Start the night")

    page.locator(".roll button", has_text="East").click()
    expect(page.get_by_role("heading", name="Has East left?")).to_be_visible()
    is_sound(organiser)
    follow(organiser, "No, go back")
    expect(member.page.locator("#my-game")).to_be_visible()
    for _ in range(6):
        expect(page.locator("#standings")).to_be_visible()
        if (
            member.page.locator("#enter-mine").count()
            and not member.page.locator(".invited").count()
        ):
            follow(member, "Enter your result")
            member.page.get_by_label("South").check()
            member.page.get_by_label("The loser’s score").fill("90")
            is_sound(member)
            member.press("Save the result")
            organiser.press("Confirm")
            member.page.goto("/")
        else:
            follow(organiser, "Enter")
            page.get_by_role("radio").first.check()
            page.get_by_label("Or the spread").fill("7")
            organiser.press("Save the result")
    expect(page.get_by_role("heading", name="Final standings")).to_be_visible()
    is_sound(organiser)
    with page.expect_download() as download:
        follow(organiser, "Download the standings")
    _, *rows = Path(download.value.path()).read_text(encoding="utf-8").splitlines()
    assert len(rows) == 7
    assert sum(int(row.split(",")[2]) for row in rows) == 8 * 2 + 1


def test_a_night_here_takes_everyone_from_table_to_table(visit):
    organiser = visit(PHONE)
    link = start_a_club(organiser)
    set_up_a_night(organiser, "On this site", rounds=2)
    guests = [visit(PHONE, first_page=link) for _ in range(2)]
    for guest, name in zip(guests, ("South", "East"), strict=True):
        guest.page.get_by_label("Your name", exact=True).fill(name)
        guest.press("Join the club")
        guest.press("Check in")
        expect(guest.button("Check out")).to_be_visible()
    expect(organiser.page.locator("#progress")).to_have_text("3 checked in")
    the_night = organiser.page.url
    organiser.press("Start the night")
    everyone = [organiser, *guests]
    for player in everyone:
        player.await_phase("discard")

    [alone] = [each for each in everyone if "Computer" in each.table.inner_text()]
    one, other = (each for each in everyone if each is not alone)
    alone.resign()
    follow(alone, "Next game")
    is_sound(alone)
    follow(alone, "Watch their game")
    one.resign()
    clock = alone.page.locator("#night-call [role=timer]")
    expect(clock).not_to_have_text(clock.inner_text())
    follow(alone, "Your next game is ready. Go to it")
    for player in (one, other):
        follow(player, "Next game")
    for player in everyone:
        player.await_phase("discard")

    alone.page.goto(the_night)
    alone.press("Leave early")
    expect(alone.button("Yes, I am leaving")).to_be_visible()
    is_sound(alone)
    alone.press("Yes, I am leaving")
    expect(alone.button("I’m back")).to_be_visible()


def test_an_upload_is_checked_and_read_again_on_a_phone_before_it_is_stored(visit):
    organiser = visit(PHONE)
    page = organiser.page
    start_a_club(organiser)
    page.get_by_role("link", name="Upload").click()
    saved = f"Player;Score;Opponent;Opponent score\nŁukasz;121;Nort;90\n{'W' * 40};121;Di;99"
    file = {"name": "night.csv", "mimeType": "text/csv", "buffer": saved.encode("cp1250")}
    page.get_by_label("Your spreadsheet").set_input_files(file)
    organiser.press("Read the file")
    page.get_by_label("The night’s date").fill("2026-01-06")
    organiser.press("Continue")
    expect(page.locator("#new-names")).to_contain_text("Nort, who may be North")
    is_sound(organiser)
    page.get_by_label("The file’s letters").select_option("cp1250")
    organiser.press("Read it again")
    expect(page.locator("#new-names")).to_contain_text("Łukasz")
    page.get_by_label("Nort, who may be").select_option("North")
    organiser.press("Store this night")
    is_sound(organiser)
    page.get_by_role("link", name="Tuesday 6 January 2026").click()
    expect(page.locator("#standings")).to_contain_text("Łukasz")
    expect(page.locator("#standings")).to_contain_text("North")
    page.go_back()
    page.get_by_text("Undo this upload").click()
    organiser.press("Delete 1 night")
    expect(page.get_by_role("alert").first).to_contain_text("was undone")
