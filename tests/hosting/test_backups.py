import asyncio
import json
import random
import stat
from unittest.mock import Mock
from zipfile import ZipFile

import pytest

from hosting import backups
from tests.backups import STORED, TOKEN, contents, cribbage, released_site
from tests.load.player import Player
from tests.server import SEEDED, Server
from tests.test_stored_data import play_out
from verifier.receipts.verify import verify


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
    assert "CRIBBAGE_PUSH_KEY=for pushes" in (first / "keys.env").read_text()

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


@pytest.mark.parametrize("lines_left", [0, 1])
def test_a_restore_that_fails_partway_changes_nothing(old_backup, tmp_path, lines_left):
    def without_rows(lines):
        return b"".join(lines.splitlines(keepends=True)[:lines_left])

    orphans = edited(old_backup[0], tmp_path / "orphans.zip", "games_game.jsonl", without_rows)
    cribbage(tmp_path, "migrate")
    cribbage(tmp_path, "backup", tmp_path / "before.zip")
    refused = cribbage(tmp_path, "restore", orphans)
    assert "don't fit the site's tables. Nothing was changed." in refused.stderr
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
