import sys
from subprocess import run
from urllib.request import urlopen

from tests.server import CRIBBAGE, Server, environment
from tests.stack.clients import eventually

# Leaves an audit with a shard to go, as the dashboard's button does with all of them.
START = "from tests.audits import *; from verifier import tasks; tasks.start(nearly_done())"


def test_without_celery_an_audit_runs_in_a_child_process(tmp_path, pytestconfig):
    with Server(tmp_path) as server:
        variables = environment(tmp_path, PYTHONPATH=str(pytestconfig.rootpath))
        run([sys.executable, CRIBBAGE, "shell", "-c", START], env=variables, check=True)
        eventually(lambda: b"Passed" in urlopen(f"{server.url}/audits").read(), patience=300)
        assert server.errors == ""
