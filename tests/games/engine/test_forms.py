"""A named case for each rule that the other forms add."""

from dataclasses import replace

import pytest

from games.engine.cards import PACK, parse_card, parse_cards, without
from games.engine.events import SaidGo, Shown
from games.engine.moves import Discard, Go, Play
from games.engine.rules import FIVE_CARD, PARTNERS, SHORT, THREE_HANDED
from games.engine.show import show_total
from games.engine.showing import count_next, next_to_count
from games.engine.state import Stage, first_hand, next_hand, start_hand
from games.engine.turns import apply, step


def in_play(rules, kept, scores):
    """The last seat has dealt, and each has kept these cards. The starter is the six of hearts."""
    hands, starter = [parse_cards(cards) for cards in kept], parse_card("6H")
    spare = iter(without(PACK, (*(card for hand in hands for card in hand), starter)))
    hands = [(*hand, *(next(spare) for _ in range(rules.discards))) for hand in hands]
    top = [card for cards in zip(*hands, strict=True) for card in cards]
    top += [*(next(spare) for _ in range(rules.pack_to_crib)), starter]
    state = start_hand(rules, (*spare, *reversed(top)), rules.seats - 1, scores)
    for seat, hand in enumerate(hands):
        state, _ = apply(state, Discard(seat, hand[rules.kept :]))
    return state


def play(state, script):
    for what in script.split():
        state = step(state, Go(state.turn) if what == "go" else Play(state.turn, parse_card(what)))
    return state


def test_three_for_last_is_pegged_once_by_the_first_non_dealer():
    first = first_hand(FIVE_CARD, PACK, dealer=0)
    assert first.scores == (0, 3)
    assert next_hand(first, PACK).scores == (0, 3)


def test_no_other_form_gives_three_for_last():
    for rules in (SHORT, THREE_HANDED, PARTNERS):
        assert not any(first_hand(rules, PACK, dealer=0).scores)


def test_in_five_card_thirty_one_ends_the_play_and_unlaid_cards_are_shown():
    state = play(in_play(FIVE_CARD, ["KH 4H 9H", "QS 8S 7S"], (1, 1)), "KH QS 4H 7S")
    assert (state.stage, state.scores) == (Stage.SHOW, (1, 3))
    assert next_to_count(state).cards == parse_cards("4H 9H KH")


def test_five_card_has_one_count():
    state = play(in_play(FIVE_CARD, ["KH QH 9H", "KS 8S 7S"], (1, 1)), "KH 8S 9H go")
    assert state.stage is Stage.SHOW
    assert state.scores == (2, 1)


@pytest.mark.parametrize(("starter", "points"), [("KS", 3), ("KH", 4)])
def test_three_of_a_suit_are_a_flush(starter, points):
    assert show_total(parse_cards("2H 4H 8H"), parse_card(starter)) == points


def test_a_short_game_is_to_61_and_a_loser_on_30_is_lurched():
    state = play(in_play(SHORT, ["7C KH QH 9H", "8D KS QS 9S"], (30, 59)), "7C 8D")
    assert state.winner == 1
    assert [SHORT.skunks(score) for score in (0, 30, 31)] == [1, 1, 0]


def test_the_pack_gives_three_players_the_fourth_card_of_their_crib():
    state = first_hand(THREE_HANDED, PACK, dealer=0)
    assert state.deal.to_crib == (PACK[-16],)
    assert state.deal.starter == PACK[-17]
    assert state.crib == state.deal.to_crib


def test_a_go_passes_round_three_seats_and_the_next_lead_is_left_of_the_last_card():
    state = in_play(THREE_HANDED, ["KH QH 9H 8H", "9S KS QS 8S", "TD KD QD 8D"], (1, 1, 1))
    state = play(state, "KH 9S TD go go")
    assert state.scores == (1, 1, 2)
    assert state.turn == 0


FOUR_HANDS = ["KH QH 9H 8H", "9S KS QS 8S", "5D KD QD 8D", "7D TD TH TS"]


