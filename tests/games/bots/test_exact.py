import random
from fractions import Fraction
from itertools import combinations

import pytest

from games.bots import exact
from games.engine.cards import PACK, parse_cards, without
from games.engine.items import points_of
from games.engine.rules import FIVE_CARD, PARTNERS
from games.engine.show import show_items, show_total

SEEDED = [tuple(random.Random(seed).sample(PACK, 6)) for seed in range(2)]


@pytest.mark.parametrize("hand", [parse_cards("JH JC 5H 9H 2H 4C"), *SEEDED])
def test_the_exact_means_equal_brute_force(hand):
    unseen = without(PACK, hand)
    cases = [(pair, s) for s in unseen for pair in combinations(without(unseen, (s,)), 2)]
    assert len(cases) == 45_540
    for option in exact.options(hand, dealer=True):
        cribs = sum(show_total((*option.thrown, *pair), s, crib=True) for pair, s in cases)
        hands = sum(points_of(show_items(option.kept, starter)) for starter in unseen)
        assert option.hand == Fraction(hands, 46)
        assert option.crib == Fraction(cribs, 45_540)


@pytest.mark.parametrize(
    ("rules", "throws"), [(FIVE_CARD, ["5H JH", "JC 9H", "2H 5H"]), (PARTNERS, ["JH", "9H"])]
)
def test_so_do_those_of_a_deal_of_five(rules, throws):
    hand = parse_cards("JH JC 5H 9H 2H")
    unseen = without(PACK, hand)
    found = {frozenset(o.thrown): o for o in exact.options(hand, dealer=True, rules=rules)}
    assert found.keys() == set(map(frozenset, combinations(hand, rules.discards)))
    for thrown, option in found.items():
        kept = without(hand, tuple(thrown))
        assert option.totals == tuple(points_of(show_items(kept, starter)) for starter in unseen)
    for thrown in map(parse_cards, throws):
        cribs = [
            show_total(thrown + others, starter, crib=True)
            for starter in unseen
            for others in combinations(without(unseen, (starter,)), 4 - len(thrown))
        ]
        assert found[frozenset(thrown)].crib == Fraction(sum(cribs), len(cribs))


def test_the_order_depends_on_whose_crib_it_is_and_equals_share_a_place():
    hand = parse_cards("2C 3D 7H 8S 9C KD")
    assert exact.place_of(parse_cards("3D 2C"), hand, dealer=True) == 1
    assert exact.place_of(parse_cards("3D 2C"), hand, dealer=False) > 1
    alike = parse_cards("5C 5D 5H 5S 9C 9D")
    assert (
        len({exact.place_of(parse_cards(t), alike, dealer=True) for t in ("5C 9D", "5D 9C")}) == 1
    )
