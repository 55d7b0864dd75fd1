"""A backup moves a site between SQLite and PostgreSQL."""

import asyncio
import json
import os
import sqlite3
import uuid
from contextlib import closing
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.support.backups import STORED, TOKEN, contents, cribbage, released_site
from tests.support.load.player import Player
from tests.support.server import SEEDED, Server
from tests.system.stack.clients import run_aside
from tests.system.test_stored_data import play_out
from verifier.receipts.verify import verify

pytestmark = pytest.mark.stack


def as_the_superuser(*statements):
    if not (url := os.environ.get("DATABASE_URL")):
        pytest.skip("This needs PostgreSQL: run `make test-stack`.")
    with psycopg.connect(url, autocommit=True) as database:
        for statement in statements:
            database.execute(statement)
    return urlsplit(url)


def new_database(kind, owned=True):
    """Its variables. On PostgreSQL the site has a user of its own, as a host would give it."""
    if kind == "sqlite":
        return {}
    name = f"site_{uuid.uuid4().hex}"
    url = as_the_superuser(
        f"CREATE USER {name} PASSWORD '{name}'",
        f"CREATE DATABASE {name}" + f" OWNER {name}" * owned,
    )
    return {"DATABASE_URL": f"postgresql://{name}:{name}@{url.hostname}:{url.port}/{name}"}


@pytest.fixture
def postgresql():
    return new_database("postgresql")


def through(kind, backup, folder):
    """A backup of a new site that was restored from that one."""
    variables = new_database(kind)
    assert cribbage(folder, "restore", backup, **variables).stderr == ""
    assert cribbage(folder, "backup", folder / "again.zip", **variables).stderr == ""
    return folder / "again.zip"


@pytest.fixture(scope="module")
def migrated_backup(tmp_path_factory):
    released_site(folder := tmp_path_factory.mktemp("full"), "0.1.0-1feb097")
    assert cribbage(folder, "migrate").stderr == ""
    cribbage(folder, "backup", folder / "migrated.zip")
    return folder / "migrated.zip"


PLAY_THE_SAME_CARDS = """
from datetime import UTC, datetime
from duplicate import attempts, models
closes_at = datetime(2999, 1, 1, tzinfo=UTC)
member = Member.objects.filter(player__deleted=False, removed=False).first()
night = member.club.duplicate_nights.create(date="2026-01-09", closes_at=closes_at)
cards = attempts.fresh_cards(attempts.SHORT, attempts.LEVELS["easy"])
(challenge := models.Challenge.of(cards, night=night, number=1)).save()
attempts.begin(challenge, member.player)
challenge.invitations.create(host_id=1, guest_id=2)
"""


@pytest.fixture(scope="module")
def full_backup(migrated_backup):
    """With a row in each table that the last release lacked."""
    folder = migrated_backup.parent
    with closing(sqlite3.connect(folder / "fifteen-two.sqlite3")) as database, database:
        database.execute(
            "INSERT INTO competitions_claim (member_id, player_id, at) "
            "SELECT max(id), 1, '2026-01-06 19:00:00' FROM competitions_member"
        )
        database.execute(
            "INSERT INTO competitions_upload (club_id, file_name, at) "
            "SELECT max(id), 'Winter.xlsx', '2026-01-07 10:00:00' FROM competitions_club"
        )
        database.execute(
            "INSERT INTO competitions_earlierversion (night_id, upload_id, details, games) "
            """SELECT max(id), 1, '{"title": "Twelfth Night"}', '[]' FROM competitions_night"""
        )
        database.execute(
            "INSERT INTO competitions_earlierentrant (version_id, member_id, details) "
            """SELECT 1, max(id), '{"big_hands": [24]}' FROM competitions_member"""
        )
        database.execute(
            "INSERT INTO pegboard_result "
            "(id, player_id, played_on, partner, opponents, scores, regular_id, answer) "
            """VALUES ('kitchen', 1, '2026-01-08', '', '["Zoë"]', '[121, 98]', 2, 'confirmed')"""
        )
    cribbage(folder, "make_bot", "Pegger")
    assert cribbage(folder, "shell", "--command", PLAY_THE_SAME_CARDS).stderr == ""
    cribbage(folder, "backup", folder / "full.zip")
    return folder / "full.zip"


def test_the_sample_has_a_row_in_every_table(full_backup):
    """A new model fails this until `full_backup` gives it a row."""
    files = contents(full_backup)
    assert [name for name, lines in files.items() if len(lines) < 2] == ["about.json"]


def test_every_table_is_restored_in_all_four_directions(full_backup, tmp_path):
    backup = full_backup
    for step, kind in enumerate(["sqlite", "postgresql", "postgresql", "sqlite"]):
        backup = through(kind, backup, tmp_path / str(step))
        assert contents(backup) == contents(full_backup), kind


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
@pytest.mark.parametrize("made_from", ["", "-postgresql"])
def test_a_backup_that_the_last_release_made_is_restored(
    migrated_backup, tmp_path, made_from, kind
):
    restored = contents(through(kind, STORED / f"0.1.0-1feb097{made_from}.zip", tmp_path))
    migrated = contents(migrated_backup)
    del restored["about.json"], migrated["about.json"]  # Each has its own keys.
    assert restored == migrated


def test_a_database_that_the_sites_user_does_not_own_is_refused_with_the_cure(
    full_backup, tmp_path
):
    refused = cribbage(tmp_path, "restore", full_backup, **new_database("postgresql", owned=False))
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert "the site's user must own it" in refused.stderr


def test_a_site_moves_to_postgresql_and_its_running_game_is_finished(postgresql, tmp_path):
    running, new = released_site(tmp_path), tmp_path / "new"
    cribbage(tmp_path, "migrate")
    cribbage(tmp_path, "backup", tmp_path / "sqlite.zip")
    cribbage(new, "migrate", **postgresql)  # as a first start would have
    assert cribbage(new, "restore", tmp_path / "sqlite.zip", **postgresql).stderr == ""

    async def finish(site):
        player = Player([site.url], token=TOKEN)
        async with asyncio.timeout(120):
            await play_out(player, running)
        return json.loads((await player.visit(f"{running}/receipt.json"))[1])

    with Server(new, SEEDED, **postgresql) as site:
        assert verify(run_aside(finish(site))).verdict == "verified"
        assert site.errors == ""
