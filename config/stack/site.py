"""The site's own processes: two daphnes, Celery workers and beat."""

import os
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from config.stack.programs import Program

_CRIBBAGE = Path(sys.executable).with_name("cribbage")


@contextmanager
def site(
    folder: Path,
    variables: Mapping[str, str],
    ports: Sequence[int],
    cribbage: Sequence[object] = (_CRIBBAGE,),
    *,
    chores_give_way: bool = True,
) -> Iterator[dict[str, Program]]:
    environment = {
        **os.environ,
        **variables,
        "CRIBBAGE_DATA_DIR": str(folder / "data"),
        "DJANGO_SETTINGS_MODULE": "config.settings",
    }
    serve = [*cribbage, "serve", "--port"]
    celery = [sys.executable, "-m", "celery", "-A", "config.celery"]
    worker = [*celery, "worker", "--loglevel=info", "--without-mingle", "--without-gossip"]
    in_spare_time = ["chrt", "--idle", "0"] if shutil.which("chrt") else ["nice"]
    in_spare_time *= chores_give_way
    commands: dict[str, tuple[Sequence[object], str]] = {
        **{f"daphne-{n}": ([*serve, port], "is at http") for n, port in enumerate(ports, start=1)},
        # One for each queue, so that a bot's turn never waits behind an audit.
        "worker-bots": (
            [*worker, "--queues=bots", "--hostname=bots", "--concurrency=1"],
            " ready.",
        ),
        "worker-chores": (
            [*in_spare_time, *worker, "--queues=chores", "--hostname=chores", "--concurrency=2"],
            " ready.",
        ),
        "beat": ([*celery, "beat", "--loglevel=info"], "beat: Starting"),
    }
    with ExitStack() as running:
        programs = {
            name: running.enter_context(Program(name, command, folder, ready, environment))
            for name, (command, ready) in commands.items()
        }
        for program in programs.values():
            program.wait_until_up()
        yield programs
