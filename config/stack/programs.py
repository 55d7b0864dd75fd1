"""Finding, starting and stopping the stack's programs."""

import os
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

PATIENCE = 90


class StackError(Exception):
    """The message says what is wrong, and how to put it right if we know."""


def find(program: str, package: str) -> str:
    # Debian keeps PostgreSQL's servers off the path, in a folder for each version; and nginx too.
    debian = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), "/usr/sbin"]
    found = shutil.which(program) or shutil.which(program, path=os.pathsep.join(map(str, debian)))
    if not found:
        raise StackError(f"{program} is missing. On Debian or Ubuntu: apt install {package}")
    return found


def spare_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@dataclass
class Program:
    """Runs for the length of a `with` block, and is up once its log says `ready`."""

    name: str
    command: Sequence[object]
    folder: Path
    ready: str
    environment: Mapping[str, str] | None = None
    user: str | None = None
    stop_signal: int = signal.SIGTERM
    process: subprocess.Popen[bytes] = field(init=False)

    @property
    def log(self) -> Path:
        return self.folder / f"{self.name}.log"

    def __enter__(self) -> Self:
        self.launch()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def launch(self) -> None:
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(  # noqa: S603 - our own commands
                list(map(str, self.command)),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=self.folder,
                env=self.environment,
                user=self.user,
                # So that Ctrl-C reaches only us, and we choose the order. Not a session of its
                # own: Linux shares the cores equally between those, whatever `nice` says.
                process_group=0,
            )

    def wait_until_up(self) -> None:
        give_up = time.monotonic() + PATIENCE
        while True:
            is_too_late = self.process.poll() is not None or time.monotonic() > give_up
            if self.ready in (said := self.log.read_text(errors="replace")):
                return
            if is_too_late:
                raise StackError(f"{self.name} did not start: {said[-2000:].strip()}")
            time.sleep(0.05)

    def stop(self) -> None:
        self.process.send_signal(self.stop_signal)
        try:
            self.process.wait(timeout=20)
        except subprocess.TimeoutExpired:
            self.kill()

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
