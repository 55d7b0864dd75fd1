"""Backing up and restoring by the real commands."""

import json
import sqlite3
import subprocess
from contextlib import closing
from zipfile import ZipFile

from tests.support import PROJECT
from tests.support.server import CRIBBAGE, environment

STORED = PROJECT / "tests" / "data" / "stored"
TOKEN = f"{1:064x}"  # of the stored site's first player


def cribbage(folder, *arguments, **variables):
    command = [CRIBBAGE, *map(str, arguments)]
    return subprocess.run(
        command, env=environment(folder, **variables), capture_output=True, text=True
    )


def released_site(folder, dump="0.1.0"):
    """As that release left it. Returns the address of its running game against Expert."""
    with closing(sqlite3.connect(folder / "fifteen-two.sqlite3")) as database, database:
        database.executescript((STORED / f"{dump}.sql").read_text(encoding="utf-8"))
        [[running]] = database.execute("SELECT '/g/' || id FROM games_game WHERE phase = 'play'")
    return running


def contents(backup):
    with ZipFile(backup) as archive:
        return {
            name: [json.loads(line) for line in archive.read(name).splitlines()]
            for name in archive.namelist()
        }
