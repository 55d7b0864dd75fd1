"""Another program as a bot, spoken to through the bot protocol."""

import shlex
import subprocess
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Self

from games.bots.observation import Observation
from games.bots.protocol import ProtocolError, read_answer, write_observation
from games.engine.cards import Cards

ANSWER_SECONDS = 30.0
LONGEST_ANSWER = 10_000


class OutsideBot:
    """Runs `command` for the length of a `with` block. Whatever goes wrong is a `ProtocolError`."""

    def __init__(self, command: str, patience: float = ANSWER_SECONDS) -> None:
        self._patience = patience
        if not command.strip():
            raise ProtocolError("a command must follow the colon")
        try:
            self._process = subprocess.Popen(  # noqa: S603 - the user named it in order to run it
                shlex.split(command),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
            )
        except (OSError, ValueError) as error:
            raise ProtocolError(f"it could not be started: {error}") from None
        self._answers: SimpleQueue[str] = SimpleQueue()
        # A pipe has no portable read with a time limit; a queue has.
        Thread(target=self._listen, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=1)
        self._process.kill()
        self._process.wait()

    def choose(self, seen: Observation) -> Cards:
        assert self._process.stdin
        with suppress(OSError):  # If it has gone, the end of its output says so below.
            self._process.stdin.write(write_observation(seen) + "\n")
            self._process.stdin.flush()
        try:
            line = self._answers.get(timeout=self._patience)
        except Empty:
            raise ProtocolError(f"no answer in {self._patience:g} s; does it flush?") from None
        if not line:
            raise ProtocolError("it ended without answering")
        return read_answer(line, seen)

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while line := output.readline(LONGEST_ANSWER):
                self._answers.put(line)
        self._answers.put("")
