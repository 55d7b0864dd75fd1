"""A real `cribbage serve`, in a process of its own."""

import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

CRIBBAGE = str(Path(sys.executable).with_name("cribbage"))
SEEDED = (sys.executable, "-P", str(Path(__file__).with_name("seeded.py")))


def environment(data_dir, **variables):
    """As a user's shell would have it, with nothing of the test run's own settings."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("DJANGO_", "CRIBBAGE_", "DATABASE_URL", "REDIS_URL"))
    }
    # A server that a test kills can't tidy up after its children, and Python says so in its log.
    quiet = {"PYTHONWARNINGS": "ignore:resource_tracker:UserWarning"}
    return inherited | quiet | {"CRIBBAGE_DATA_DIR": str(data_dir)} | variables


class Server:
    def __init__(self, data_dir, command=(CRIBBAGE,), **variables):
        self.data_dir = data_dir
        self._command = command
        self.port = 0
        self._environment = environment(data_dir, **variables)
        self._log = data_dir / "server.log"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self):
        return self._process.pid

    @property
    def errors(self):
        return self._log.read_text()

    def deal_from(self, seed):
        """For a server that runs SEEDED."""
        (self.data_dir / "seed").write_text(seed)

    def start(self, command=None):
        with self._log.open("a") as log:
            self._process = subprocess.Popen(
                [*(command or self._command), "serve", "--port", str(self.port)],
                env=self._environment,
                cwd=self.data_dir,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        address = re.search(r"http://127\.0\.0\.1:(\d+)", self._process.stdout.readline())
        assert address, self.errors
        self.port = int(address[1])

    def kill(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()


class QuickServer(Server):
    """For a test that isn't about a first start, which is mostly migrating and collecting files.

    The first of these does that work, and the rest begin with a copy of its empty site.
    """

    _empty_site = None

    def __enter__(self):
        if QuickServer._empty_site:
            shutil.copytree(QuickServer._empty_site.name, self.data_dir, dirs_exist_ok=True)
        self.start()
        QuickServer._empty_site = QuickServer._empty_site or self._copy()
        return self

    def _copy(self):
        folder = TemporaryDirectory()
        shutil.copytree(self.data_dir / "static", Path(folder.name, "static"))
        shutil.copy(self.data_dir / "static.sha256", folder.name)
        with (
            closing(sqlite3.connect(self.data_dir / "fifteen-two.sqlite3")) as live,
            closing(sqlite3.connect(Path(folder.name, "fifteen-two.sqlite3"))) as copy,
        ):
            live.backup(copy)
        return folder
