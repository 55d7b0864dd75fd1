import json

import pytest
from playwright.sync_api import expect

from tests.system.browser.visitor import DESKTOP, LAN_NAME, PHONE, sit_down

pytestmark = pytest.mark.browser


def pressed(player):
    return player.page.locator("#hand [aria-pressed=true]")


def pasted(player):
    """What is on the clipboard, by pasting it: a plain-HTTP page has no other way to read it."""
    page = player.new_tab()
    page.set_content("<textarea></textarea>")
    page.locator("textarea").press("Control+V")
    text = page.locator("textarea").input_value()
    page.close()
    return text


def test_two_cards_make_a_discard_and_a_second_tap_takes_one_back(visit):
    player = visit(PHONE)
    player.play_computer()
    send = player.button("Send to crib")
    for card, chosen in ((0, 1), (1, 2), (1, 1), (2, 2), (3, 2)):
        player.usable.nth(card).click()
        expect(pressed(player)).to_have_count(chosen)
        expect(send).to_be_enabled(enabled=chosen == 2)
    hand = player.cards("#hand")
    send.click()
    player.await_phase("play")
    assert player.cards("#hand") == hand[:2] + hand[4:]


def test_the_other_seats_move_clears_no_selection_typed_text_or_focus(visit):
    host, guest = visit(), visit()
    sit_down(host, guest)
    host.usable.nth(2).click()
    host.page.get_by_text("What this doesn’t prove").click()
    host.usable.nth(4).focus()
    guest.move()
    host.await_version(guest.version)
    expect(pressed(host)).to_have_count(1)
    expect(host.usable.nth(4)).to_be_focused()

    host.press("Settings")
    name = host.page.get_by_label("Your name")
    name.fill("Half typ")
    guest.resign()
    host.await_phase("over")
    expect(name).to_have_value("Half typ")
    expect(name).to_be_focused()
    expect(host.page.locator("#unproved")).to_have_attribute("open", "")


def test_a_tap_answers_before_the_server_does_and_a_refusal_undoes_it(visit):
    player, held = visit(), []

    def slow(browser):
        server = browser.connect_to_server()

        def from_browser(text):
            if json.loads(text)["type"] == "play":
                held.append((server, json.loads(text)))
            else:
                server.send(text)

        browser.on_message(from_browser)

    player.page.route_web_socket("**/socket?*", slow)
    player.page.reload()
    player.play_computer()
    player.play_until(lambda: player.act == "play")
    player.usable.first.dblclick()
    expect(player.page.locator("#hand .sent")).to_have_count(1)
    expect(player.usable).to_have_count(0)

    [(server, message)] = held
    server.send(json.dumps(message | {"step": 99}))
    expect(player.page.locator("#notice")).to_contain_text("already moved on")
    expect(player.usable).to_have_count(4)


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP])
def test_a_new_button_never_appears_under_the_spot_just_tapped(visit, viewport):
    player = visit(viewport)
    player.play_computer()
    player.page.evaluate("addEventListener('click', event => { window.tap = event }, true)")
    player.move()

    def nothing_under_the_tap():
        under = "document.elementFromPoint(tap.x, tap.y).closest('button, a')?.outerHTML"
        assert player.page.evaluate(under) is None
        if player.act == "ready":
            expect(player.button("Next hand")).to_be_enabled()  # so the crib has been scrolled to
        return player.table.get_attribute("data-hand") == "4"

    player.play_until(nothing_under_the_tap)


def test_tap_twice_and_say_go_for_me(visit):
    player = visit()
    player.choose("Tap twice to play")
    player.choose("Say go for me")
    player.play_computer()
    while "You said go" not in player.page.locator("#history").text_content():
        player.page.wait_for_function("() => table.dataset.act && table.dataset.act != 'go'")
        if player.act == "play":
            version = player.version
            player.usable.first.click()
            expect(pressed(player)).to_have_count(1)
            assert player.version == version
            player.usable.first.click()
            player.await_version(version + 1)
        else:
            player.move()


