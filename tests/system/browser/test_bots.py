"""Bots that play through the API."""

import subprocess
import sys

import pytest

from tests.support.bridge import EXAMPLES, Bridge
from tests.support.server import environment
from tests.system.browser.layout import faults_at_every_size
from tests.system.browser.with_a_bot import make_a_bot, play_every_form_across_restarts

pytestmark = pytest.mark.browser


@pytest.mark.thorough
def test_a_bot_plays_a_person_in_every_form_across_restarts(visit, server, tmp_path):
    def restart():
        server.kill()
        server.start()

    play_every_form_across_restarts(visit, server.url, tmp_path, restart)


def test_the_whole_bot_plays_a_game_and_a_revoked_token_stops_a_bridge(visit, server, tmp_path):
    token = make_a_bot(author := visit(), "Twenty Lines")
    variables = environment(tmp_path, CRIBBAGE_SITE=server.url, CRIBBAGE_TOKEN=token)
    command = [sys.executable, EXAMPLES / "whole_bot.py"]
    assert "'reason': '121'" in subprocess.check_output(command, env=variables, text=True)

    with Bridge(tmp_path, server.url, token, "easy") as bridge:
        bridge.await_saying("is connected")
        author.page.goto("/developers")
        assert faults_at_every_size(author.page, "h1") == []
        author.press("Revoke a token of Twenty Lines (bot)")
        assert bridge.process.wait(timeout=30) == 2
    assert "unknown or revoked" in bridge.said
