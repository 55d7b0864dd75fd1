import random
import re
from dataclasses import replace

import pytest

from games.bots.levels import EXPERT, LEVELS
from games.bots.observation import Observation
from games.engine.cards import codes, parse_cards
from games.engine.rules import FIVE_CARD, PARTNERS, RULES, SHORT, STANDARD, THREE_HANDED
from games.engine.view import seat_view
from games.review.hands import each_state
from games.review.hints import hint_for
from tests.support.hands import played_by, seen_by
from tests.support.positions import name_of, shuffled, to_throw

pytestmark = pytest.mark.sqlite_only


@pytest.mark.parametrize("rules", RULES.values(), ids=name_of)
def test_a_hint_is_the_move_of_the_best_level_that_plays_the_form(rules):
    level, chance = EXPERT if rules.has_standard_deal else LEVELS["hard"], random.Random(1)
    hinted = 0
    for _ in range(3):
        start = shuffled(rules, chance)
        for state in each_state(start, played_by(start, *["easy"] * rules.seats)[0]):
            for seat in state.to_move:
                if seat_view(state, seat).usable:
                    seen = seen_by(state, seat)
                    assert hint_for(seen).cards == level.choose(seen)
                    hinted += 1
    assert hinted > 15


@pytest.mark.parametrize(
    ("rules", "dealer", "words"),
    [
        (PARTNERS, 0, "and gives your crib a five"),
        (PARTNERS, 2, "and gives your partner’s crib a five"),
        (PARTNERS, 1, "Their crib gets a five"),
        (PARTNERS, 3, "Their crib gets a five"),
        (THREE_HANDED, 2, "Their crib gets a five"),
    ],
)
def test_a_hint_knows_whose_crib_it_is(rules, dealer, words):
    assert words in hint_for(to_throw(rules, "5C 7H 8D 8S 9C", dealer)).reason


def test_only_expert_speaks_of_getting_home_and_it_knows_where_home_is():
    six, scores = "5H 5C JD 2S 3S KH", (55, 50)
    assert "getting home" in hint_for(to_throw(SHORT, six, 0, scores)).reason
    assert "getting home" not in hint_for(to_throw(STANDARD, six, 0, scores)).reason
    assert "getting home" not in hint_for(to_throw(FIVE_CARD, six[3:], 0, scores)).reason


@pytest.mark.parametrize("rules", [STANDARD, SHORT, FIVE_CARD], ids=name_of)
@pytest.mark.parametrize("dealer", [0, 1])
def test_under_muggins_the_reason_is_the_same_whatever_the_cards_count(rules, dealer):
    chance, reasons = random.Random(2), set()
    for _ in range(10):
        hand = " ".join(codes(shuffled(rules, chance).held[0]))
        hint = hint_for(to_throw(replace(rules, muggins=True), hand, dealer))
        assert hint.cards == hint_for(to_throw(rules, hand, dealer)).cards
        reasons.add(hint.reason.partition(". ")[2])
    [reason] = reasons
    assert not re.search(r"\d|fifteen|pair|run|flush", reason)


def test_three_of_a_kind_is_promised_only_where_the_turn_comes_straight_back():
    def reason(rules):
        seen = Observation("play", parse_cards("5S 7C 7D"), False, (0, 0), "", rules=rules)
        return hint_for(seen).reason

    assert "three of a kind" in reason(FIVE_CARD)
    assert reason(PARTNERS).startswith("Lay the seven")
    assert "three of a kind" not in reason(PARTNERS)
