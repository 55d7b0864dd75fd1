import pytest

from tests.system.other_browsers.firefox import firefox
from tests.system.other_browsers.player import PHONE, Player
from tests.system.other_browsers.probed_site import probed_server
from tests.system.other_browsers.webkit import webkit

BROWSERS = {"firefox": firefox, "webkit": webkit}


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with probed_server(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture(params=BROWSERS)
def browser(request):
    """A test that is for one of them parametrizes this itself."""
    return request.param


@pytest.fixture
def player(browser, server, seeded, tmp_path):
    """At the lobby, in a new browser. Any script error or server error fails the test."""
    logged = len(server.errors)
    server.deal_from(seeded)
    with BROWSERS[browser](tmp_path) as driver:
        player = Player(driver)
        driver.go(server.url)
        player.resize(PHONE)
        yield player
        assert player.script_errors == ""
    assert server.errors[logged:] == ""
