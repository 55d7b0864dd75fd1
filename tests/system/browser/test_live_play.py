"""Strangers, absence and ratings, as two people at browsers meet them."""

import pytest
from playwright.sync_api import expect

from tests.support.server import SEEDED, QuickServer
from tests.system.browser.receipts import hashed
from tests.system.browser.visitor import PHONE, sit_down, take_a_turn

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    """One whose patience with an absent player is as short as can be."""
    times = {"CRIBBAGE_COVER_AFTER": "0", "CRIBBAGE_CLAIM_AFTER": "1"}
    with QuickServer(tmp_path_factory.mktemp("site"), SEEDED, **times) as running:
        yield running


def go_away(player):
    table = player.page.url
    player.page.goto("about:blank")
    return table


def test_strangers_meet_talk_and_one_takes_the_game_from_the_other(visit):
    stayer, leaver = visit(PHONE), visit()
    leaver.rename("South")
    stayer.press("Find an opponent")
    stayer.await_phase("waiting")
    leaver.press("Find an opponent")
    stayer.await_phase("discard")
    expect(stayer.page.get_by_role("timer")).to_contain_text("0:")

    leaver.press("Say")
    leaver.press("Good luck")
    expect(stayer.page.locator("#said")).to_have_text("South: “Good luck”")
    stayer.press("Say")
    stayer.choose("Mute my opponents")
    stayer.press("Hello")
    expect(stayer.page.locator("#said")).to_have_text("You: “Hello”")
    leaver.press("Say")
    leaver.press("Back in a minute")
    expect(leaver.page.locator("#said")).to_contain_text("Back in a minute")

    table = go_away(leaver)
    expect(stayer.page.locator(".presence")).to_have_text("Gone")
    assert "minute" not in stayer.page.locator("#said").text_content()
    expect(stayer.page.locator("#history")).to_contain_text("Stand-in")
    expect(stayer.button("Take the game")).to_be_visible()
    stayer.assert_it_fits()
    stayer.press("Take the game")
    expect(stayer.page.locator("#rating")).to_have_text("Your rating: 1508 (+8.0).")
    leaver.page.goto(table)
    expect(leaver.page.locator("#ending")).to_contain_text("You stayed away too long.")


def test_a_search_can_be_cancelled_or_given_up_for_the_computer(visit):
    player = visit()
    player.press("Find an opponent")
    player.press("Cancel")
    player.press("Find an opponent")
    player.await_phase("waiting")
    player.press("Play the computer")
    player.await_phase("discard")
    expect(player.page.locator("#side-1 bdi")).to_have_text("Computer")


def test_the_deal_is_taken_over_between_hands_and_shared_again_on_return(visit):
    host, guest = visit(PHONE), visit()
    host.set_pace()
    sit_down(host, guest)
    table = go_away(guest)
    expect(host.page.locator("#banner")).to_contain_text("you can have the rest shuffled afresh")
    expect(host.button("Take over the deal")).to_have_count(0)

    host.play_until(lambda: host.assert_it_fits() or host.act == "ready")
    expect(host.button("Take over the deal")).to_be_in_viewport(ratio=1)
    host.press("Take over the deal")
    expect(host.page.locator("#banner")).to_contain_text("You took over the deal.")
    expect(host.page.locator("#fairness")).to_contain_text("The house’s seed, from hand 1")
    expect(host.button("Take over the deal")).to_have_count(0)
    host.move()
    guest.page.goto(table)
    expect(guest.page.locator("#fairness")).to_contain_text("Hand 2 was dealt without your seed")
    expect(guest.page.locator("#prompt")).to_contain_text("has moved on for you")
    host.await_company()
    guest.move()

    while host.phase != "show":
        take_a_turn(host, guest)
    for player in (host, guest):
        expect(player.page.locator("#fairness")).to_contain_text("Your seed, from hand 3")
        expect(player.page.locator("#pins")).to_contain_text("haven’t changed")
    host.resign()
    masters = [hashed(each["house"]["seed"]) for each in host.receipt()["commitments"]]
    assert [host.notes()[f"pins:{name}"]["house"] for name in ("1", "2/0", "3/0+1")] == masters
    assert guest.notes()["pins:3/0+1"]["house"] == masters[2]
    guest.await_phase("over")
    for player in (host, guest):
        verdict, words = player.verdict_of("Check the deals")
        assert verdict == "verified"
        assert "Hand 2: dealt without" in words


