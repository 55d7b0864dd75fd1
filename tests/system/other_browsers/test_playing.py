import pytest

from tests.system.other_browsers.player import PHONE, TABLET, TABLET_ON_ITS_SIDE

pytestmark = pytest.mark.browser


def test_a_whole_game_against_the_computer_and_its_deals_are_verified(player, server):
    player.play_computer(set_up=f"{server.url}/new?rules=short")
    player.play_until(player.assert_it_fits)
    assert "won" in player.text("#result")

    verdict, words = player.check_the_deals()
    assert verdict == "verified"
    assert f"each of the {player.table['hand']} hands" in words
    assert "were settled before the deal" in words


def test_the_lobby_and_the_table_fit_a_phone_and_a_tablet(player):
    def try_each_size():
        for size in (TABLET, TABLET_ON_ITS_SIDE, PHONE):
            player.resize(size)
            player.assert_it_fits()

    try_each_size()
    player.play_computer()
    for phase in ("discard", "play", "show"):
        player.play_to(phase)
        try_each_size()
