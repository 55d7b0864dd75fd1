import pytest

from games.engine import errors
from games.engine.cards import PACK, parse_card, parse_cards
from games.engine.events import CountEnded, Laid, Pegged, Shown, Turned
from games.engine.items import Kind, points_of
from games.engine.moves import Discard, Go, Play
from games.engine.rules import STANDARD
from games.engine.state import Stage, next_hand
from games.engine.turns import apply
from tests.support.hands import DEALER, NON_DEALER, dealt, in_play, play


def of_kind(state, kind):
    return [event for event in state.events if isinstance(event, kind)]


@pytest.mark.parametrize(
    ("script", "pegged"),
    [
        pytest.param(
            "N JD, D 3S, N TC, D AD, N go, D 3D, D AS / N TD, N 8S",
            [1, 1],
            id="the other player lays on after a go",
        ),
        pytest.param(
            "N TH, D KS, N 9C, D go / D QD, N 8D, D 7H, N 3S, D 3D",
            [1, 4],
            id="the very last card makes thirty-one and a pair",
        ),
        pytest.param(
            "N KH, D TS, N QC, D go / D KS, N KD, D 8D, N go / N 9C, D 7H",
            [3, 2],
            id="two gos, and no run across a restart",
        ),
        pytest.param(
            "N KH, D TS, N QC, D go / D 8C, N 9D, D 7D, N 7C / D 7H",
            [5, 4],
            id="no three of a kind across thirty-one",
        ),
    ],
)
def test_a_whole_play(script, pegged):
    steps = [step.split() for step in script.replace("/", ",").split(",")]
    hands = [" ".join(c for who, c in steps if who == seat and c != "go") for seat in "ND"]
    state = in_play(*hands)
    for count in script.split("/"):
        assert state.sequence == ()
        state = play(state, count)

    assert state.stage is Stage.COUNTED
    scoring = of_kind(state, Laid | CountEnded)
    assert [sum(points_of(e.items) for e in scoring if e.seat == s) for s in (0, 1)] == pegged


def test_the_starter_is_turned_only_once_both_have_discarded_in_either_order():
    for first, second in ((0, 1), (1, 0)):
        state = dealt("AC 2C 3C 4C", "AD 2D 3D 4D", "9S")
        state, _ = apply(state, Discard(first, state.held[first][:2]))
        assert of_kind(state, Turned) == []
        state, events = apply(state, Discard(second, state.held[second][:2]))
        assert events[-1] == Turned(DEALER, parse_card("9S"), ())
        assert state.to_move == (NON_DEALER,)


def test_a_jack_starter_gives_the_dealer_two_for_his_heels():
    assert in_play("AC 2C 3C 4C", "AD 2D 3D 4D", "JS").scores == (0, 2)


def test_a_dealer_on_119_wins_on_a_jack_starter_before_any_card_is_laid():
    state = in_play("AC 2C 3C 4C", "AD 2D 3D 4D", "JS", scores=(120, 119))
    assert state.winner == DEALER
    assert state.scores == (120, 121)
    assert state.to_move == ()
    assert [shown.counted for shown in of_kind(state, Shown)] == [False] * 3


def test_a_non_dealer_on_118_who_shows_four_wins_and_the_dealer_never_counts():
    state = in_play("2H 4H 6H 8H", "AC AD 7C 7D", "KS", scores=(118, 110))
    state = play(state, "N 2H, D AC, N 6H, D AD, N 8H, D 7C, N 4H, D go, D 7D")
    assert state.winner == NON_DEALER
    assert state.scores == (121, 111)
    assert [shown.counted for shown in of_kind(state, Shown)] == [True, False, False]


def test_the_show_counts_the_non_dealer_then_the_dealer_then_the_dealers_crib():
    state = in_play("AC 2C 3C 4C 7H 9H", "AD 2D 3D 4D JH KH", "QS")
    state = play(state, "N AC, D 2D, N 4C, D AD, N 3C, D 3D, N 2C, D 4D")
    assert [(e.seat, e.crib, e.cards) for e in of_kind(state, Shown)] == [
        (NON_DEALER, False, parse_cards("AC 2C 3C 4C")),
        (DEALER, False, parse_cards("AD 2D 3D 4D")),
        (DEALER, True, parse_cards("7H 9H JH KH")),
    ]
    # J-Q-K, and no flush for four hearts in a crib.
    assert state.events[-1].seat == DEALER
    assert state.events[-1].points == 3


