import json

from games.engine.draws import sha256
from games.gamelog.acts import extend, rebuild
from games.gamelog.entries import Act, Entry
from games.gamelog.receipt import receipt
from tests import data
from tests.support.hands import NEW_GAME, opening, seated

SAMPLE = data.load("receipt.json")
[COMMITMENT] = SAMPLE["commitments"]
MASTER = COMMITMENT["house"]["seed"]
OPENING = opening(MASTER, [seat["seed"] for seat in COMMITMENT["seats"]])


def entries_of(hand):
    if hand["n"] > 1:
        yield from (Entry(Act.READY, 0), Entry(Act.READY, 1))
    for move in hand["moves"]:
        [act] = set(move) - {"seat"}
        value = " ".join(move.get("discard", [move.get("play", "")]))
        yield Entry(Act(act), move["seat"], value)


def sample_log(hands):
    return [*OPENING, *(entry for hand in SAMPLE["hands"][:hands] for entry in entries_of(hand))]


def written(state):
    return json.loads(json.dumps(receipt(state, SAMPLE["players"], "address")))


def test_the_sample_game_replays_to_the_sample_receipt():
    ours = written(rebuild(NEW_GAME, sample_log(hands=9)))
    assert {field: ours[field] for field in SAMPLE} == SAMPLE
    assert set(ours) - set(SAMPLE) == {"game", "assisted", "solo", "derivation"}


def test_a_running_game_gives_only_its_counted_hands_and_no_master():
    ours = written(rebuild(NEW_GAME, sample_log(hands=3)[:-1]))
    assert ours["hands"] == SAMPLE["hands"][:2]
    assert ours["commitments"][0]["house"]["seed"] is ours["result"] is None


def test_resigning_shows_the_master_and_the_hand_as_far_as_it_got():
    ours = written(extend(rebuild(NEW_GAME, sample_log(hands=3)[:-4]), Entry(Act.RESIGN, 0)))
    assert ours["result"] == {"winner": 1, "reason": "resigned"}
    assert ours["commitments"] == SAMPLE["commitments"]
    assert ours["hands"][2]["moves"] == SAMPLE["hands"][2]["moves"][:-4]


def test_a_game_aborted_before_the_deal_shows_the_master_and_nothing_else():
    ours = written(rebuild(NEW_GAME, [*seated(MASTER), Entry(Act.ABORT, 0)]))
    assert ours["commitments"] == [{"from_hand": 1, "house": COMMITMENT["house"], "seats": []}]
    assert ours["cut_seed"] is None
    assert ours["hands"] == []
    assert ours["result"] == {"winner": None, "reason": "aborted"}


def test_the_taken_over_sample_replays_to_its_receipt():
    sample = data.load("receipt_taken_over.json")
    first, second = sample["commitments"]
    seed = second["seats"][0]["seed"]
    log = opening(first["house"]["seed"], [seat["seed"] for seat in first["seats"]])
    for hand in sample["hands"]:
        if hand["n"] == second["from_hand"]:
            log.append(Entry(Act.RESEED, 0, second["house"]["seed"]))
            log += [Entry(Act.COMMIT, 0, sha256(seed)), Entry(Act.OPEN, 0, seed)]
        log += entries_of(hand)
    ours = written(rebuild(NEW_GAME, [*log, Entry(Act.TAKE, 0)]))
    assert {field: ours[field] for field in sample} == sample
