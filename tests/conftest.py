import os
import secrets

import pytest
from asgiref.sync import SyncToAsync
from django.db import connections
from limits import RateLimitItem

from tests.live import Clock


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs all that the tests need, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
    return report


@pytest.fixture
def clock(time_machine):
    return Clock(time_machine)


@pytest.fixture(autouse=True)
def rates_of_its_own(monkeypatch):
    """Every test has one address, and tests that run side by side may share a Redis."""
    own, key_for = secrets.token_hex(4), RateLimitItem.key_for
    monkeypatch.setattr(RateLimitItem, "key_for", lambda rate, *who: key_for(rate, own, *who))


@pytest.fixture(autouse=True)
def close_the_sockets_connection():
    """Consumers share a thread, whose connection would outlive the test database."""
    yield
    SyncToAsync.single_thread_executor.submit(connections.close_all).result()