def test_friends_wait_pause_and_resume(visit):
    host, guest = visit(PHONE), visit()
    sit_down(host, guest)
    guest.press("Pause")
    expect(host.page.locator("#banner")).to_contain_text("would like a pause")
    expect(host.usable).to_have_count(6)
    host.press("Pause")
    expect(host.usable).to_have_count(0)
    host.press("Resume")
    expect(guest.usable).to_have_count(6)

    guest.page.locator("#prompt").click()  # So they have seen that the pause is over.
    expect(guest.page.locator("[data-wants-a-touch]")).to_have_count(0)
    table = go_away(guest)
    host.press("Wait for them")
    expect(host.page.locator(".presence")).to_have_text("Away")
    guest.page.goto(table)
    expect(host.page.locator("#banner")).not_to_contain_text("Waiting")


def test_a_seat_is_carried_to_another_browser(visit):
    first, second = visit(), visit()
    first.play_computer()
    table, hand = first.page.url, first.cards("#hand")
    first.page.goto("/me/settings")
    first.press("Play on another device")
    second.page.goto(first.page.locator("#move-link").inner_text())
    second.press("Play here")
    second.page.get_by_role("link", name="Computer (Medium)").click()
    second.await_phase("discard")
    assert second.page.url == table
    assert second.cards("#hand") == hand
    second.await_line()
    second.move()


def test_calling_a_game_off_asks_first(visit):
    host = visit()
    host.open_room()
    host.await_line()
    host.press("Call off")
    host.press("Keep it")
    assert host.phase == "waiting"
    host.press("Call off")
    host.press("Yes, call it off")
    host.await_phase("over")


def test_a_deleted_players_open_hand_says_so_and_stops_calling(visit):
    player = visit()
    player.press("Practice hand")
    player.await_phase("discard")
    player.press("Hint")
    player.await_line()
    other_tab = player.new_tab()
    other_tab.goto("/me/settings")
    other_tab.get_by_role("link", name="Delete my name and records").click()
    other_tab.get_by_role("button", name="Delete them").click()
    expect(player.page.locator("#line")).to_contain_text("no longer has a seat here")
    expect(player.page.locator("#game button:enabled")).to_have_count(0)


def test_a_host_removes_one_absent_guest_and_the_game_begins_without_another(visit):
    host, first, second, third = (visit(PHONE) for _ in range(4))
    host.set_up("rules=three-handed", "Private room")
    code = host.page.locator("#room-code").inner_text()
    for guest in (first, second):
        guest.join(code)
        guest.await_phase("waiting")
        go_away(guest)
        expect(host.page.locator("#room")).to_contain_text("away")
        if guest is first:
            host.press("Remove")
            expect(host.page.locator("#room .empty")).to_have_count(2)
    third.join(code)
    third.await_phase("committing")
    expect(host.page.locator("#banner")).to_contain_text("is away, and the deal can’t begin")
    host.press("Let the computer play")
    for player in (host, third):
        player.await_phase("discard")
    assert host.page.url == third.page.url


def test_a_paused_game_whose_other_player_never_comes_back_can_be_ended(visit):
    stayer, leaver = visit(PHONE), visit(PHONE)
    sit_down(stayer, leaver)
    leaver.press("Pause")
    stayer.press("Pause")
    expect(leaver.page.locator("#banner")).to_contain_text("Paused")
    go_away(leaver)
    stayer.press("End the game")
    stayer.press("Yes, end it")
    expect(stayer.page.locator("#result-detail")).to_contain_text("so nobody won")
