"""Databases and servers of a benchmark's own, on loopback, gone when it ends."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import django
from django.core.management import call_command

from config.stack.services import services


@contextmanager
def embedded_database():
    """Set this process up on a new SQLite file."""
    with tempfile.TemporaryDirectory(prefix="fifteen-two-bench-") as folder:
        _set_up(Path(folder), {"DATABASE_URL": "", "REDIS_URL": ""})
        yield


@contextmanager
def production_database():
    """Set this process up on a new PostgreSQL and Redis."""
    with (
        tempfile.TemporaryDirectory(prefix="fifteen-two-bench-") as folder,
        services(Path(folder)) as (variables, programs),
    ):
        _set_up(Path(folder), variables)
        try:
            yield programs
        finally:
            django.db.connection.close()
            django.db.connection.close_pool()


def _set_up(folder, variables):
    os.environ.update(
        variables, CRIBBAGE_DATA_DIR=str(folder / "data"), DJANGO_SETTINGS_MODULE="config.settings"
    )
    django.setup()
    call_command("migrate", verbosity=0)
    call_command("collectstatic", interactive=False, verbosity=0)
