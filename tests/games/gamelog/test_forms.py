"""Whole games of each form, from an implementation that shares no code with this one."""

import json
import random

import pytest

from games.engine.moves import Claim
from games.engine.rules import RULES
from games.engine.state import Stage
from games.gamelog.acts import extend, rebuild
from games.gamelog.earlier import before_each_count
from games.gamelog.entries import Act, Entry, entry_for
from games.gamelog.errors import NotAllowed
from games.gamelog.receipt import receipt
from games.gamelog.state import GameState
from games.gamelog.view import table_view
from tests import data
from tests.support.hands import opening, random_entry, seated

FORMS = ["short", "five-card", "three-handed", "partners"]


def played(stated, hands=None):
    [commitment] = stated["commitments"]
    seeds = [seat["seed"] for seat in commitment["seats"]]
    options = [Entry(Act.WITH_MUGGINS)] * stated.get("muggins", False)
    entries = opening(commitment["house"]["seed"], seeds, *options)
    game = rebuild(GameState(RULES[stated["rules"]]), entries)
    for hand in stated["hands"][:hands]:
        if hand["n"] > 1:
            game = rebuild(game, [Entry(Act.READY, seat) for seat in game.people])
        for move in hand["moves"]:
            [act] = move.keys() - {"seat"}
            value = " ".join(move[act]) if act == "discard" else str(move[act]).replace("True", "")
            game = extend(game, Entry(Act(act), move["seat"], value))
    return game


@pytest.mark.parametrize("form", [*FORMS, "standard-muggins", "five-card-muggins"])
def test_the_log_plays_the_same_game_and_writes_the_same_receipt(form):
    stated = data.load(f"forms/{form}.json")
    ours = json.loads(json.dumps(receipt(played(stated), stated["players"], "")))
    assert {field: ours[field] for field in stated} == stated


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


@pytest.mark.parametrize("form", ["three-handed", "partners"])
def test_one_of_several_cannot_take_the_game(form):
    with pytest.raises(NotAllowed):
        extend(played(data.load(f"forms/{form}.json"), hands=1), Entry(Act.TAKE, 0))


def test_a_game_of_three_goes_on_until_its_last_person_resigns():
    game = played(data.load("forms/three-handed.json"), hands=1)
    game = rebuild(game, [Entry(Act.READY, 0), Entry(Act.READY, 1), Entry(Act.RESIGN, 2)])
    assert len(game.hands) == 2
    assert game.bots == {2}
    with pytest.raises(NotAllowed, match="You have resigned"):
        extend(game, Entry(Act.PAUSE, 2))
    leader = game.scores.index(max(game.scores))
    game = extend(game, Entry(Act.RESIGN, 1))
    assert game.result is None
    result = extend(game, Entry(Act.RESIGN, 0)).result
    assert result.reason == "resigned"
    assert result.winner == (leader or 1 + (game.scores[2] > game.scores[1]))


def test_a_claim_of_nineteen_is_stored_as_none():
    chance = random.Random(0)
    entries = opening("0" * 64, "ab", Entry(Act.WITH_MUGGINS))
    game = rebuild(GameState(RULES["standard"]), entries)
    while game.hands[0].state.stage is not Stage.SHOW:
        game = extend(game, random_entry(game, chance))
    [seat] = game.to_move
    game = rebuild(game, [entry_for(Claim(seat, 19)), Entry(Act.RESIGN, seat)])
    assert receipt(game, [], "")["hands"][0]["moves"][-1] == {"seat": seat, "claim": 0}


@pytest.mark.parametrize("form", ["three-handed", "partners"])
def test_muggins_is_only_for_two(form):
    with pytest.raises(NotAllowed):
        rebuild(GameState(RULES[form]), seated("0" * 64, 0, [Entry(Act.WITH_MUGGINS)]))


def test_where_a_match_names_the_first_dealer_there_is_no_cut():
    for dealer in range(4):
        entries = opening("0" * 64, "abcd", Entry(Act.FIRST_DEALER, dealer))
        game = rebuild(GameState(RULES["partners"]), entries)
        assert game.cut is None
        assert game.hands[0].state.dealer == receipt(game, [], "")["first_dealer"] == dealer
