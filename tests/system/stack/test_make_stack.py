import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

from config.stack.programs import StackError, find
from tests.support.server import environment

pytestmark = pytest.mark.stack


def test_the_stack_starts_serves_and_stops_cleanly(tmp_path):
    command = [sys.executable, "-m", "config.stack", "--port", "0"]
    said = ""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=environment(tmp_path)
    ) as stack:
        try:
            while "is at" not in said:
                said += stack.stdout.readline() or pytest.fail(f"It ended after saying: {said}")
            pages = [urlopen(url).read() for url in re.findall(r"http://\S+", said)]
        finally:
            stack.send_signal(signal.SIGINT)
            stack.stdout.read()

    assert [b"Find an opponent" in page for page in pages] == [True, True]
    programs = re.findall(r"(\S+) +pid (\d+) +(\S+)", said)
    names = [name for name, _, _ in programs]
    assert " ".join(names) == "postgresql redis daphne-1 daphne-2 worker-bots worker-chores beat"
    for _, pid, log in programs:
        assert not Path(log).parent.exists()
        with pytest.raises(ProcessLookupError):
            os.kill(int(pid), 0)


def test_a_missing_program_is_named_with_its_package(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(StackError, match=r"redis-server is missing.*apt install redis-server"):
        find("redis-server", "redis-server")
