"""Slow games, regulars, talk and watchers."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE, sit_down, take_a_turn


def test_friends_talk_in_their_own_words_and_one_who_was_away_is_shown_them(visit):
    host, guest = visit(PHONE), visit(PHONE)
    sit_down(host, guest)
    guest.page.goto("/")
    host.press("Say")
    host.page.get_by_label("Your own words").fill("<b>Lunch</b> first")
    host.press("Send")
    expect(host.page.locator("#talk")).to_contain_text("<b>Lunch</b> first")
    expect(host.page.get_by_label("Your own words")).to_be_empty()

    guest.page.go_back()
    expect(guest.page.locator("#said")).to_contain_text("“<b>Lunch</b> first”")
    expect(guest.page.locator("#game[data-unread]")).to_have_count(1)
    guest.press("Say")
    expect(guest.page.locator("#game[data-unread]")).to_have_count(0)
    guest.page.locator("#id_muted").check()
    expect(guest.page.locator("#talk li")).to_be_hidden()


def test_a_watcher_follows_the_play_on_to_the_rematch_until_a_player_says_no(visit):
    host, guest = visit(), visit()
    sit_down(host, guest)
    watcher = visit(PHONE, first_page=host.page.locator("#watch-link").get_attribute("href"))
    expect(guest.page.locator("#kind-of-game")).to_have_text("1 watching")
    for _ in range(3):
        take_a_turn(host, guest)
    watcher.await_version(host.version)
    assert watcher.cards("#felt") == host.cards("#far-side") + host.cards("#play")
    watcher.assert_it_fits()

    host.resign()
    host.press("Rematch")
    guest.press("Rematch")
    for each in (host, watcher):
        each.await_phase("discard")
    assert watcher.page.url == f"{host.page.url}/watch"
    host.press("Keep watchers out")
    expect(watcher.page.locator("#line")).to_have_text("This game can no longer be watched.")
