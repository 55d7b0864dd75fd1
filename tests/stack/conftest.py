"""The whole production stack, on the PostgreSQL and Redis that `make test-stack` starts."""

import os
from urllib.parse import urlsplit

import pytest
from django.db import connection

from config.stack.programs import spare_port
from config.stack.site import site
from tests.browser.conftest import browser, chromium, visit  # noqa: F401


class Stack:
    def __init__(self, programs, ports):
        self.programs = programs
        self.urls = [f"http://127.0.0.1:{port}" for port in ports]
        self.url = self.urls[0]

    @property
    def errors(self):
        logs = (self.programs[name].log.read_text() for name in ("daphne-1", "daphne-2"))
        return "".join(log.partition("\n")[2] for log in logs)

    def tasks_done(self, name):
        logs = (self.programs[f"worker-{queue}"].log.read_text() for queue in ("bots", "chores"))
        lines = "".join(logs).splitlines()
        return sum(f"{name}[" in line and "succeeded" in line for line in lines)

    def restart(self, *names):
        for name in names:
            self.programs[name].launch()
        for name in names:
            self.programs[name].wait_until_up()


@pytest.fixture(scope="session")
def server(django_db_setup, django_db_blocker, tmp_path_factory):
    """The tests and the site's processes share the test database, and nothing is rolled back."""
    if not os.environ.get("REDIS_URL"):
        pytest.skip("These need PostgreSQL and Redis: run `make test-stack`.")
    url = urlsplit(os.environ["DATABASE_URL"])._replace(path=connection.settings_dict["NAME"])
    ports = [spare_port(), spare_port()]
    with (
        django_db_blocker.unblock(),
        site(tmp_path_factory.mktemp("stack"), {"DATABASE_URL": url.geturl()}, ports) as programs,
    ):
        yield Stack(programs, ports)


@pytest.fixture(scope="session")
def django_db_setup(django_test_environment, django_db_blocker):
    """Made whatever the tests are marked with; it goes when its PostgreSQL does."""
    with django_db_blocker.unblock():
        connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
