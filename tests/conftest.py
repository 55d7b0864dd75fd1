import gc
import inspect
import os
import random
import re
import secrets
import uuid
from functools import cache

import pytest
from asgiref.sync import SyncToAsync
from django.db import connection, connections
from django.db.backends.signals import connection_created
from django.dispatch import receiver
from limits import RateLimitItem

from games.bots import arena
from games.engine.rules import RULES
from games.gamelog.state import GameState
from games.store import changes, states
from tests.support.live import Clock
from web import db_thread

PRESENTERS = re.compile(r"table\.(scene|from_rows)|(friends|home|records|study)\..*display")
is_a_presenter = cache(PRESENTERS.match)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs all that the tests need, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
    return report


def pytest_sessionstart():
    gc.set_threshold(50_000, 10, 100)


def pytest_collection_finish():
    """What is imported lasts for the whole run, so the collector needn't look through it again."""
    gc.freeze()


def refuse_a_query_from_display(execute, sql, *rest):
    frame = inspect.currentframe()
    while (frame := frame.f_back) and frame.f_code.co_name != "pytest_pyfunc_call":
        if is_a_presenter(module := frame.f_globals.get("__name__", "")):
            raise AssertionError(f"{module} ran a query: {sql}")
    return execute(sql, *rest)


@receiver(connection_created)
def watch_every_query(connection, **_):
    if refuse_a_query_from_display not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, refuse_a_query_from_display)


@pytest.fixture
def clock(time_machine):
    return Clock(time_machine)


@pytest.fixture
def arena_in_this_process(monkeypatch):
    """Starting a child for each core takes longer than a few games do."""
    monkeypatch.setattr(arena, "on_every_core", map)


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
def states_kept_as_if_committed(request, monkeypatch):
    """A test's own transaction never commits, so every load would replay its game's whole log.

    Such a test keeps each state at once, and forgets them all whenever anything is rolled back.
    """
    marker, kept = request.node.get_closest_marker("django_db"), {}
    if not marker or marker.kwargs.get("transaction") or "transactional_db" in request.fixturenames:
        yield
        return

    def remember(game, state):
        kept[game.id] = game.rules
        states.keep(game.id, state)

    def forget_on_rolling_back(execute, sql, *rest):
        while kept and sql.startswith("ROLLBACK"):
            game_id, form = kept.popitem()
            states.keep(game_id, GameState(RULES[form]))
        return execute(sql, *rest)

    for module in (changes, states):
        monkeypatch.setattr(module, "remember", remember)
    with connection.execute_wrapper(forget_on_rolling_back):
        yield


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