def test_four_colour_suits_and_the_chime_take_effect_at_once(visit):
    player = visit()
    colours = "new Set([...document.querySelectorAll('.card')].map(c => getComputedStyle(c).color))"
    assert player.page.evaluate(f"{colours}.size") == 2
    player.choose("Four-colour suits")
    assert player.page.evaluate(f"{colours}.size") == 4

    player.context.add_init_script(
        "window.chimes = 0; OscillatorNode.prototype.start = () => chimes++"
    )
    player.context.add_init_script("OscillatorNode.prototype.stop = () => {}")
    player.play_computer()
    player.play_until(lambda: player.act == "ready")
    assert player.page.evaluate("chimes") == 0
    player.press("Settings")
    player.choose("A sound for my turn")
    player.press("Done")
    player.move()
    assert player.page.evaluate("chimes") == 1


def test_the_link_and_the_receipt_are_copied_on_a_plain_http_page(visit, server):
    site = f"http://{LAN_NAME}:{server.port}"
    host = visit(site=site)
    code = host.open_room()
    for button in ("Copy the link", "Share"):
        host.press(button)
        expect(host.page.locator("#notice")).to_contain_text("Link copied")
        assert pasted(host) == f"{site}/r/{code}"
    host.press("Copy the receipt")
    expect(host.page.locator("#notice")).to_have_text("Receipt copied.")
    assert json.loads(pasted(host)) == host.receipt()


def test_a_name_typed_just_before_sitting_down_is_kept_and_stays_text(visit):
    host, guest = visit(), visit()
    guest.page.goto(f"/r/{host.open_room()}")
    guest.fill_setting("Your name", "<i>South</i>")
    guest.press("Take a seat")
    host.await_phase("discard")
    expect(host.page.locator("#side-1 bdi")).to_have_text("<i>South</i>")


def test_resigning_asks_first(visit):
    player = visit()
    player.play_computer()
    player.press("Resign")
    player.press("Keep playing")
    player.move()
    player.resign()
    expect(player.page.locator("#ending")).to_contain_text("You resigned.")


@pytest.mark.parametrize(("width", "height"), [(640, 360), (375, 553), (320, 568), (1024, 768)])
def test_a_hand_can_be_played_without_scrolling_on_other_screens(visit, width, height):
    player = visit({"width": width, "height": height})
    player.play_computer()
    player.play_until(lambda: player.assert_it_fits() or player.act == "ready")


def test_a_wrong_code_is_answered_in_view(visit):
    player = visit({"width": 360, "height": 480})
    player.join("BCDF")
    expect(player.page.get_by_role("alert")).to_be_in_viewport(ratio=1)


def test_a_new_name_shows_on_the_board_at_once(visit):
    player = visit()
    player.play_computer()
    player.press("Settings")
    player.rename("North")
    expect(player.page.locator("#side-0 bdi")).to_have_text("North")


def test_watched_live_the_show_is_pegged_a_hand_at_a_time(visit):
    player = visit(reduced_motion="no-preference")
    player.page.clock.install()
    player.play_computer(pace="Normal")
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000 + 3"))
    while player.phase != "show":
        if player.act:
            player.page.evaluate(
                """() => {
                    const usable = document.querySelectorAll("#hand :enabled");
                    const needed = table.dataset.act == "discard" ? 2 : 1;
                    [...usable].slice(0, needed).forEach(card => card.click());
                    document.querySelector("#send-to-crib, #go")?.click();
                }"""
            )
        player.page.wait_for_timeout(50)

    [hand] = player.receipt()["hands"]
    totals = [
        int(text.split()[0]) for text in player.page.locator(".count-total").all_inner_texts()
    ]
    for counted in range(4):
        assert player.page.locator(".count:not(.to-come)").count() == counted
        assert sum(player.scores) == sum(hand["scores"]) - sum(totals[counted:])
        player.page.clock.run_for(1200)
    assert player.scores == hand["scores"]


def test_the_bar_explains_unrated_when_it_is_tapped(visit):
    player = visit(PHONE)
    player.play_computer()
    player.press("Hand 1 Unrated")
    expect(player.page.get_by_role("dialog")).to_contain_text("An unrated game leaves it alone.")


def test_a_refusal_goes_with_the_next_move(visit):
    player = visit()
    player.play_computer()
    player.play_until(lambda: player.act == "play")
    player.page.locator("#undo").evaluate("button => button.dataset.send = 'resume'")
    player.press("Undo")
    expect(player.page.locator("#notice")).not_to_be_empty()
    player.move()
    assert player.page.locator("#notice").text_content() == ""
