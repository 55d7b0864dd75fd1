import pytest
from playwright.sync_api import expect

from tests.system.browser.receipts import check_receipt
from tests.system.browser.visitor import LAN_NAME, PHONE, finish_the_game, take_a_turn

pytestmark = pytest.mark.browser


def test_a_whole_game_against_the_computer_on_a_phone_at_a_plain_http_address(visit, server):
    site = f"http://{LAN_NAME}:{server.port}"
    player = visit(PHONE, site, has_touch=True, is_mobile=True)
    assert not player.page.evaluate("isSecureContext")
    player.fill_setting("Your own words", "Lucky Séven's!")
    player.play_computer("Hard")

    player.play_until(lambda: player.assert_it_fits() or max(player.scores) > 45)
    finish_the_game(player)
    player.assert_it_fits()

    check_receipt(player, seat=0)
    assert player.notes()["pins:1"]["seed"][:-32] == "lucky-sevens-"
    assert player.page.locator("#history .story-title").count() == len(player.receipt()["hands"])
    expect(player.page.locator("#result")).to_contain_text("won")

    finished = player.page.url
    player.press("Rematch")
    player.await_phase("discard")
    assert player.page.url != finished
    player.resign()
    wins = player.page.locator("#tally b").all_inner_texts()
    assert sum(map(int, wins)) == 2


def test_a_whole_game_between_two_browsers_with_reloads_in_every_phase(visit):
    host, guest = visit(), visit(PHONE)
    reloaded = set()

    def reload(*players):
        for player in players:
            if player.phase not in ("waiting", "committing"):
                player.await_company()
            before = player.sees()
            player.reload()
            assert player.sees() == before
            reloaded.add(player.phase)

    host.rename("North")
    guest.choose("Instant")
    host.set_up("rules=short", "Private room")
    code = host.page.locator("#room-code").inner_text()
    reload(host)
    table = host.page.url
    host.page.goto("about:blank")  # The host's phone goes to sleep.
    guest.page.goto(f"/r/{code.lower()}")
    guest.press("Take a seat")
    expect(guest.page.locator("#prompt")).to_have_text("Waiting for North to return.")
    expect(guest.page.locator("#fairness")).to_contain_text("Your commitment")
    reload(guest)
    host.page.goto(table)
    for player in (host, guest):
        player.await_phase("discard")

    while host.table.get_attribute("data-hand") != "3" and host.phase != "over":
        take_a_turn(host, guest)
        assert host.scores == guest.scores
        if host.table.get_attribute("data-hand") == "2":
            reload(host if host.version % 2 else guest)
            if host.phase != "play":
                reload(guest if host.version % 2 else host)
    finish_the_game(host, guest)
    reload(host, guest)

    assert reloaded == {"waiting", "committing", "discard", "play", "show", "over"}
    check_receipt(host, seat=0)
    check_receipt(guest, seat=1)

    guest.press("Rematch")
    expect(host.page.locator("#prompt")).to_contain_text("would like a rematch")
    host.press("Rematch")
    for player in (host, guest):
        player.await_phase("discard")
    assert host.page.url == guest.page.url != table
    guest.page.goto(f"/r/{code}")
    assert guest.page.url == host.page.url
    host.page.goto(table)
    host.reload()
    assert host.page.url == table
    assert host.phase == "over"
