"""The examples on /developers and in the docs, run as they stand against a real server."""

import json
import subprocess
import sys
from datetime import date
from html import unescape
from threading import Thread

import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.core.servers.basehttp import ThreadedWSGIServer, WSGIRequestHandler

from tests.support import PROJECT
from tests.support.api import Program
from tests.support.bridge import EXAMPLES
from tests.support.clubs import club_of, past_night
from tests.support.server import environment
from tests.support.stored_games import computer_game


@pytest.fixture
def site(transactional_db):
    """It has no sweeper, so the computer never moves. A browser's test runs the bots."""
    with ThreadedWSGIServer(("127.0.0.1", 0), WSGIRequestHandler) as server:
        server.set_app(WSGIHandler())
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def run(command, site, program, folder):
    variables = {"CRIBBAGE_SITE": site, "CRIBBAGE_TOKEN": program.secret, "no_proxy": "127.0.0.1"}
    return subprocess.check_output(command, env=environment(folder, **variables), text=True)


@pytest.mark.django_db
def test_the_page_and_the_docs_show_each_example_whole(client):
    page = unescape(client.get("/developers").text)
    docs = (PROJECT / "docs/programming/api.md").read_text()
    examples = [each.read_text().strip() for each in EXAMPLES.glob("*.*")]
    assert len(examples) == 4
    assert [each for each in examples if each not in page or each not in docs] == []
    assert len((EXAMPLES / "whole_bot.py").read_text().splitlines()) <= 20


@pytest.mark.sqlite_only
def test_the_requests_to_paste(site, tmp_path):
    person = Program(club_of(1)[0].player)
    game = computer_game(person.player)
    lines = (EXAMPLES / "requests.sh").read_text().splitlines()
    *answers, file = (run(["sh", "-c", line], site, person, tmp_path) for line in lines)
    count, discards, position, games = map(json.loads, answers)
    assert (count["total"], discards["options"][0]["discard"]) == (29, ["2S", "3S"])
    assert (len(position["options"]), games["games"][0]["id"]) == (3, game.id)
    assert '"chosen","best","points_lost"' in file


@pytest.mark.sqlite_only
def test_a_season_in_pandas(site, tmp_path, monkeypatch):
    monkeypatch.setattr("api.limits.NIGHTS_OF_GAMES_A_PAGE", 1)
    [organiser] = club_of(1)
    past_night(organiser.club, date(2026, 1, 6), [("Ann", "Bo", 35), ("Bo", "Ann", 2)])
    past_night(organiser.club, date(2026, 1, 13), [("Ann", "Bo", 4)])
    command = [sys.executable, EXAMPLES / "season.py"]
    printed = run(command, site, Program(organiser.player), tmp_path)
    assert printed.split()[3:] == ["Bo", "1", "2.0", "Ann", "2", "19.5"]
