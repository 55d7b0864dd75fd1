import os
import random
import re
import secrets
import sys
import uuid

import pytest
from asgiref.sync import SyncToAsync
from django.db import connection, connections
from django.db.backends.signals import connection_created
from django.dispatch import receiver
from django.template.backends.jinja2 import Template
from django.test.signals import template_rendered
from limits import RateLimitItem

from games.store import states
from tests.support.live import Clock
from web import db_thread

PRESENTERS = re.compile(r"table\.(scene|from_rows)|(friends|home|records|study)\..*display")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs all that the tests need, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
    return report


def refuse_a_query_from_display(execute, sql, *rest):
    frame = sys._getframe()
    while frame := frame.f_back:
        module = frame.f_globals.get("__name__", "")
        assert not PRESENTERS.match(module), f"{module} ran a query: {sql}"
    return execute(sql, *rest)


@receiver(connection_created)
def watch_every_query(connection, **_):
    if refuse_a_query_from_display not in connection.execute_wrappers:
        connection.execute_wrappers.append(refuse_a_query_from_display)


@pytest.fixture(autouse=True)
def contexts_on_responses(monkeypatch):
    """The test client's `response.context` comes from a signal that only Django's engine sends."""
    render = Template.render

    def told(template, context=None, request=None):
        template_rendered.send(Template, template=template, context=context or {})
        return render(template, context, request)

    monkeypatch.setattr(Template, "render", told)


@pytest.fixture
def clock(time_machine):
    return Clock(time_machine)


@pytest.fixture(autouse=True)
def seeded(request, monkeypatch):
    """A test has the same masters, ids, codes and random moves each time. SEED gives it others."""
    name = request.node.nodeid + os.environ.get("SEED", "")
    chance = random.Random(f"secrets of {name}")
    monkeypatch.setattr(secrets, "token_bytes", lambda length=32: chance.randbytes(length))
    monkeypatch.setattr(secrets, "choice", chance.choice)
    random.seed(name)
    return name


@pytest.fixture(autouse=True)
def states_kept_as_if_committed(monkeypatch):
    """A test's own transaction never commits, so every load would replay its game's whole log."""
    known = states._known

    def after_keeping(game):
        of_the_test = sum(block._from_testcase for block in connection.atomic_blocks)
        if of_the_test:
            still_open, waiting = set(connection.savepoint_ids[of_the_test - 1 :]), []
            for savepoints, callback, robust in connection.run_on_commit:
                if getattr(callback, "func", None) is states.keep and not savepoints & still_open:
                    callback()
                else:
                    waiting.append((savepoints, callback, robust))
            connection.run_on_commit = waiting
        return known(game)

    monkeypatch.setattr(states, "_known", after_keeping)


@pytest.fixture(autouse=True)
def rates_of_its_own(monkeypatch):
    """Every test has one address, and tests that run side by side may share a Redis."""
    own, key_for = uuid.uuid4().hex, RateLimitItem.key_for
    monkeypatch.setattr(RateLimitItem, "key_for", lambda rate, *who: key_for(rate, own, *who))


@pytest.fixture(autouse=True)
def close_the_sockets_connection():
    """Consumers share a thread, whose connection would outlive the test database."""
    yield
    for thread in (db_thread.THREADS, SyncToAsync.single_thread_executor):
        thread.submit(connections.close_all).result()
