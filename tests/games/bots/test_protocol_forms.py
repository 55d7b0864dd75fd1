import json
import random

import pytest

from games.bots.protocol import ProtocolError, read_answer, read_observation, write_observation
from games.engine.rules import RULES
from games.engine.view import seat_view
from games.review.hands import each_state
from tests.support.hands import played_by, seen_by
from tests.support.positions import name_of, shuffled

DISCARD = {
    "decision": "discard",
    "hand": ["5H", "5C", "JD", "2S", "KH"],
    "dealer": False,
    "scores": [0, 0],
    "rules": "partners",
}
PLAY = DISCARD | {
    "decision": "play",
    "hand": ["5H", "5C", "JD"],
    "discarded": ["2S"],
    "starter": "9D",
    "plays": [["me", "KH"], ["them", "AC"], ["them", "2C"], ["them", "4D"]],
    "sequence": ["KH", "AC", "2C", "4D"],
}
ADDED = {
    "standard": set(),
    "short": {"rules"},
    "five-card": {"rules"},
    "three-handed": {"rules", "dealer_seat", "play_seats"},
    "partners": {"rules", "dealer_seat", "play_seats"},
}


@pytest.mark.parametrize("rules", RULES.values(), ids=name_of)
def test_every_observation_survives_the_protocol_with_only_the_fields_that_it_needs(rules):
    start, fields = shuffled(rules, random.Random(1)), set()
    for state in each_state(start, played_by(start, *["easy"] * rules.seats)[0]):
        for seat in state.to_move:
            if seat_view(state, seat).usable:
                line = write_observation(seen := seen_by(state, seat))
                assert read_observation(line) == seen
                fields |= set(json.loads(line))
    assert fields & ADDED["partners"] == ADDED[rules.name]


@pytest.mark.parametrize(("seat", "ours"), [(None, False), (1, False), (2, True), (3, False)])
def test_the_crib_is_an_opponents_unless_the_dealers_seat_says_otherwise(seat, ours):
    assert read_observation(json.dumps(DISCARD | {"dealer_seat": seat})).our_crib is ours


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (DISCARD | {"rules": "seven-card"}, "'seven-card' is not a form; the forms are standard"),
        (DISCARD | {"rules": 5}, '"rules" must be the name of a form'),
        (DISCARD | {"rules": "short"}, "must hold 6"),
        (DISCARD | {"rules": "three-handed"}, '"scores" must be 3 whole numbers'),
        (DISCARD | {"rules": "five-card", "scores": [61, 0]}, "from 0 to 60"),
        (DISCARD | {"dealer_seat": "2"}, '"dealer_seat" must be a whole number'),
        (DISCARD | {"dealer_seat": 4}, '"dealer_seat" must be .* from 1 to 3'),
        (DISCARD | {"dealer_seat": 0}, '"dealer_seat" must be 0 if "dealer" is true'),
        (DISCARD | {"dealer_seat": 2, "dealer": True}, '"dealer_seat" must be 0 if'),
        (PLAY | {"play_seats": "0123"}, '"play_seats" must be a list of whole numbers'),
        (PLAY | {"play_seats": [0, 1, 2]}, '"play_seats" must have a seat for each'),
        (PLAY | {"play_seats": [1, 2, 3, 0]}, '0 for "me"'),
        (PLAY | {"play_seats": [0, 1, 2, 4]}, 'from 1 to 3 for "them"'),
    ],
)
def test_a_bad_optional_field_is_named(fields, cause):
    with pytest.raises(ProtocolError, match=cause):
        read_observation(json.dumps(fields))


def test_an_answer_throws_as_many_cards_as_the_form_does():
    with pytest.raises(ProtocolError, match="must hold 1 for a discard, not 2"):
        read_answer('{"cards": ["2S", "KH"]}', read_observation(json.dumps(DISCARD)))
