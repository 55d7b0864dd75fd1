"""A named case for each rule that the other forms add."""

import pytest

from games.engine.cards import PACK, parse_card, parse_cards, without
from games.engine.events import Shown
from games.engine.moves import Discard, Go, Play
from games.engine.rules import FIVE_CARD, PARTNERS, SHORT, THREE_HANDED
from games.engine.show import show_total
from games.engine.showing import count_next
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
