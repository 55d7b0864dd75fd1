import json
from urllib.request import urlopen

import pytest
from celery.beat import Scheduler
from django.utils import timezone

from config.celery import app
from games.gamelog.entries import Act, Entry
from hosting import health
from tests import data
from tests.support.stored_games import friends_game, submit
from tests.system.stack.clients import eventually
from verifier.audit.scorer import SHARDS
from verifier.models import Audit

pytestmark = pytest.mark.stack


def test_beats_entry_runs_the_whole_audit_on_real_workers_and_twice_is_once(server):
    submit(friends_game(), Entry(Act.RESIGN, 0))
    beat = Scheduler(app)
    entry = beat.schedule["audit"]
    assert entry.schedule.hour == {3}
    assert entry.schedule.minute == {0}
    for _ in range(2):
        beat.apply_entry(entry)

    eventually(Audit.objects.exclude(status="running").exists, patience=400)
    audit, known = Audit.objects.get(), data.load("score_frequencies.json")
    assert audit.status == "passed"
    assert audit.night == timezone.now().date()
    assert audit.games > 0
    assert audit.hand == known["hand"]
    assert audit.crib == known["crib"]

    before = Audit.objects.values().get()
    app.send_task("verifier.tasks.audit_shard", [audit.pk, 0])
    eventually(lambda: server.tasks_done("audit_shard") == SHARDS + 1)
    assert Audit.objects.values().get() == before


def test_health_is_reported_from_the_real_parts(server):
    for url in server.urls:
        assert json.load(urlopen(f"{url}/healthz")) == dict.fromkeys(
            ("database", "redis", "sweeper"), "ok"
        )
    eventually(lambda: health.workers() == "2 answering")
