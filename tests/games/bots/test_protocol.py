import json
import shlex
import sys

import pytest

from games.bots.outside import OutsideBot
from games.bots.protocol import ProtocolError, read_observation

DISCARD = {
    "decision": "discard",
    "hand": ["5H", "5C", "JD", "2S", "3S", "KH"],
    "dealer": True,
    "scores": [0, 0],
}
PLAY = DISCARD | {
    "decision": "play",
    "hand": ["5H", "5C", "JD"],
    "discarded": ["2S", "3S"],
    "starter": "9D",
    "plays": [["them", "QC"], ["me", "KH"]],
    "sequence": ["QC", "KH"],
}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ([], "JSON object"),
        (DISCARD | {"decision": ["discard"]}, '"decision"'),
        (DISCARD | {"hand": "5H"}, '"hand" must be a list'),
        (DISCARD | {"hand": ["5H"]}, "must hold 6"),
        (DISCARD | {"hand": ["5H"] * 6}, "5H is there more than once"),
        (DISCARD | {"hand": [["5H"]]}, "not a card"),
        (DISCARD | {"dealer": "yes"}, '"dealer"'),
        (DISCARD | {"scores": [0, 121]}, '"scores"'),
        (DISCARD | {"scores": [0]}, '"scores"'),
        (DISCARD | {"random": 7}, '"random"'),
        (PLAY | {"starter": None}, '"starter"'),
        (PLAY | {"plays": [["you", "QC"]]}, '"plays"'),
        (PLAY | {"sequence": ["QC", "KH", "9H"]}, "no card"),
    ],
)
def test_a_bad_observation_is_named(fields, cause):
    with pytest.raises(ProtocolError, match=cause):
        read_observation(json.dumps(fields))


def test_without_random_the_observation_seeds_itself_however_it_is_spaced():
    plain = read_observation(json.dumps(DISCARD))
    assert plain == read_observation(json.dumps(DISCARD, indent=2, sort_keys=True))
    assert plain.random != read_observation(json.dumps(DISCARD | {"scores": [1, 0]})).random


@pytest.mark.parametrize(
    ("program", "patience", "cause"),
    [
        ("pass", 30, "ended without answering"),
        ("print('hello')", 30, "expected a JSON object"),
        ("""print('{"cards": ["5H"]}')""", 30, "must hold 2"),
        ("import sys; sys.stdin.read()", 0.1, "no answer"),
    ],
)
def test_an_outside_bot_that_misbehaves(program, patience, cause):
    command = shlex.join([sys.executable, "-c", program])
    with OutsideBot(command, patience) as bot, pytest.raises(ProtocolError, match=cause):
        bot.choose(read_observation(json.dumps(DISCARD)))
