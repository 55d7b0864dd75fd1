import sys
from datetime import UTC, datetime
from subprocess import run
from urllib.request import urlopen

from tests.server import CRIBBAGE, SEEDED, Server, environment
from tests.stack.clients import eventually

LONG_AGO = "from verifier.models import *; Watch.objects.create(since='2030-01-01 00:00Z')"


def test_without_celery_a_web_process_has_its_child_do_the_nights_audit(tmp_path):
    for command in (["migrate", "-v0"], ["shell", "-c", LONG_AGO]):
        run([sys.executable, CRIBBAGE, *command], env=environment(tmp_path), check=True)
    just_after_the_hour = datetime(2030, 1, 1, 3, 1, tzinfo=UTC).isoformat()
    with Server(tmp_path, SEEDED, STARTS_AT=just_after_the_hour) as server:
        eventually(lambda: b"Passed" in urlopen(f"{server.url}/audits").read(), patience=300)
        assert server.errors == ""
