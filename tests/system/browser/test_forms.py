"""A whole game of each of the other forms."""

import pytest
from playwright.sync_api import expect

from tests.system.browser.layout import faults_at_every_size
from tests.system.browser.receipts import check_receipt
from tests.system.browser.test_the_frame import ALWAYS_IN_VIEW
from tests.system.browser.visitor import PHONE, TABLET, finish_the_game, take_a_turn

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("form", ["five-card", "three-handed"])
@pytest.mark.thorough
def test_a_whole_game_against_the_computer_on_a_phone(visit, form):
    player = visit(PHONE)
    player.set_up(f"rules={form}&level=hard")
    player.play_until(lambda: player.assert_it_fits() or player.phase == "show")
    finish_the_game(player)
    check_receipt(player, seat=0)
    assert player.receipt()["rules"] == form
    expect(player.page.locator("#badge")).to_contain_text("Deals check out", use_inner_text=True)


def test_a_game_to_61_under_muggins_and_the_next_of_its_match(visit):
    player = visit(TABLET)
    page = player.page
    player.set_up("rules=short&muggins=1&best_of=3&level=hard")
    player.play_until(lambda: player.act == "accept")
    page.get_by_label("Your total").fill("29")
    player.press("Muggins")
    expect(page.locator("#counts")).to_contain_text("for the false call")

    player.play_until(lambda: player.act == "claim")
    expect(page.locator("#to-count [data-kind]")).to_have_count(0)
    page.locator("#to-count button.card").first.click()
    expect(page.locator("#tapped")).to_contain_text("which other cards")
    page.get_by_label("Your total").fill("28")
    player.press("Claim")
    expect(page.locator("#counts")).to_contain_text("for the overclaim")

    finish_the_game(player)
    check_receipt(player, seat=0)
    player.press("Next game")
    player.await_phase("discard")
    expect(page.locator("#match")).to_have_text("Best of 3: you trail 0–1")
    assert player.table.get_attribute("data-dealer") == "0"


def test_a_player_who_waits_for_a_claim_is_asked_for_no_total(visit):
    host, guest = people = visit(PHONE), visit(PHONE)
    host.set_up("rules=five-card&muggins=1", "Private room")
    guest.join(host.page.locator("#room-code").inner_text())
    for player in people:
        player.await_phase("discard")
    while not any(player.act == "claim" for player in people):
        take_a_turn(*people)
    claiming, waiting = sorted(people, key=lambda player: player.act != "claim")
    expect(claiming.page.locator("#tapped")).to_contain_text("type your total")
    expect(waiting.page.locator("#tapped")).to_contain_text("count along")


@pytest.mark.thorough
def test_four_people_arrange_their_partners_and_play_a_whole_game(visit):
    host, *guests = people = [visit(PHONE) for _ in range(4)]
    host.set_up("rules=partners", "Private room")
    code = host.page.locator("#room-code").inner_text()
    for guest in guests:
        guest.set_pace()
    guests[0].rename("Ann")
    guests[0].join(code)
    host.page.locator("#room li", has_text="Ann").get_by_role("button", name="partner").click()
    expect(guests[0].page.locator("#chair-2")).to_contain_text("Ann")
    expect(host.page.locator("#room")).not_to_contain_text("away")
    for guest in guests[1:]:
        guest.join(code)
    for player in people:
        player.await_phase("discard")
    expect(host.page.locator("#other-2")).to_contain_text("Ann Partner")

    while host.phase != "show":
        take_a_turn(*people)
        host.assert_it_fits()
    finish_the_game(*people)
    assert faults_at_every_size(host.page, ALWAYS_IN_VIEW) == []

    assert {tuple(player.scores) for player in people} == {tuple(host.scores)}
    check_receipt(host, seat=0)
    check_receipt(guests[0], seat=2)
