import random
from itertools import pairwise
from statistics import fmean, stdev

import pytest

from games.bots.expert.options import Option
from games.engine.cards import PACK, codes, parse_cards, without
from games.engine.moves import Discard
from games.engine.turns import apply
from games.review import luck
from games.review.hands import each_state, review_hand
from games.review.hints import hint_for
from games.review.verdicts import Verdict, judge
from tests.support.hands import (
    DEALER,
    NON_DEALER,
    dealt,
    in_play,
    play,
    played_by,
    seen_by,
    shuffled_hand,
    with_hidden_cards_changed,
)

pytestmark = pytest.mark.sqlite_only

SIX = "5H 5C JD 2S 3S KH"


def verdict_on(thrown, scores=(0, 0)):
    state = dealt("AC AD AH AS", SIX, "9D", scores)
    return judge(seen_by(state, DEALER), parse_cards(thrown))


def test_a_blunder_has_a_cost_in_both_measures_and_a_reason():
    verdict = verdict_on("5H JD")
    assert codes(verdict.best.cards) == ["2S", "3S"]
    assert len(verdict.options) == 15
    assert verdict.is_mistake
    assert verdict.points_lost > 3
    assert verdict.chance_lost > 0.04
    assert verdict.reason == "Keep the two fives, the jack and the king for four fifteens."


def test_a_near_tie_is_no_mistake():
    state = play(in_play("4C 2D 9S KD", "QH KH 8C 8D"), "N 4C")
    verdicts = [judge(seen_by(state, DEALER), parse_cards(card)) for card in ("QH", "KH")]
    assert [each.is_mistake for each in verdicts] == [False, False]
    assert not all(each.agrees for each in verdicts)


def test_points_that_would_never_be_counted_are_not_given_away():
    state = dealt("5C 5D 7H 7S 8C 8D", "AC AD AH AS", "KH", scores=(119, 60))
    verdict = judge(seen_by(state, NON_DEALER), parse_cards("7H 8C"))
    assert verdict.best.points - verdict.chosen.points > 0.5
    assert verdict.points_lost == 0
    assert not verdict.is_mistake


def four_points_behind(chance_lost, score):
    options = Option((), 0.5, 4), Option((), 0.5 - chance_lost, 0)
    return Verdict(options, 1, (score, 90), "")


def test_the_charge_comes_down_by_degrees_as_the_end_comes_near():
    charges = [four_points_behind(0.005, score).points_lost for score in range(90, 121)]
    assert (charges[0], charges[-1]) == (4, 0)
    assert all(0 <= before - after < 0.5 for before, after in pairwise(charges))


def test_near_the_end_the_charge_grows_by_degrees_with_the_chance_lost():
    verdicts = [four_points_behind(tenths / 1000, 115) for tenths in range(100)]
    charges = [each.points_lost for each in verdicts]
    assert (charges[9], charges[-1]) == (0, 4)
    assert all(0 <= after - before < 0.1 for before, after in pairwise(charges))
    assert (verdicts[9].is_mistake, verdicts[11].is_mistake) == (False, True)


def test_near_the_end_the_reason_is_the_score_and_never_a_crib_that_comes_too_late():
    state = dealt("5C 5D JH 2S 3C KD", "AC AD AH AS", "9H", scores=(117, 117))
    verdict = judge(seen_by(state, NON_DEALER), parse_cards("2S 3C"))
    assert verdict.reason.endswith("With both needing 4, that gets home first more often.")
    assert "crib" not in verdict.reason


def test_cards_of_one_rank_are_no_choice():
    state = play(in_play("KC 9D 8S 7D", "KH 2C 2D QD"), "N KC, D KH, N 7D")
    assert judge(seen_by(state, DEALER), parse_cards("2D")) is None


def test_changing_the_hidden_cards_changes_no_verdict():
    chance, compared = random.Random(1), 0
    for _ in range(4):
        start = shuffled_hand(chance, scores=(chance.randint(0, 110), chance.randint(0, 110)))
        moves, _ = played_by(start, "easy", "easy")
        states = each_state(start, moves)
        for judged in review_hand(start, moves).decisions:
            before, move = states[judged.step - 1], moves[judged.step - 1]
            twin = with_hidden_cards_changed(before, move.seat, chance)
            assert twin.deal.hands != before.deal.hands
            [again] = review_hand(twin, [move]).decisions
            assert again.verdict == judged.verdict
            compared += 1
    assert compared > 20


def test_experts_own_choices_cost_nothing_and_weaker_levels_cost_more():
    costs = {}
    for level in ("expert", "hard", "easy"):
        chance, verdicts = random.Random(2), []
        for _ in range(12):
            start = shuffled_hand(chance, scores=(chance.randint(0, 115), chance.randint(0, 115)))
            found = review_hand(start, played_by(start, level, level)[0])
            verdicts += [judged.verdict for judged in found.decisions]
        costs[level] = sum(each.points_lost + each.chance_lost for each in verdicts)
    assert 0 == costs["expert"] < costs["hard"] < costs["easy"]


def test_the_luck_of_the_deal_averages_nothing():
    chance = random.Random(3)
    hands = [shuffled_hand(chance) for _ in range(1500)]
    for seat in (NON_DEALER, DEALER):
        found = [luck.of_the_deal(state, seat) for state in hands]
        assert abs(fmean(found)) < 3 * stdev(found) / len(found) ** 0.5 < 0.3


def test_the_luck_of_the_starter_averages_exactly_nothing():
    hands = "5C 5D JH 6S 9C KD", "4C 4D 5H 6C JS 2D"
    starters = without(PACK, parse_cards(" ".join(hands)))
    for seat in (NON_DEALER, DEALER):
        found = {str(s): luck.of_the_starter(in_play(*hands, str(s)), seat) for s in starters}
        assert fmean(found.values()) == pytest.approx(0)
        assert found["5S"] > 3


def test_a_starter_that_was_never_turned_is_no_luck():
    state = dealt("5C 5D JH 6S", "4C 4D 5H 6C", "5S")
    state, _ = apply(state, Discard(0, state.held[0][:2]))
    assert luck.of_the_starter(state, 0) == 0


def test_the_chart_follows_the_cards_and_ends_with_the_winner():
    start = dealt("5C 5D 5H JS 2C 9D", "4C 8D KH QC 2D 7S", "5S", scores=(100, 110))
    before, turned, after = review_hand(start, played_by(start, "hard", "hard")[0]).chances
    assert before[0] < 0.3
    assert turned[0] > 0.9
    assert after == (1, 0)


@pytest.mark.parametrize(
    ("mine", "script", "scores", "card", "reason"),
    [
        ("8C 2D KH 4S", "N 7C", (0, 0), "8C", "scores at once: fifteen for 2"),
        ("7D 2D KH 4S", "N 7C", (0, 119), "7D", "pegs out"),
        ("KH 2D JH JS", "N KC, D KH, N 7C", (0, 0), "2D", "No other rank fits"),
    ],
)
def test_a_hint_for_the_play_says_why(mine, script, scores, card, reason):
    hint = hint_for(seen_by(play(in_play("7C 9C KC QC", mine, "6H", scores), script), DEALER))
    assert codes(hint.cards) == [card]
    assert reason in hint.reason


def test_a_hint_for_the_discard_is_experts():
    hint = hint_for(seen_by(dealt("AC AD AH AS", SIX, "9D"), DEALER))
    assert hint.cards == verdict_on("5H JD").best.cards
    assert hint.reason.startswith("Throw the two of spades and three of spades. That keeps")
