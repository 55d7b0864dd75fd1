"""What a release stored opens whole in this one.

Each dump is of an embedded site, and is never changed. Player 1 has a finished rated game with its
receipt and review, records, and a running game against Expert. The later site also has a row in
every table: clubs, a slow game, drills and more. Its `.facts.json` has what that release showed.
"""

import asyncio
import csv
import json
import re
import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.support.backups import STORED, TOKEN, released_site
from tests.support.load.player import Player
from tests.support.server import CRIBBAGE, SEEDED, Server, environment
from verifier.receipts.verify import verify

# Soon after the later one was stored. Its notifications are addressed to a real push service.
AS_IT_WAS = {"STARTS_AT": "2026-12-01T19:30+00:00", "CRIBBAGE_PUSH_SERVICES": "off"}


@pytest.mark.parametrize("dump", sorted(STORED.glob("*.sql")), ids=lambda dump: dump.stem)
async def test_a_stored_site_is_migrated_and_its_running_game_finished(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "fifteen-two.sqlite3")) as database, database:
        database.executescript(dump.read_text(encoding="utf-8"))
        [[running]] = database.execute("SELECT '/g/' || id FROM games_game WHERE phase = 'play'")
        [[rating]] = database.execute("SELECT value FROM ratings_rating WHERE player_id = 1")
        [[hands]] = database.execute("SELECT count(*) FROM games_handrecord WHERE player_id = 1")
    kept = json.loads(dump.with_suffix(".receipt.json").read_text())
    finished = "/g/" + kept["game"].rpartition("/")[2]

    with Server(tmp_path, SEEDED, **AS_IT_WAS) as site:
        player = Player([site.url], token=TOKEN)
        _, records = await player.visit("/me")
        assert re.search(rf'id="rating">{rating:.0f}\?</b> after 1 rated game', records)
        assert f"Hands played</dt><dd>{hands}</dd>" in records
        assert "The cards favoured" in (await player.visit(f"{finished}/review"))[1]

        async with asyncio.timeout(120):
            await play_out(player, running)
        receipts = [(await player.visit(f"{game}/receipt.json"))[1] for game in (finished, running)]
        assert site.errors == ""
    same, new = map(json.loads, receipts)
    assert same["hands"] == kept["hands"]
    assert [verify(receipt).verdict for receipt in (kept, same, new)] == ["verified"] * 3
    assert new["result"]["reason"] == "121"


async def test_stored_clubs_slow_games_drills_and_keys_are_as_they_were(tmp_path):
    released_site(tmp_path, "0.1.0-1feb097")
    facts = json.loads((STORED / "0.1.0-1feb097.facts.json").read_text())
    with Server(tmp_path, SEEDED, **AS_IT_WAS) as site:
        organiser = Player([site.url], token=f"{facts['organiser']:064x}")
        for kind in ("nights", "seasons"):
            for pk, standings in facts[kind].items():
                _, text = await organiser.visit(f"/clubs/{kind}/{pk}/standings.csv")
                _, *rows = csv.reader(text.splitlines())
                assert [row[:5] for row in rows] == [list(map(str, each)) for each in standings]
        assert "See you on Tuesday" in (await organiser.visit("/clubs/1/talk"))[1]

        _, table = await Player([site.url], token=f"{4:064x}").visit(f"/g/{facts['slow_game']}")
        assert "Your crib; don’t waste it" in table
        assert 'id="prompt"' in table

        await (cleared := Player([site.url])).visit("/recover")
        assert "Merry Otter" in (await cleared.submit("/recover", key=facts["recovery_key"]))[1]
        assert re.match(r"/drills/\w+\?", (await cleared.visit("/drills/mistakes"))[0])
        assert site.errors == ""


async def play_out(player, game):
    socket = asyncio.create_task(player.sit(game))
    await player.until(lambda: player.table.get("act"))
    while player.table["phase"] != "over":
        await player.move()
        await player.until(lambda: player.table["act"])
    socket.cancel()


@pytest.mark.parametrize(("scores", "played_out"), [((121, 90), 1), ((60, 12), 0)])
def test_stored_games_get_their_formats_and_are_played_out_only_past_halfway(
    scores, played_out, tmp_path
):
    with closing(sqlite3.connect(tmp_path / "fifteen-two.sqlite3")) as database:
        database.executescript((STORED / "0.1.0.sql").read_text())
        database.executemany(
            'UPDATE games_seat SET score = ? WHERE "index" = ?', zip(scores, (0, 1), strict=True)
        )
        database.commit()
        subprocess.run([CRIBBAGE, "migrate", "-v0"], env=environment(tmp_path), check=True)
        counted = database.execute("SELECT played_out FROM ratings_rating").fetchall()
        rows = database.execute("SELECT format, solo, public, room_id > 0 FROM games_game")
        found = set(rows)
    assert counted == [(played_out,)] * 2
    assert found == {("friends", 0, 0, 1), ("computer", 0, 0, None), ("practice", 1, 0, None)}
