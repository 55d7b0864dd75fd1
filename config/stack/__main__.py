"""Start PostgreSQL, Redis, two daphnes, workers and beat, until Ctrl-C."""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from config.stack.programs import Program, StackError, spare_port
from config.stack.services import services
from config.stack.site import site

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m config.stack", description=__doc__)
    parser.add_argument("--port", type=int, default=8000, help="the first daphne's; 0 for any")
    parser.add_argument("command", nargs="*", help="run this on PostgreSQL and Redis instead")
    options = parser.parse_args()
    for number in STOP_SIGNALS:
        signal.signal(number, _stop)

    with (
        tempfile.TemporaryDirectory(prefix="fifteen-two-stack-") as folder,
        services(Path(folder), waits_for_the_disk=not options.command) as (variables, servers),
    ):
        if options.command:
            return subprocess.call(options.command, env=os.environ | variables)  # noqa: S603
        ports = (options.port or spare_port(), spare_port())
        with site(Path(folder), variables, ports) as programs:
            running = [*servers, *programs.values()]
            _say(*(f"{each.name:<15}pid {each.process.pid:<8}{each.log}" for each in running))
            _say(*(f"{name}={value}" for name, value in variables.items()))
            addresses = " and ".join(f"http://127.0.0.1:{port}/" for port in ports)
            _say(f"Fifteen Two is at {addresses}  (Ctrl-C stops it, and keeps nothing)")
            _watch(running)
    return 1


def _watch(running: list[Program]) -> None:
    """The rest carry on when one ends, as they would in production."""
    while running:
        time.sleep(1)
        for ended in [each for each in running if each.process.poll() is not None]:
            running.remove(ended)
            _say(f"{ended.name} has ended; see {ended.log}")


def _stop(*_: object) -> None:
    for number in STOP_SIGNALS:  # A second signal must not cut the tidying up short.
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


def _say(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)  # noqa: T201


try:
    sys.exit(main())
except KeyboardInterrupt:
    _say("Stopped.")
    sys.exit(130)
except StackError as error:
    print(f"stack: {error}", file=sys.stderr)  # noqa: T201
    sys.exit(2)
