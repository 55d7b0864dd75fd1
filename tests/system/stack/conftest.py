"""The whole production stack, on the PostgreSQL and Redis that `make test-stack` starts."""

import os
from urllib.parse import urlsplit

import pytest
from django.db import connection

from tests.support.load.stacks import site_on
from tests.system.browser.conftest import (
    browser,  # noqa: F401
    chromium,  # noqa: F401
    visit,  # noqa: F401
    whole_chromium,  # noqa: F401
)


@pytest.fixture(scope="session")
def server(django_db_setup, django_db_blocker, tmp_path_factory):
    """The tests and the site's processes share the test database, and nothing is rolled back."""
    if not os.environ.get("REDIS_URL"):
        pytest.skip("These need PostgreSQL and Redis: run `make test-stack`.")
    url = urlsplit(os.environ["DATABASE_URL"])._replace(path=connection.settings_dict["NAME"])
    with (
        django_db_blocker.unblock(),
        site_on(tmp_path_factory.mktemp("stack"), {"DATABASE_URL": url.geturl()}) as stack,
    ):
        yield stack


@pytest.fixture(scope="session")
def django_db_setup(django_test_environment, django_db_blocker):
    """Made whatever the tests are marked with; it goes when its PostgreSQL does."""
    with django_db_blocker.unblock():
        connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