def gos(state):
    return [event.seat for event in state.events if isinstance(event, SaidGo)]


def test_a_go_passes_round_four_seats_and_the_last_cards_partner_says_it_too():
    state = play(in_play(PARTNERS, FOUR_HANDS, (1, 1)), "KH 9S 8D go go")
    assert (state.scores, state.turn) == ((1, 1), 1)
    state = play(state, "go")
    assert gos(state) == [3, 0, 1]
    assert (state.scores, state.sequence, state.turn) == ((2, 1), (), 3)


def test_a_seat_that_has_said_go_is_not_asked_again_while_others_lay():
    state = in_play(THREE_HANDED, ["KH QH 9H 8H", "QS AS 2S KS", "5D AD QD 8D"], (1, 1, 1))
    state = play(state, "KH QS 5D go 2S AD AS go")
    assert gos(state) == [0, 2]
    assert (state.scores, state.sequence, state.turn) == ((1, 4, 1), (), 2)


def test_a_seat_that_is_out_of_cards_is_not_asked_for_go():
    state = in_play(THREE_HANDED, ["KH QH 9H 8H", "QS KS 9S 8S", "6D AD 2D AC"], (1, 1, 1))
    state = play(state, "KH QS 6D go go AD 2D AC")
    assert (state.held[2], state.turn) == ((), 0)
    state = play(state, "QH 9S 8H go")
    assert (gos(state), state.turn) == ([0, 1, 1], 1)
    state = play(state, "KS 9H 8S")
    assert state.stage is Stage.SHOW


def test_after_a_go_the_lead_passes_over_a_seat_that_is_out_of_cards():
    hands = ["KH QH 9H 8H", "QS KS 9S 8S", "6D AD 2D AC", "KC QC 9C 7C"]
    state = play(in_play(PARTNERS, hands, (1, 1)), "KH QS 6D go go go AD 2D AC")
    state = play(state, "KC 9H 8S go go")
    assert (state.held[2], state.sequence) == ((), ())
    assert state.turn == 3


@pytest.mark.parametrize(
    ("rules", "start", "end", "counted"),
    [
        pytest.param(THREE_HANDED, (100, 118, 120), (104, 121, 120), 2, id="the second of three"),
        pytest.param(PARTNERS, (114, 116), (121, 120), 3, id="a partner, just before the dealer"),
    ],
)
def test_a_win_in_the_middle_of_the_show_leaves_the_rest_uncounted(rules, start, end, counted):
    flushes = ["2C 4C 8C QC", "2S 4S 8S QS", "2D 4D 8D QD", "2H 4H 8H QH"][: rules.seats]
    state = in_play(rules, flushes, start)
    state = replace(state, stage=Stage.SHOW, turn=None)
    while state.stage is Stage.SHOW:
        state = count_next(state)
    assert (state.scores, state.winner) == (end, end.index(121))
    shown = [event for event in state.events if isinstance(event, Shown)]
    assert [event.seat for event in shown if event.counted] == list(range(counted))
    assert len(shown) == rules.seats + 1


def test_partners_peg_and_win_together():
    state = play(in_play(PARTNERS, FOUR_HANDS, (1, 119)), "KH 9S 5D 7D")
    assert state.scores == (1, 121)
    assert state.winner == 1


def test_partners_sit_opposite():
    state = play(in_play(PARTNERS, FOUR_HANDS, (1, 1)), "9H 9S")
    assert state.scores == (1, 3)


def test_the_show_is_counted_a_hand_at_a_time_and_stops_at_the_game_hole():
    state = play(in_play(FIVE_CARD, ["KH QH 9H", "KS 8S 7S"], (58, 60)), "KH 8S 9H go")
    state = count_next(state)
    assert state.stage is Stage.SHOW
    assert state.winner == 0
    state = count_next(count_next(state))
    assert state.stage is Stage.COUNTED
    assert [e.counted for e in state.events if isinstance(e, Shown)] == [True, False, False]
    assert state.scores == (61, 60)
