"""The show under muggins. The non-dealer holds 4, the dealer 8, and the crib nothing."""

from dataclasses import replace

import pytest

from games.engine import errors
from games.engine.cards import parse_card
from games.engine.events import Caught, Claimed, Shown, Slip
from games.engine.moves import Accept, Claim, Go, Muggins, Play
from games.engine.rules import STANDARD
from games.engine.state import Stage
from games.engine.turns import apply
from games.engine.view import seat_view
from tests.support.hands import DEALER, NON_DEALER, in_play, play

THE_PLAY = "N 2H, D AC, N 6H, D AD, N 8H, D 7C, N 4H, D go, D 7D"
TO_THE_CRIB = [Claim(NON_DEALER, 4), Accept(DEALER), Claim(DEALER, 8), Accept(NON_DEALER)]


def before_the_play(scores=(0, 0)):
    state = in_play("2H 4H 6H 8H 9S QD", "AC AD 7C 7D TC 3D", "KS", scores)
    return replace(state, rules=replace(STANDARD, muggins=True))


def after(*moves, scores=(0, 0)):
    """These moves, in a show that begins at that score."""
    state = replace(play(before_the_play(), THE_PLAY), scores=scores)
    for move in moves:
        state, _ = apply(state, move)
    return state


def of_kind(state, kind):
    return [event for event in state.events if isinstance(event, kind)]


def test_the_play_scores_itself_and_the_show_waits_for_the_non_dealers_claim():
    state = play(before_the_play(), THE_PLAY)
    assert (state.scores, state.to_move) == ((1, 1), (NON_DEALER,))
    assert of_kind(state, Shown) == []


@pytest.mark.parametrize("total", [4, 1], ids=["right", "short"])
def test_a_claim_is_pegged_and_put_to_the_opponent_with_no_count_shown(total):
    state = after(Claim(NON_DEALER, total))
    assert (state.scores, state.to_move) == ((total, 0), (DEALER,))
    assert of_kind(state, Shown | Caught) == []
    assert seat_view(state, DEALER).claim == total


@pytest.mark.parametrize(
    ("claim", "answer", "scores", "slip"),
    [
        pytest.param(4, Accept(DEALER), (4, 0), None, id="a right claim"),
        pytest.param(1, Accept(DEALER), (1, 0), None, id="a short claim accepted"),
        pytest.param(1, Muggins(DEALER, 3), (1, 2), Slip.MISSED_POINTS, id="caught in part"),
        pytest.param(1, Muggins(DEALER, 4), (1, 3), Slip.MISSED_POINTS, id="caught in full"),
        pytest.param(1, Muggins(DEALER, 9), (1, 3), Slip.MISSED_POINTS, id="called too high"),
        pytest.param(4, Muggins(DEALER, 6), (6, 0), Slip.FALSE_CALL, id="a false call"),
        pytest.param(7, None, (4, 3), Slip.OVERCLAIM, id="an overclaim needs no answer"),
    ],
)
def test_a_count_is_settled(claim, answer, scores, slip):
    state = after(Claim(NON_DEALER, claim), *filter(None, [answer]))
    assert state.scores == scores
    assert [caught.slip for caught in of_kind(state, Caught)] == ([slip] if slip else [])
    assert [shown.seat for shown in of_kind(state, Shown)] == [NON_DEALER]
    assert (state.to_move, state.claim) == ((DEALER,), None)


def test_nineteen_is_a_claim_of_none():
    state = after(Claim(NON_DEALER, 19))
    assert of_kind(state, Claimed) == [Claimed(NON_DEALER, 0, crib=False)]
    assert (state.scores, state.claim) == ((0, 0), 0)
    assert apply(state, Muggins(DEALER, 4))[0].scores == (0, 4)


def test_the_dealer_claims_the_crib_last_and_that_ends_the_hand():
    assert after(*TO_THE_CRIB).to_move == (DEALER,)
    state = after(*TO_THE_CRIB, Claim(DEALER, 0), Accept(NON_DEALER))
    assert [claimed.crib for claimed in of_kind(state, Claimed)] == [False, False, True]
    assert (state.stage, state.scores, state.to_move) == (Stage.COUNTED, (4, 8), ())


@pytest.mark.parametrize(
    ("start", "moves", "end"),
    [
        pytest.param((118, 120), [Claim(0, 3)], (121, 120), id="a claim"),
        pytest.param((117, 120), [Claim(0, 9)], (121, 120), id="the true part of an overclaim"),
        pytest.param((116, 120), [Claim(0, 5)], (120, 121), id="the excess of an overclaim"),
        pytest.param((118, 119), [Claim(0, 2), Muggins(1, 4)], (120, 121), id="a muggins call"),
        pytest.param((116, 120), [Claim(0, 4), Muggins(1, 6)], (121, 120), id="a false call"),
    ],
)
def test_the_game_is_won_at_once_on(start, moves, end):
    state = after(*moves, scores=start)
    assert (state.scores, state.winner) == (end, end.index(121))
    assert (state.stage, state.to_move) == (Stage.COUNTED, ())
    assert [shown.counted for shown in of_kind(state, Shown)] == [True, False, False]


def test_nobody_claims_once_the_game_is_won_in_the_play():
    state = play(before_the_play(scores=(0, 120)), THE_PLAY)
    assert (state.winner, state.stage, state.to_move) == (DEALER, Stage.COUNTED, ())


@pytest.mark.parametrize(
    ("before", "move", "error"),
    [
        ([], Claim(DEALER, 8), errors.OutOfTurn),
        ([], Claim(NON_DEALER, -1), errors.WrongTotal),
        ([], Claim(NON_DEALER, 30), errors.WrongTotal),
        ([], Accept(NON_DEALER), errors.WrongPhase),
        ([], Muggins(NON_DEALER, 4), errors.WrongPhase),
        ([], Go(NON_DEALER), errors.WrongPhase),
        ([], Play(NON_DEALER, parse_card("2H")), errors.WrongPhase),
        ([Claim(NON_DEALER, 2)], Claim(NON_DEALER, 4), errors.OutOfTurn),
        ([Claim(NON_DEALER, 2)], Accept(NON_DEALER), errors.OutOfTurn),
        ([Claim(NON_DEALER, 2)], Claim(DEALER, 8), errors.WrongPhase),
        ([Claim(NON_DEALER, 2)], Muggins(DEALER, 2), errors.WrongTotal),
        ([Claim(NON_DEALER, 2)], Muggins(DEALER, 30), errors.WrongTotal),
        ([Claim(NON_DEALER, 5)], Muggins(DEALER, 6), errors.WrongPhase),
        ([*TO_THE_CRIB, Claim(DEALER, 2)], Accept(NON_DEALER), errors.WrongPhase),
    ],
)
def test_illegal_in_the_show(before, move, error):
    state = after(*before)
    with pytest.raises(error):
        apply(state, move)


def test_there_is_no_claim_before_the_show_or_without_muggins():
    with pytest.raises(errors.WrongPhase, match="nothing to count"):
        apply(before_the_play(), Claim(NON_DEALER, 4))
    with pytest.raises(errors.WrongPhase, match="no muggins"):
        apply(replace(after(), rules=STANDARD), Claim(NON_DEALER, 4))
