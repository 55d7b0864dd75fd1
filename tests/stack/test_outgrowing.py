"""An embedded site moves to PostgreSQL by a backup."""

import asyncio
import json
import os
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.backups import TOKEN, contents, cribbage, released_site
from tests.load.player import Player
from tests.server import SEEDED, Server
from tests.test_stored_data import play_out
from verifier.receipts.verify import verify


@pytest.fixture
def postgresql():
    if not (url := os.environ.get("DATABASE_URL")):
        pytest.skip("This needs PostgreSQL: run `make test-stack`.")
    with psycopg.connect(url, autocommit=True) as database:
        database.execute("CREATE DATABASE outgrown")
    return {"DATABASE_URL": urlsplit(url)._replace(path="outgrown").geturl()}


def test_every_row_arrives_and_the_running_game_is_finished(postgresql, tmp_path):
    running, new = released_site(tmp_path), tmp_path / "new"
    cribbage(tmp_path, "migrate")
    cribbage(tmp_path, "backup", tmp_path / "sqlite.zip")
    cribbage(new, "migrate", **postgresql)  # as a first start would have
    assert cribbage(new, "restore", tmp_path / "sqlite.zip", **postgresql).stderr == ""
    cribbage(new, "backup", tmp_path / "postgresql.zip", **postgresql)
    assert contents(tmp_path / "postgresql.zip") == contents(tmp_path / "sqlite.zip")

    async def finish(site):
        player = Player([site.url], token=TOKEN)
        async with asyncio.timeout(120):
            await play_out(player, running)
        return json.loads((await player.visit(f"{running}/receipt.json"))[1])

    # In a thread, as the browser tests keep an event loop running in this one.
    with Server(new, SEEDED, **postgresql) as site, ThreadPoolExecutor() as aside:
        assert verify(aside.submit(asyncio.run, finish(site)).result()).verdict == "verified"
        assert site.errors == ""
