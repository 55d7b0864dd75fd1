from dataclasses import replace

import pytest

from games.bots.levels import HOUSE_BOT, LEVELS
from games.bots.seat import bot_move, random_value
from games.engine.moves import Claim, Muggins
from games.engine.muggins import truth
from games.engine.view import seat_view
from games.gamelog.acts import extend
from games.gamelog.entries import Act, Entry, entry_for
from tests.support.other_forms import (
    FALSE,
    IN_A_MATCH,
    REFUSED,
    SAMPLES,
    TRUE,
    begun,
    receipt_of,
    with_a_hand_played,
)
from tests.verifier.test_verify import changed, leaves
from verifier.receipts.verify import verify


@pytest.mark.parametrize("name", TRUE)
def test_a_true_receipt_is_verified(name):
    report = verify(TRUE[name])
    assert (report.verdict, report.failures) == ("verified", [])


@pytest.mark.parametrize("lie", FALSE)
def test_a_false_one_fails(lie):
    receipt, field = FALSE[lie]
    assert any(failure.field.startswith(field) for failure in verify(receipt).failures)


@pytest.mark.parametrize("name", REFUSED)
def test_an_unknown_form_or_an_option_that_a_form_lacks_is_named(client, name):
    receipt, words = REFUSED[name]
    answer = client.post("/verify", receipt, content_type="application/json")
    assert answer.status_code == 400
    assert words in answer.json()["error"]


@pytest.mark.parametrize("name", SAMPLES)
def test_any_score_dealer_claim_or_call_of_a_hand_that_is_altered_fails(name):
    receipt = SAMPLES[name]
    numbers = [
        (path, value)
        for path, value in leaves(receipt["hands"][1], ("hands", 1))
        if {"scores", "dealer", "claim", "muggins"} & set(path)
    ]
    assert len(numbers) >= (6 if "muggins" in name else 3)
    for path, value in numbers:
        assert verify(changed(receipt, path, value + 1)).failures[0].hand == 2, path


def test_a_claim_of_none_cannot_be_rewritten_as_nineteen():
    receipt = SAMPLES["five-card-muggins"]
    at = receipt["hands"][0]["moves"].index({"seat": 1, "claim": 0})
    [failure] = verify(changed(receipt, ("hands", 0, "moves", at, "claim"), 19)).failures
    assert "stored as 0" in failure.detail


def test_a_first_dealer_is_stated_and_a_side_wins():
    unproved = [str(check) for check in verify(IN_A_MATCH).checks if check.status == "not checked"]
    assert "result: stated, not proved: resigned, and seat 1 and seat 3 won" in unproved
    assert any(each.startswith("first_dealer: stated, not proved") for each in unproved)


@pytest.mark.parametrize(
    ("form", "levels", "options"),
    [
        ("short", ["", "expert"], []),
        ("five-card", ["", "hard"], [Entry(Act.WITH_MUGGINS)]),
        ("three-handed", ["medium", "", "gentle"], []),
        ("partners", ["", "hard", "easy", "medium"], []),
    ],
)
def test_the_bots_moves_are_made_again_in_every_form(form, levels, options):
    receipt = receipt_of(with_a_hand_played(begun(form, levels, *options), levels))
    report = verify(receipt)
    replayed = {check.detail.split()[0] for check in report.checks if check.field == "moves.by"}
    assert report.verdict == "matches so far"
    assert replayed == {LEVELS[level].signature for level in levels if level}

    person = levels.index("")
    at = next(n for n, move in enumerate(receipt["hands"][0]["moves"]) if move["seat"] == person)
    forged = changed(receipt, ("hands", 0, "moves", at, "by"), LEVELS["hard"].signature)
    assert verify(forged).failures[0].field == f"moves[{at}].by"


def test_a_level_that_cannot_play_the_form_is_not_replayed():
    path = ("hands", 0, "moves", 0, "by")
    report = verify(changed(SAMPLES["partners"], path, "expert/2"))
    assert report.verdict == "verified"
    assert "moves[0].by" in [check.field for check in report.checks if check.status != "passed"]


def against_short_claims(bot, levels):
    """Three hands in which seat 0 claims nothing, and `bot` has seat 1; and how often it called."""
    game, calls = begun("standard", levels, Entry(Act.WITH_MUGGINS)), 0
    while len(game.hands) < 4:
        if game.is_between_hands:
            game = extend(game, Entry(Act.READY, game.awaited[0]))
            continue
        hand, seat = game.hands[-1], game.to_move[0]
        view = seat_view(hand.state, seat)
        move = bot_move(bot, view, random_value(view, hand.seed, hand.mix))
        if seat == 0 and isinstance(move, Claim):
            move = replace(move, total=0)
        if isinstance(move, Muggins):
            calls += move.total == truth(view.to_count)
        game = extend(game, entry_for(move, bot.signature if seat else ""))
    return receipt_of(game), calls


def test_standard_calls_muggins_in_its_own_seat_but_never_as_the_house_bot():
    standard = LEVELS["standard"]
    own_seat, calls = against_short_claims(standard, ["", "standard"])
    assert calls
    assert verify(own_seat).failures == []
    assert verify(against_short_claims(HOUSE_BOT, ["", ""])[0]).failures == []
    assert verify(against_short_claims(standard, ["", ""])[0]).verdict == "failed"
    assert verify(against_short_claims(HOUSE_BOT, ["", "standard"])[0]).verdict == "failed"
