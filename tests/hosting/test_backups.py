import asyncio
import json
import random
import resource
import shutil
import signal
import stat
import subprocess
import sys
from unittest.mock import Mock
from zipfile import ZipFile

import pytest

from hosting import backups, drafts
from tests.support.backups import STORED, TOKEN, contents, cribbage, released_site
from tests.support.load.player import Player
from tests.support.server import CRIBBAGE, SEEDED, Server, environment
from tests.system.test_stored_data import play_out
from verifier.receipts.verify import verify

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def old_backup(tmp_path_factory):
    """Of a database that today's code has not yet migrated."""
    folder = tmp_path_factory.mktemp("released")
    running = released_site(folder)
    said = cribbage(folder, "backup", folder / "old.zip", CRIBBAGE_PUSH_KEY="for pushes")
    assert "unopened seeds" in said.stdout
    assert stat.S_IMODE((folder / "old.zip").stat().st_mode) == 0o600
    return folder / "old.zip", running


def edited(backup, copy, name, change):
    with ZipFile(backup) as old, ZipFile(copy, "w") as new:
        for each in old.namelist():
            new.writestr(each, change(old.read(each)) if each == name else old.read(each))
    return copy


async def test_a_site_is_restored_played_on_and_backed_up_while_it_runs(old_backup, tmp_path):
    backup, running = old_backup
    first, second = tmp_path / "first", tmp_path / "second"
    assert "keys.env" in cribbage(first, "restore", backup).stdout
    assert (first / "secret-key").read_text() == (backup.parent / "secret-key").read_text()
    assert "CRIBBAGE_PUSH_KEY='for pushes'" in (first / "keys.env").read_text()

    with Server(first, SEEDED) as site:
        player = Player([site.url], token=TOKEN)
        meanwhile = asyncio.to_thread(cribbage, first, "backup", tmp_path / "live.zip")
        async with asyncio.timeout(120):
            await asyncio.gather(play_out(player, running), meanwhile)
        kept = json.loads((STORED / "0.1.0.receipt.json").read_text())
        for game in (running, "/g/" + kept["game"].rpartition("/")[2]):
            receipt = json.loads((await player.visit(f"{game}/receipt.json"))[1])
            assert verify(receipt).verdict == "verified"
        assert site.errors == ""

    assert cribbage(second, "restore", tmp_path / "live.zip").returncode == 0
    cribbage(second, "backup", tmp_path / "again.zip")
    assert contents(tmp_path / "again.zip") == contents(tmp_path / "live.zip")

    refused = cribbage(second, "restore", backup)
    assert refused.returncode == 2
    assert "already has games" in refused.stderr


def test_any_damage_is_refused_or_harmless(old_backup, tmp_path):
    backup, chance, outcomes = old_backup[0], random.Random(1), set()
    whole, rows, copy = backup.read_bytes(), contents(backup), tmp_path / "damaged.zip"
    for number in range(24):
        at = chance.randrange(len(whole))
        flipped = whole[:at] + bytes([whole[at] ^ 255]) + whole[at + 1 :]
        copy.write_bytes(flipped if number % 4 else whole[:at])
        try:
            backups.check(copy)
        except backups.Unusable as cause:
            outcomes.add(str(cause))
        else:
            assert contents(copy) == rows
    assert outcomes == {f"{copy} is damaged, or is no backup of this site"}


def test_a_backup_from_a_later_release_is_refused_as_such(old_backup, tmp_path):
    def later(about):
        return about.replace(b'"migrations":[', b'"migrations":[["games","9999_later"],')

    with pytest.raises(backups.Unusable, match="from a later release"):
        backups.check(edited(old_backup[0], tmp_path / "later.zip", backups.ABOUT, later))


def test_a_backup_that_may_not_be_read_is_not_called_damaged(old_backup, monkeypatch):
    monkeypatch.setattr(backups, "ZipFile", Mock(side_effect=PermissionError))
    with pytest.raises(backups.Unusable, match="may not read"):
        backups.check(old_backup[0])


@pytest.fixture(scope="module")
def empty_site(tmp_path_factory):
    cribbage(folder := tmp_path_factory.mktemp("empty"), "migrate")
    cribbage(folder, "backup", folder / "before.zip")
    return folder


@pytest.mark.parametrize("lines_left", [0, 1])
def test_a_restore_that_fails_partway_changes_nothing(old_backup, empty_site, tmp_path, lines_left):
    def without_rows(lines):
        return b"".join(lines.splitlines(keepends=True)[:lines_left])

    orphans = edited(old_backup[0], tmp_path / "orphans.zip", "games_game.jsonl", without_rows)
    shutil.copytree(empty_site, tmp_path, dirs_exist_ok=True)
    refused = cribbage(tmp_path, "restore", orphans)
    assert refused.stderr.endswith(". Nothing was changed.\n")
    cribbage(tmp_path, "backup", tmp_path / "after.zip")
    assert contents(tmp_path / "after.zip") == contents(tmp_path / "before.zip")


