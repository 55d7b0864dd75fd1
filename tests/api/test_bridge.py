"""The bridge's parts, and its refusals. A browser's test plays through it."""

import json
import shlex
import subprocess
import sys
from copy import deepcopy
from threading import Thread
from unittest.mock import Mock

import pytest

from api.bridge.attending import Bridge
from api.bridge.notebook import Notebook
from api.bridge.playing import Sitting
from api.bridge.side import Side
from api.bridge.site import Refused
from games.bots.protocol import ProtocolError
from games.engine.draws import sha256
from games.engine.rules import RULES
from tests import data
from tests.support.bridge import MY_BOT
from tests.support.server import CRIBBAGE, environment


def asked(decision, mine=None, theirs="b" * 64, their_seed=None, standing=()):
    seats = [{"seat": 0, "hash": theirs, "seed": their_seed}]
    seats += [{"seat": 1, "hash": mine, "seed": None}] * bool(mine)
    last = {"from_hand": 1 + len(standing), "house": {"hash": "a" * 64}, "seats": seats}
    return {"decision": decision, "commitments": [*standing, last]}


def test_a_seed_outlasts_a_restart_and_is_never_opened_to_other_commitments(tmp_path):
    def answer(turn):
        return Notebook.at(tmp_path / "game.json").answer(turn, seat=1)

    mine = answer(asked("commit"))["hash"]
    assert sha256(answer(asked("open", mine))["seed"]) == mine
    assert answer(asked("open", mine, theirs="c" * 64)) == {"abort": "altered"}
    assert answer(asked("commit")) == {"abort": "altered"}


def test_a_lost_seed_is_replaced_unless_another_is_open(tmp_path):
    notebook = Notebook.at(tmp_path / "game.json")
    assert notebook.answer(asked("open", "d" * 64), seat=1).keys() == {"hash"}
    assert notebook.answer(asked("open", "d" * 64, their_seed="x"), seat=1) == {"abort": "afresh"}


def test_new_seeds_are_given_only_after_someone_was_left_out(tmp_path):
    notebook = Notebook.at(tmp_path / "game.json")
    both, alone = (asked("open", mine)["commitments"][0] for mine in ("d" * 64, None))
    assert notebook.answer(asked("commit", standing=[both]), seat=1) is None
    assert notebook.answer(asked("commit", standing=[both, alone]), seat=1).keys() == {"hash"}


def test_a_sound_receipt_fails_if_it_is_not_what_was_pinned_or_dealt(tmp_path):
    receipt, notebook = data.load("receipt.json"), Notebook.at(tmp_path / "game.json")
    notebook.note_the_deal(1, receipt["hands"][0]["dealt"][1])
    assert notebook.faults_in(receipt, seat=1) == []
    assert notebook.faults_in(receipt, seat=0) == ["hand 1 is not the one that the bot was dealt"]
    altered = deepcopy(receipt)
    altered["hands"][0]["scores"][0] += 1
    assert "hand 1" in notebook.faults_in(altered, seat=1)[0]
    notebook.answer(asked("open", notebook.answer(asked("commit"), seat=1)["hash"]), seat=1)
    assert "not the one that was pinned" in notebook.faults_in(receipt, seat=1)[0]


def program(code):
    return f"exec:{shlex.join([sys.executable, '-S', '-u', '-c', code])}"


def test_a_program_is_offered_only_the_forms_in_which_it_discards_rightly():
    throws_two = "from json import *\nwhile 1: print(dumps({'cards': loads(input())['hand'][:2]}))"
    for side, forms in ((program(throws_two), list(RULES)[:3]), (MY_BOT, list(RULES))):
        with Side(side) as running:
            assert running.forms() == forms


def test_a_program_that_fails_is_started_afresh():
    answers_once = f"input(); print({json.dumps({'cards': ['5H', '5C']})!r})"
    seen = {"decision": "discard", "dealer": True, "scores": [0, 0]}
    seen["hand"] = ["5H", "5C", "JD", "2S", "3S", "KH"]
    with Side(program(answers_once)) as side:
        assert side.choose(seen) == ["5H", "5C"]
        with pytest.raises(ProtocolError, match="ended without answering"):
            side.choose(seen)
        assert side.choose(seen) == ["5H", "5C"]


def test_a_bot_keeps_its_seat_while_it_thinks_and_is_told_how_the_game_ended(
    tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr("api.bridge.playing.KEEP_THE_SEAT_EVERY_SECONDS", 0)
    caplog.set_level("INFO")
    turn = {"id": "1.1", "decision": "play", "observation": {}}
    game = {"seat": 1, "players": ["Ann", "Pegger"], "scores": [5, 7], "result": None, "turn": turn}
    over = game | {"result": {"winner": 1, "reason": "resigned"}}
    site, side = Mock(), Mock()
    site.ask.side_effect = [game, game, over, data.load("receipt.json")]
    sitting = Sitting(site, side, "g", Notebook.at(tmp_path / "g.json"))
    side.choose.side_effect = lambda _: sitting.keep_the_seat() or ["5H"]
    sitting.play(is_wanted=lambda: True)
    sitting.keep_the_seat()
    assert [call.args[0] for call in site.ask.call_args_list] == ["GET", "GET", "POST", "GET"]
    assert "won, 7 to 5 (resigned)." in caplog.text


def test_a_second_bridge_for_a_bot_waits_for_the_first_to_stop(tmp_path):
    listed = []

    def connect(name, meanwhile):
        def ask(method, *_):
            if method == "GET":
                return {"name": "Pegger"}
            meanwhile()
            listed.append(name)
            raise Refused(401, "revoked")

        with pytest.raises(Refused):
            Bridge(Mock(address="here", ask=ask), Mock(), tmp_path, []).run()

    second = Thread(target=connect, args=["second", lambda: None])
    connect("first", meanwhile=lambda: (second.start(), second.join(0.1)))
    second.join()
    assert listed == ["first", "second"]


@pytest.mark.parametrize(
    ("url", "side", "token", "cause"),
    [
        ("localhost:8000", "easy", "a", "is not a site's address"),
        ("http://127.0.0.1:1", "easy", "", "set CRIBBAGE_TOKEN"),
        ("http://127.0.0.1:1", "exec:no-such-bot", "a", "could not be started"),
    ],
)
def test_bad_input_gets_one_line(tmp_path, url, side, token, cause):
    variables = environment(tmp_path, CRIBBAGE_TOKEN=token)
    command = [CRIBBAGE, "connect", url, *side.split()]
    run = subprocess.run(command, env=variables, capture_output=True, timeout=60)
    assert (run.returncode, run.stderr.count(b"\n")) == (2, 1)
    assert cause in run.stderr.decode()
