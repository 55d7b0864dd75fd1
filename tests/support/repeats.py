"""A pytest plugin that spares PostgreSQL the long tests which would ask it nothing new.

A run on SQLite notes what each test asks, with `--note-queries FILE`. A run on PostgreSQL with
`--skip-repeats FILE` leaves out a long test if each of its queries is made by a test that stays.
Two queries are the same if they have the same SQL, from the same line of the site, with the same
sorts of awkward value. SQL alone would not do, as SQLite's leaves out FOR UPDATE.
"""

import inspect
import json
import re
from collections import Counter
from functools import cache
from hashlib import sha256
from pathlib import Path

import pytest
from django.db.backends.signals import connection_created

from tests.support import PROJECT

LONG = 100  # queries
_VARYING = re.compile(r'(, %s)+|(, \(%s(, %s)*\))+|(?<=SAVEPOINT )"\w+"')
_asked = Counter()


def pytest_addoption(parser):
    parser.addoption("--note-queries", type=Path, metavar="FILE", help="add to this file")
    parser.addoption("--skip-repeats", type=Path, metavar="FILE", help="as that file shows them")


def pytest_configure(config):
    if config.option.note_queries:
        connection_created.connect(_watch)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    _asked.clear()
    result = yield
    if path := item.config.option.note_queries:
        asked = _asked.copy()  # A thread may still be at work.
        kinds = sorted({_name_of(*query) for query in asked})
        with path.open("ab", buffering=0) as notes:  # One write, as other workers add to it too.
            notes.write(json.dumps([item.nodeid, asked.total(), kinds]).encode() + b"\n")
    return result


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if not (path := config.option.skip_repeats):
        return
    chosen = {item.nodeid for item in items}
    notes = [note for note in map(json.loads, path.read_text().splitlines()) if note[0] in chosen]
    spared = repeats(notes, staying={item.nodeid for item in items if _always_stays(item)})
    config.hook.pytest_deselected(items=[item for item in items if item.nodeid in spared])
    items[:] = [item for item in items if item.nodeid not in spared]


def repeats(notes, staying):
    """The tests to leave out, the longest first. A note is a test, its count and its queries.

    >>> notes = [("a", 900, "xy"), ("b", 500, "x"), ("c", 400, "y"), ("d", 300, "y")]
    >>> sorted(repeats(notes, staying={"d"}))
    ['a', 'c']
    """
    notes = {test: (count, kinds) for test, count, kinds in notes}
    makers, spared = Counter(kind for _, kinds in notes.values() for kind in kinds), set()
    for test, (count, kinds) in sorted(notes.items(), key=lambda it: (-it[1][0], it[0])):
        if count > LONG and test not in staying and all(makers[kind] > 1 for kind in kinds):
            makers.subtract(kinds)
            spared.add(test)
    return spared


def _always_stays(item):
    """A test with real transactions is about locks, commits or Redis, and not only queries."""
    marker = item.get_closest_marker("django_db")
    commits = "transactional_db" in item.fixturenames or (
        marker and marker.kwargs.get("transaction")
    )
    return commits or item.get_closest_marker("always_repeated")


def _watch(connection, **_):
    if _note not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _note)


def _note(execute, sql, values, many, context):
    frame = inspect.currentframe()
    while frame and not _is_the_sites(frame.f_code.co_filename):
        frame = None if frame.f_code.co_name == "pytest_pyfunc_call" else frame.f_back
    line = frame and (frame.f_code.co_filename, frame.f_lineno)
    _asked[sql, line, frozenset(() if many else map(awkwardness, values or ()))] += 1
    return execute(sql, values, many, context)


def awkwardness(value):
    """What PostgreSQL might refuse or treat differently, where SQLite takes anything."""
    if isinstance(value, str):
        return (
            "NUL" * ("\0" in value) + "Unicode" * (not value.isascii()) + "long" * (len(value) > 64)
        )
    if isinstance(value, int):
        return "negative" * (value < 0) + "large" * (abs(value) >= 2**15)
    return ""


@cache
def _is_the_sites(file):
    path = Path(file)
    return path.parent.is_relative_to(PROJECT) and not (
        {"tests", ".venv"} & set(path.relative_to(PROJECT).parts)
    )


def _name_of(sql, line, awkward):
    same = _VARYING.sub("", sql), line, sorted(filter(None, awkward))
    return sha256(repr(same).encode()).hexdigest()[:12]
