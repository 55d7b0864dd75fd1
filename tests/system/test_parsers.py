"""Whatever a parser is given, it answers or refuses in its own way, and never crashes."""

import copy
import json
from contextlib import suppress

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.bots.levels import LEVELS
from games.bots.protocol import ProtocolError, read_answer, read_observation, write_observation
from games.engine.cards import PACK, NotationError, codes
from games.engine.errors import Refusal
from games.engine.notation import read_cards, read_play
from games.engine.pegging import fitting
from games.gamelog.acts import extend, rebuild
from games.play.moves import Request
from table.sockets.messages import read_message
from tests import data
from tests.support.hands import NEW_GAME, in_play, opening, play, seen_by
from verifier.receipts import reading
from verifier.receipts.verify import verify

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=300,
    suppress_health_check=[HealthCheck.too_slow],
)

CODES = st.sampled_from(codes(PACK))
SCALARS = st.none() | st.booleans() | st.integers(-2, 130) | st.integers() | st.floats()
JSON = st.recursive(
    SCALARS | CODES | st.text(st.characters(), max_size=8) | st.sampled_from(["me", "them", "go"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=5,
)


def places_in(value):
    keys = (
        range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    )
    for key in keys:
        yield value, key
        yield from places_in(value[key])


@st.composite
def damaged(draw, *documents):
    """One of them as JSON, with a few values replaced, removed or copied from elsewhere in it."""
    document = copy.deepcopy(draw(st.sampled_from(documents)))
    for _ in range(draw(st.integers(1, 3))):
        if places := list(places_in(document)):
            (holder, key), (source, other) = (draw(st.sampled_from(places)) for _ in range(2))
            how = draw(st.sampled_from(["replace", "copy", "remove"]))
            holder[key] = copy.deepcopy(source[other]) if how == "copy" else draw(JSON)
            if how == "remove":
                del holder[key]
    return json.dumps(document)


WORDS = ["10", "1", "of", "six", "ace", "hearts", " cut ", " a ", " for ", "15", " hand ", "two "]
PIECES = st.sampled_from([*"A23456789TJQKxchds♣♦♥♠   ,-+()*|=", *WORDS])


@seeded
@given(st.text() | st.lists(PIECES, max_size=14).map("".join))
def test_typed_cards(text):
    for read in (read_cards, read_play):
        with suppress(NotationError):
            typed = read(text)
            assert len(set(typed.cards)) == len(typed.cards)
            written = typed.write(typed.cards)
            again = read(" ".join(written))
            assert again.write(again.cards) == written


@seeded
@given(st.lists(st.sampled_from(PACK), unique=True, max_size=8), st.sampled_from(["", " ", ", "]))
def test_cards_are_read_as_they_were_written(cards, separator):
    assert read_cards(separator.join(codes(cards)).lower()).cards == tuple(cards)


RECEIPTS = data.load("receipt.json"), data.load("receipt_taken_over.json")


@seeded
@given(damaged(*RECEIPTS).map(str.encode) | st.binary(max_size=60))
def test_receipts(text):
    with suppress(reading.Unreadable):
        report = verify(reading.read(text))
        assert (report.verdict == "failed") == bool(report.failures)
        assert json.loads(json.dumps(report.as_json()))["checks"]


DEALT = rebuild(NEW_GAME, opening("0" * 64, ["a", "b"]))
MESSAGES = (
    {"type": "discard", "hand": 1, "step": 0, "cards": codes(DEALT.hands[0].state.held[0][:2])},
    {"type": "play", "hand": 1, "step": 0, "card": "5H"},
    {"type": "commit", "round": 0, "hash": "0" * 64},
    {"type": "open", "round": 0, "seed": "a"},
    {"type": "count", "hand": 1, "crib": False, "total": 8},
    {"type": "say", "phrase": "luck"},
    {"type": "resign", "seat": 1},
)


@seeded
@given(damaged(*MESSAGES) | st.text(max_size=30))
def test_socket_messages(text):
    with suppress(Refusal):
        if isinstance(message := read_message(text, seat=0), Request):
            assert message.entry.seat == 0
            assert message.entry.by == ""
            assert extend(DEALT, message.entry).version == DEALT.version + 1


IN_PLAY = seen_by(play(in_play("QC 4H 8C 7C", "KH 5H 5C JD"), "N QC, D KH, N 4H"), 1)
OBSERVATIONS = [
    json.loads(write_observation(s)) for s in (IN_PLAY, seen_by(DEALT.hands[0].state, 0))
]


@seeded
@given(damaged(*OBSERVATIONS) | st.text(max_size=30))
def test_every_level_answers_any_observation_that_the_protocol_lets_through(line):
    with suppress(ProtocolError):
        seen = read_observation(line)
        for level in LEVELS.values():
            assert set(level.choose(seen)) <= set(fitting(seen.hand, seen.sequence))


@seeded
@given(damaged({"cards": ["5H"]}) | st.text(max_size=30))
def test_a_bots_answers(line):
    with suppress(ProtocolError):
        assert set(read_answer(line, IN_PLAY)) < set(PACK)
