"""A real server, killed while a push service holds its request."""

import json
import sqlite3
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest

from tests.support.push_service import SILENCE, PushService
from tests.support.server import QuickServer
from tests.system.stack.clients import eventually

pytestmark = pytest.mark.slow


def test_a_notice_outlives_a_server_and_is_sent_though_nobody_visits(tmp_path):
    def run(sql, *values):
        with closing(sqlite3.connect(tmp_path / "fifteen-two.sqlite3", timeout=20)) as db, db:
            return db.execute(sql, values).fetchall()

    with PushService(tmp_path) as service, QuickServer(tmp_path, **service.variables) as server:
        device = service.subscribe()
        device.answer(SILENCE, 201)
        csrf = "x" * 32
        headers = {"Cookie": f"csrftoken={csrf}", "X-CSRFToken": csrf}
        headers["Content-Type"] = "application/x-www-form-urlencoded"
        with closing(HTTPConnection("127.0.0.1", server.port)) as line:
            line.request("POST", "/notifications/on", urlencode(device.fields), headers)
            assert line.getresponse().status == 204
        run(
            "INSERT INTO push_message (subscription_id, topic, payload, due_at, expires_at, tries,"
            " offered) VALUES (1, 'game', ?, datetime(), datetime('now', '+3 days'), 0, 0)",
            json.dumps(notice := {"title": "Your turn"}),
        )
        assert device.next_push().status is None
        server.kill()
        assert run(
            "UPDATE push_message SET due_at = datetime(due_at, '-30 seconds') RETURNING tries"
        ) == [(1,)]
        server.start()
        assert device.next_push().notice == notice
        eventually(lambda: not run("SELECT * FROM push_message"))
        assert (device.notices, server.errors) == ([notice], "")