def test_pegging_out_ends_the_game_at_once_on_121():
    state = play(in_play("7C 2C 3C 4C", "8D 2D 3D 4D", scores=(120, 120)), "N 7C, D 8D")
    assert state.winner == DEALER
    assert state.scores == (120, 121)
    assert state.to_move == ()
    assert of_kind(state, Pegged) == [Pegged(DEALER, 2, 121)]


def test_the_point_for_a_go_can_win():
    state = in_play("KH QC 9C 8C", "TS KS QD 9D", scores=(120, 0))
    state = play(state, "N KH, D TS, N QC")
    assert state.winner is None
    assert play(state, "D go").winner == NON_DEALER


def test_thirty_one_does_not_also_score_a_go():
    state = play(in_play("KH QC 9C 8C", "TS AS QD 9D"), "N KH, D TS, N QC, D AS")
    assert state.scores == (0, 2)
    assert state.sequence == ()
    assert state.to_move == (NON_DEALER,)


def test_go_is_owed_even_if_the_other_cannot_lay_either_and_only_once():
    state = play(in_play("KH QC 9C 8C", "TS KS QD 9D"), "N KH, D TS, N QC")
    assert state.to_move == (DEALER,)
    state, events = apply(state, Go(DEALER))
    assert [item.kind for item in events[1].items] == [Kind.GO]
    assert state.scores == (1, 0)
    assert state.sequence == ()
    assert state.to_move == (DEALER,)


def test_a_player_with_no_cards_is_never_asked_for_go():
    state = in_play("AC 2C 3C 4C", "KD QD JD 9D")
    state = play(state, "N AC, D KD, N 2C, D QD, N 3C, D go, N 4C, D JD, D 9D")
    assert [event.items[0].kind for event in of_kind(state, CountEnded)] == [
        Kind.GO,
        Kind.LAST_CARD,
    ]


def test_the_deal_alternates_and_the_scores_carry_over():
    following = next_hand(dealt("AC 2C 3C 4C", "AD 2D 3D 4D", "9S", scores=(7, 9)), PACK)
    assert following.dealer == NON_DEALER
    assert following.scores == (7, 9)


@pytest.mark.parametrize(("score", "skunks"), [(120, 0), (91, 0), (90, 1), (61, 1), (60, 2)])
def test_the_skunk_lines(score, skunks):
    assert STANDARD.skunks(score) == skunks


@pytest.mark.parametrize(
    ("move", "error"),
    [
        (Discard(0, parse_cards("AC")), errors.WrongDiscard),
        (Discard(0, parse_cards("AC AC")), errors.WrongDiscard),
        (Discard(0, parse_cards("AC 2C 3C")), errors.WrongDiscard),
        (Discard(0, parse_cards("AC AD")), errors.NotInHand),
        (Discard(1, parse_cards("3D 4D")), errors.AlreadyDiscarded),
        (Play(0, parse_card("AC")), errors.WrongPhase),
        (Go(0), errors.WrongPhase),
    ],
)
def test_illegal_in_the_discard(move, error):
    state, _ = apply(dealt("AC 2C 3C 4C", "AD 2D 3D 4D", "9S"), Discard(1, parse_cards("AD 2D")))
    with pytest.raises(error):
        apply(state, move)


@pytest.mark.parametrize(
    ("move", "error"),
    [
        (Play(0, parse_card("9C")), errors.OutOfTurn),
        (Go(0), errors.OutOfTurn),
        (Play(1, parse_card("QD")), errors.OverThirtyOne),
        (Play(1, parse_card("TS")), errors.NotInHand),
        (Play(1, parse_card("9C")), errors.NotInHand),
        (Go(1), errors.MustPlay),
        (Discard(1, parse_cards("AS QD")), errors.WrongPhase),
    ],
)
def test_illegal_in_the_play(move, error):
    state = play(in_play("KH QC 9C 8C", "TS AS QD 9D"), "N KH, D TS, N QC")
    with pytest.raises(error):
        apply(state, move)
