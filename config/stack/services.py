"""A PostgreSQL and a Redis of the stack's own, on spare loopback ports."""

import os
import secrets
import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from config.stack.programs import Program, find, spare_port


@contextmanager
def services(
    folder: Path, *, waits_for_the_disk: bool = True
) -> Iterator[tuple[dict[str, str], list[Program]]]:
    """The variables that lead to them, and their programs."""
    postgres = Path(find("initdb", "postgresql")).resolve().with_name("postgres")
    redis = find("redis-server", "redis-server")
    password = secrets.token_hex(16)  # Other users of this machine can reach loopback too.
    database_port, redis_port = spare_port(), spare_port()
    fsync = f"--fsync={waits_for_the_disk}"
    with (
        _postgresql(postgres, folder, database_port, password, fsync) as database,
        _redis(redis, folder, redis_port, password) as broker,
    ):
        database.wait_until_up()
        broker.wait_until_up()
        variables = {
            "DATABASE_URL": f"postgresql://cribbage:{password}@127.0.0.1:{database_port}/postgres",
            "REDIS_URL": f"redis://:{password}@127.0.0.1:{redis_port}/0",
        }
        yield variables, [database, broker]


def _postgresql(postgres: Path, folder: Path, port: int, password: str, setting: str) -> Program:
    home = folder / "postgresql"
    home.mkdir(mode=0o700)
    (home / "password").write_text(password)
    user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
    if user:
        folder.chmod(0o711)
        shutil.chown(home, user)
        shutil.chown(home / "password", user)
    environment = {"LC_ALL": "C"}  # Its log must be in English for us to read it.

    options = "--username=cribbage --auth=scram-sha-256 --pwfile=password --encoding=UTF8 --no-sync"
    initdb = [postgres.with_name("initdb"), *options.split(), "data"]
    with Program("initdb", initdb, home, "Success.", environment, user) as setting_up:
        setting_up.wait_until_up()
        setting_up.process.wait()

    command = [postgres, "-D", "data", "-h", "127.0.0.1", "-p", port, "-k", "", setting]
    return Program("postgresql", command, home, "ready to accept", environment, user, signal.SIGINT)


def _redis(redis: str, folder: Path, port: int, password: str) -> Program:
    config = folder / "redis.conf"
    config.touch(mode=0o600)
    config.write_text(f'bind 127.0.0.1\nport {port}\nrequirepass {password}\nsave ""\n')
    return Program("redis", [redis, config], folder, "Ready to accept")