def test_a_backup_replaces_no_other_file_and_makes_up_no_site(old_backup, tmp_path):
    site = old_backup[0].parent
    assert "left alone" in cribbage(site, "backup", site / "fifteen-two.sqlite3").stderr
    with ZipFile(tmp_path / "photos.zip", "w") as photos:
        photos.writestr("board.jpg", "x" * 100)
    assert "left alone" in cribbage(site, "backup", tmp_path / "photos.zip").stderr
    (tmp_path / "cut.zip").write_bytes(old_backup[0].read_bytes()[:900])
    assert cribbage(site, "backup", tmp_path / "cut.zip").returncode == 0
    assert "there is no site" in cribbage(tmp_path, "backup", tmp_path / "none.zip").stderr


def in_about(**changes):
    return backups.ABOUT, lambda text: json.dumps(json.loads(text) | changes)


def in_players(change):
    def edit(text):
        return "\n".join(map(json.dumps, change(*map(json.loads, text.splitlines()))))

    return "accounts_anon_player.jsonl", edit


def with_a_value(column, value):
    def change(columns, first, *rest):
        first[columns.index(column)] = value
        return columns, first, *rest

    return in_players(change)


EDITS = {
    "no migrations": (in_about(migrations=[]), "is damaged"),
    "a gap in them": (in_about(migrations=[["games", "0001_initial"]]), "is damaged"),
    "only some apps": (in_about(migrations=[["sessions", "0001_initial"]]), "is damaged"),
    "no key": (in_about(secret_key=""), "is damaged"),
    "a lost row": (("games_logentry.jsonl", lambda text: text.rsplit(b"\n", 2)[0]), "was written"),
    "a lost column": (in_players(lambda *rows: [row[:-1] for row in rows]), "don't fit"),
    "a number for columns": (in_players(lambda _, *rows: [7, *rows]), "don't fit"),
    "a number for a row": (in_players(lambda *rows: [*rows, 7]), "don't fit"),
    "a list for a time": (with_a_value("created_at", [1]), "don't fit"),
    "too large an id": (with_a_value("id", 10**30), "don't fit"),
}


@pytest.mark.parametrize(("edit", "cause"), EDITS.values(), ids=EDITS)
def test_an_edited_backup_is_refused_in_one_line(old_backup, tmp_path, edit, cause):
    refused = cribbage(tmp_path, "restore", edited(old_backup[0], tmp_path / "edited.zip", *edit))
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert cause in refused.stderr


def test_a_full_destination_is_named_in_one_line_and_keeps_the_last_backup(tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (backup := elsewhere / "site.zip").write_bytes(
        last := (STORED / "0.1.0-1feb097.zip").read_bytes()
    )
    released_site(tmp_path, "0.1.0-1feb097")
    room = len(last) - 4096  # which is more than SQLite needs for its own files
    refused = subprocess.run(
        [CRIBBAGE, "backup", backup],
        env=environment(tmp_path, PYTHONDONTWRITEBYTECODE="1"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
    )
    assert refused.stderr == f"cribbage backup: can't write to {backup}: File too large\n"
    assert [each.read_bytes() for each in elsewhere.iterdir()] == [last]


KILLED_HALFWAY = """
import os, pathlib, sys
from hosting import drafts
{}
with drafts.replacing(pathlib.Path(sys.argv[1])) as file:
    file.write(b"the keys" * 10000)
    os.kill(os.getpid(), 9)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has files with no name.")
def test_a_killed_backup_leaves_nothing(tmp_path):
    command = [sys.executable, "-c", KILLED_HALFWAY.format(""), tmp_path / "site.zip"]
    assert subprocess.call(command) == -signal.SIGKILL
    assert list(tmp_path.iterdir()) == []


def test_where_a_draft_must_have_a_name_it_is_private_and_the_next_backup_clears_it(tmp_path):
    script = KILLED_HALFWAY.format("vars(os).pop('O_TMPFILE', None)")
    subprocess.call([sys.executable, "-c", script, tmp_path / "site.zip"])
    assert [stat.S_IMODE(each.stat().st_mode) for each in tmp_path.iterdir()] == [0o600]
    with drafts.replacing(tmp_path / "site.zip") as file:
        file.write(b"whole")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"whole"]
