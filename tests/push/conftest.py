import pytest

from push import keys
from tests.support.factories import PlayerFactory
from tests.support.push_service import PushService
from tests.support.stored_games import client_of


@pytest.fixture(scope="module")
def running_service(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as service:
        yield service


@pytest.fixture
def service(running_service, settings):
    """The only one that the site may send to."""
    settings.PUSH_SERVICES = [running_service.host]
    settings.PUSH_CA_FILE = str(running_service.certificate)
    running_service.requests.clear()
    keys.authorization.cache_clear()  # Each test has a clock of its own.
    return running_service


@pytest.fixture
def turn_on(service):
    def turn_on(client):
        device = service.subscribe(client.get("/notifications").json()["key"])
        assert client.post("/notifications/on", device.fields).status_code == 204
        return device

    return turn_on


@pytest.fixture
def player():
    return PlayerFactory()


@pytest.fixture
def device(player, turn_on):
    return turn_on(client_of(player))
