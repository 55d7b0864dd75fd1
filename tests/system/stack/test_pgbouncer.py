"""The pgbouncer.ini in docs/hosting/scaling.md, between the whole stack and its database."""

import os
import re
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from config.stack.programs import Program, find, spare_port
from config.stack.services import services
from tests.support import PROJECT
from tests.support.backups import cribbage
from tests.support.load import faults
from tests.support.load.crowd import Crowd
from tests.support.load.stacks import BEHIND_A_PROXY, site_on
from tests.system.stack.clients import eventually, run_aside

pytestmark = pytest.mark.stack

DOC = PROJECT / "docs" / "hosting" / "scaling.md"


@contextmanager
def pgbouncer(folder, database_url):
    """Yields the address to use instead. So small a pool makes clients share its connections."""
    database, port = urlsplit(database_url), spare_port()
    config = re.search(r"```ini\n(.*?)```", DOC.read_text(), re.DOTALL)[1]
    for documented, here in {
        "port=5432": f"port={database.port} dbname=postgres",
        "listen_port = 6432": f"listen_port = {port}\nunix_socket_dir =",
        "default_pool_size = 20": "default_pool_size = 3",
        "/etc/pgbouncer": str(folder),
    }.items():
        assert documented in config
        config = config.replace(documented, here)
    (folder / "pgbouncer.ini").write_text(config)
    (folder / "userlist.txt").write_text(f'"{database.username}" "{database.password}"\n')
    command = [find("pgbouncer", "pgbouncer"), "pgbouncer.ini"]
    user = "nobody" if os.geteuid() == 0 else None
    with Program("pgbouncer", command, folder, "process up", user=user) as pooler:
        pooler.wait_until_up()
        yield f"postgresql://{database.username}:{database.password}@127.0.0.1:{port}/cribbage"


def test_games_reviews_downloads_and_backups_work_behind_it():
    with (
        tempfile.TemporaryDirectory() as name,
        services(folder := Path(name)) as (variables, _),
        pgbouncer(folder, variables["DATABASE_URL"]) as url,
    ):
        variables |= BEHIND_A_PROXY | {"DATABASE_URL": url, "CRIBBAGE_BEHIND_POOLER": "on"}
        with site_on(folder, variables) as stack, Crowd(stack.urls, pace=1) as crowd:
            crowd.add(["strangers", "short", "hard"])
            assert cribbage(folder / "data", "backup", folder / "now.zip", **variables).stderr == ""
            crowd.finish(patience=120)
            assert crowd.problems() == []
            [rated] = [game for game in crowd.games if game.is_rated]
            assert faults.ledger_rows_by_game(stack) == {rated.path: 2}
            _, listed = run_aside(rated.players[0].visit("/me/games.csv"))
            assert rated.path in listed
            eventually(lambda: faults.count(stack, "games_review WHERE due_at IS NULL") == 3, 90)
            assert stack.errors == ""
