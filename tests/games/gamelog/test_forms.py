"""Whole games of each form, from an implementation that shares no code with this one."""

import json

import pytest

from games.engine.rules import RULES
from games.gamelog.acts import extend, rebuild
from games.gamelog.earlier import before_each_count
from games.gamelog.entries import Act, Entry
from games.gamelog.errors import NotAllowed
from games.gamelog.receipt import receipt
from games.gamelog.state import GameState
from games.gamelog.view import table_view
from tests import data
from tests.hands import opening
from verifier.receipts.reading import Unreadable
from verifier.receipts.verify import verify, verify_undamaged

FORMS = ["short", "five-card", "three-handed", "partners"]


def played(stated, hands=None):
    [commitment] = stated["commitments"]
    seeds = [seat["seed"] for seat in commitment["seats"]]
    game = rebuild(GameState(RULES[stated["rules"]]), opening(commitment["house"]["seed"], seeds))
    for hand in stated["hands"][:hands]:
        if hand["n"] > 1:
            game = rebuild(game, [Entry(Act.READY, seat) for seat in game.people])
        for move in hand["moves"]:
            [act] = move.keys() - {"seat"}
            cards = " ".join(move.get("discard", [move.get("play", "")]))
            game = extend(game, Entry(Act(act), move["seat"], cards))
    return game


@pytest.mark.parametrize("form", FORMS)
def test_the_log_plays_the_same_game_and_writes_the_same_receipt(form):
    stated = data.load(f"forms/{form}.json")
    ours = json.loads(json.dumps(receipt(played(stated), stated["players"], "")))
    assert {field: ours[field] for field in stated} == stated
    assert verify(ours).verdict == "verified"


@pytest.mark.parametrize("form", FORMS)
def test_its_receipt_is_verified_and_an_altered_one_is_not(form):
    stated = data.load(f"forms/{form}.json")
    assert verify(stated).verdict == "verified"
    stated["hands"][0]["scores"][0] += 1
    assert verify(stated).failures[0].field == "scores"


def test_a_game_to_61_did_not_end_at_121():
    stated = data.load("forms/short.json")
    stated["result"]["reason"] = "121"
    assert verify(stated).failures[0].field == "result"


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"rules": "seven-card"}, "'seven-card' is none of standard"), ({"muggins": True}, "muggins")],
)
def test_a_form_that_is_not_known_is_refused_by_name(change, cause):
    with pytest.raises(Unreadable, match=cause):
        verify_undamaged(data.load("forms/short.json") | change)


@pytest.mark.parametrize("form", FORMS)
def test_before_each_count_only_its_owner_sees_the_cards(form):
    game = played(data.load(f"forms/{form}.json"), hands=1)
    seats, dealer = range(game.rules.seats), game.hands[0].state.dealer
    owners = []
    for then in before_each_count(game):
        views = [table_view(then, seat).hand for seat in (*seats, None)]
        assert {view.seed for view in views} == {None}
        owners += [view.seen.seat for view in views if view.seen.to_count]
    assert owners == [*game.rules.after(dealer), dealer]


@pytest.mark.parametrize("act", [Act.RESIGN, Act.TAKE])
@pytest.mark.parametrize("form", ["three-handed", "partners"])
def test_one_of_several_cannot_settle_the_game(form, act):
    with pytest.raises(NotAllowed):
        extend(played(data.load(f"forms/{form}.json"), hands=1), Entry(act, 0))
