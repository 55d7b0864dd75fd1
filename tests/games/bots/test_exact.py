import random
from fractions import Fraction
from itertools import combinations

import pytest

from games.bots import exact
from games.bots.hints import hint_for
from games.engine.cards import PACK, parse_cards, without
from games.engine.items import points_of
from games.engine.show import show_items, show_total
from games.engine.view import seat_view
from tests.hands import dealt, in_play, play

SEEDED = [tuple(random.Random(seed).sample(PACK, 6)) for seed in range(2)]


@pytest.mark.parametrize("hand", [parse_cards("JH JC 5H 9H 2H 4C"), *SEEDED])
def test_the_exact_means_equal_brute_force(hand):
    unseen = without(PACK, hand)
    cases = [(pair, s) for s in unseen for pair in combinations(without(unseen, (s,)), 2)]
    assert len(cases) == 45_540
    for option in exact.options(hand, dealer=True):
        cribs = sum(show_total((*option.thrown, *pair), s, crib=True) for pair, s in cases)
        hands = sum(points_of(show_items(option.kept, starter)) for starter in unseen)
        assert (option.hand, option.crib) == (Fraction(hands, 46), Fraction(cribs, 45_540))


def test_the_order_depends_on_whose_crib_it_is_and_equals_share_a_place():
    hand = parse_cards("2C 3D 7H 8S 9C KD")
    assert exact.place_of(parse_cards("3D 2C"), hand, dealer=True) == 1
    assert exact.place_of(parse_cards("3D 2C"), hand, dealer=False) > 1
    alike = parse_cards("5C 5D 5H 5S 9C 9D")
    assert (
        len({exact.place_of(parse_cards(t), alike, dealer=True) for t in ("5C 9D", "5D 9C")}) == 1
    )


def test_a_hint_for_the_discard_names_two_cards_and_their_averages():
    hint = hint_for(seat_view(dealt("AC AD AH AS", "5H 5C JD 2S 3S KH", "9D"), 1))
    assert hint.cards == parse_cards("2S 3S")
    assert "averages 12.4 and your crib 6.9" in hint.reason


@pytest.mark.parametrize(
    ("mine", "script", "card", "reason"),
    [
        ("8D 2D 3D KD", "N 7C", "8D", "it pegs fifteen for 2"),
        ("8D 2D 3D 7D", "N 9C", "3D", "less chance of a run"),
        ("AD KD QD JD", "N 9C, D KD, N 7C", "AD", "no other card fits"),
    ],
)
def test_a_hint_for_the_play_says_why(mine, script, card, reason):
    hint = hint_for(seat_view(play(in_play("7C 9C KC QC", mine), script), 1))
    assert (hint.cards, reason in hint.reason) == (parse_cards(card), True)


@pytest.mark.parametrize(
    ("mine", "card", "reason"),
    [("4C 7D 9H KS", "4C", "can then make fifteen"), ("7C 7D 9H KS", "7D", "the third for 6")],
)
def test_a_hint_leads_as_the_rules_page_teaches(mine, card, reason):
    hint = hint_for(seat_view(in_play(mine, "AH 2H 3H 8S"), 0))
    assert (hint.cards, reason in hint.reason) == (parse_cards(card), True)
