import random
import re
from dataclasses import replace

import pytest

from games.bots.expert.options import Lay
from games.bots.levels import EXPERT
from games.engine.cards import codes, parse_cards
from games.engine.rules import FIVE_CARD, PARTNERS, RULES, SHORT, STANDARD, THREE_HANDED
from games.engine.view import seat_view
from games.positions.typed import read_position
from games.review.hands import each_state
from games.review.hints import hint_for, why_first
from games.review.reasons import can_be_answered
from tests.support.hands import played_by, seen_by
from tests.support.positions import name_of, shuffled, to_throw

pytestmark = pytest.mark.sqlite_only


@pytest.mark.parametrize("rules", RULES.values(), ids=name_of)
def test_a_hint_is_experts_move(rules):
    start = shuffled(rules, random.Random(1))
    states = each_state(start, played_by(start, *["easy"] * rules.seats)[0])
    seen = [seen_by(s, 0) for s in states if seat_view(s, 0).usable and 0 in s.to_move]
    assert {each.decision for each in seen} == {"discard", "play"}
    assert [hint_for(each).cards for each in seen] == [EXPERT.choose(each) for each in seen]


@pytest.mark.parametrize(
    ("rules", "dealer", "words"),
    [
        (PARTNERS, 0, "and gives your crib a five"),
        (PARTNERS, 2, "and gives your partner’s crib a five"),
        (PARTNERS, 1, "The opponents’ crib gets a five"),
        (PARTNERS, 3, "The opponents’ crib gets a five"),
        (THREE_HANDED, 2, "The dealer’s crib gets a five"),
    ],
)
def test_a_hint_knows_whose_crib_it_is(rules, dealer, words):
    assert words in hint_for(to_throw(rules, "5C 7H 8D 8S 9C", dealer)).reason


def test_a_hint_knows_where_home_is():
    six, scores = "5H 5C JD 2S 3S KH", (55, 50)
    assert "getting home" in hint_for(to_throw(SHORT, six, 0, scores)).reason
    assert "getting home" not in hint_for(to_throw(STANDARD, six, 0, scores)).reason
    assert "getting home" in hint_for(to_throw(FIVE_CARD, six[3:], 1, scores)).reason
    three = hint_for(to_throw(THREE_HANDED, six[3:], 2, (112, 60, 111))).reason
    assert "needing 9 to the opponents’ 61 and 10" in three


@pytest.mark.parametrize("rules", [STANDARD, SHORT, FIVE_CARD], ids=name_of)
@pytest.mark.parametrize("dealer", [0, 1])
def test_under_muggins_the_reason_is_the_same_whatever_the_cards_count(rules, dealer):
    chance, reasons = random.Random(2), set()
    for _ in range(4):
        hand = " ".join(codes(shuffled(rules, chance).held[0]))
        hint = hint_for(to_throw(replace(rules, muggins=True), hand, dealer))
        assert hint.cards == hint_for(to_throw(rules, hand, dealer)).cards
        reasons.add(hint.reason.partition(". ")[2])
    [reason] = reasons
    assert not re.search(r"\d|fifteen|pair|run|flush", reason)


def to_lay(rules, hand, *plays):
    """The player on the right dealt. Each play is a seat, and its card or None for a go."""
    return replace(
        to_throw(rules, hand, rules.seats - 1),
        decision="play",
        plays=tuple(("them" if seat else "me", card) for seat, card in plays),
        play_seats=tuple(seat for seat, _ in plays),
        sequence=tuple(card for _, card in plays if card),
    )


def test_three_of_a_kind_is_promised_only_where_the_turn_comes_straight_back():
    def reason(rules):
        seven, five = (Lay(parse_cards(card), 0.5, 0, risk=0) for card in ("7C", "5S"))
        return why_first(to_lay(rules, "5S 7C 7D"), [seven, five])

    assert "three of a kind" in reason(FIVE_CARD)
    assert "three of a kind" not in reason(PARTNERS)


def test_a_card_that_only_a_partner_lays_on_next_has_no_reply():
    laid = list(zip((2, 3, 0), parse_cards("KC QC 2C"), strict=True))
    round_again = zip((2, 3), parse_cards("AC AD"), strict=True)
    assert can_be_answered(to_lay(PARTNERS, "2D 3D 4D", *laid))
    assert not can_be_answered(to_lay(PARTNERS, "2D 3D 4D", *laid, (1, None), *round_again))


@pytest.mark.parametrize(
    ("play", "me", "words"), [("K 5", 119, "pegs out"), ("K Q 2 3", 9, "thirty-one")]
)
def test_a_hint_tells_of_no_reply_to_a_card_that_ends_the_game_or_the_count(play, me, words):
    seen = read_position("2 5 6 K", starter="9", play=play, me=me).position.seen
    assert words in (reason := hint_for(seen).reason)
    assert "reply" not in reason
