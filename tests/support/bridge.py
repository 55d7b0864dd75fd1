"""A real `cribbage connect`, in a process of its own."""

import shlex
import subprocess
import sys
import time

from tests.support import PROJECT
from tests.support.server import CRIBBAGE, environment

EXAMPLES = PROJECT / "api/examples"
MY_BOT = f"exec:{shlex.join([sys.executable, str(EXAMPLES / 'my_bot.py')])}"


class Bridge:
    def __init__(self, folder, url, token, side=MY_BOT, *options):
        self._command = [CRIBBAGE, "connect", url, side, *options]
        self._variables = environment(folder, CRIBBAGE_TOKEN=token, no_proxy="127.0.0.1")
        self._log = folder / "bridge.log"

    def __enter__(self):
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                self._command, env=self._variables, stdout=log, stderr=log
            )
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.__exit__()
        self.__enter__()

    @property
    def said(self):
        return self._log.read_text()

    def await_saying(self, words, times=1, patience=90):
        give_up_at = time.monotonic() + patience
        while self.said.count(words) < times:
            assert time.monotonic() < give_up_at, self.said
            assert self.process.poll() is None, self.said
            time.sleep(0.05)
