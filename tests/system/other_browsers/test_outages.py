from contextlib import contextmanager

import pytest

pytestmark = pytest.mark.browser


@contextmanager
def outage(server, player):
    server.kill()
    try:
        player.until("line.textContent == 'Reconnecting…'")
        yield
    finally:
        server.start()
    player.until("!line.textContent")


def test_a_killed_server_comes_back_with_the_same_table_and_the_game_goes_on(player, server):
    player.play_computer()
    player.play_to("play")
    player.move()
    player.await_turn()
    before = player.sees()

    with outage(server, player):
        pass

    assert player.sees() == before
    player.play_until(lambda: player.table["hand"] == "2")
    assert player.table["phase"] == "discard"


@pytest.mark.parametrize("browser", ["firefox"])
def test_no_socket_is_tried_while_the_site_is_down(player, server):
    """Firefox would hold each one back for longer than the last, up to a minute."""
    player.play_computer()
    assert player.evaluate("probe.sockets") == 1

    with outage(server, player):
        player.until("probe.failedFetches >= 4 || probe.sockets > 1")
        assert player.evaluate("probe.sockets") == 1

    assert player.evaluate("probe.sockets") == 2
