"""`cribbage arena` and `cribbage bot` in the other forms, as a user runs them."""

import shlex
import subprocess

import pytest
from django.core.management import call_command

from games.bots.arena import outcome, play_pairs
from games.engine.rules import SHORT
from tests.support.positions import DEALT_FIVE, name_of
from tests.support.server import CRIBBAGE

REFUSAL = "expert/2 can't play partners; it plays only standard and short"


def cribbage(*arguments, given=""):
    command = [CRIBBAGE, *arguments]
    return subprocess.run(command, input=given, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize("rules", [SHORT, *DEALT_FIVE], ids=name_of)
@pytest.mark.usefixtures("arena_in_this_process")
def test_a_level_against_itself_wins_one_game_of_each_pair(rules):
    assert list(play_pairs(("easy", "easy"), 6, "test", rules)) == [1] * 6


@pytest.mark.parametrize("rules", [SHORT, *DEALT_FIVE], ids=name_of)
@pytest.mark.usefixtures("arena_in_this_process")
def test_medium_is_ahead_of_easy(rules):
    found = outcome(list(play_pairs(("medium", "easy"), 20, "test", rules)))
    assert found.win_rate - found.margin > 0.6


@pytest.mark.usefixtures("arena_in_this_process")
def test_an_outside_program_plays_partners_as_the_level_does_inside(capsys):
    def arena(side):
        call_command("arena", side, "medium", "--pairs", "4", "--rules", "partners")
        return capsys.readouterr().out

    outside = f"exec:{shlex.join([str(CRIBBAGE), 'bot', 'hard'])}"
    inside, through_the_protocol = arena("hard"), arena(outside)
    assert "of 8 partners games against medium" in inside
    assert through_the_protocol == inside.replace("hard", outside)


@pytest.mark.parametrize(
    ("form", "cause"), [("partners", REFUSAL), ("seven-card", "'seven-card' is not a form")]
)
def test_the_arena_says_why_it_cannot_play_a_form(form, cause):
    run = cribbage("arena", "hard", "expert/2", "--pairs", "1", "--rules", form)
    assert (run.returncode, run.stdout) == (2, "")
    [line] = run.stderr.splitlines()
    assert cause in line
