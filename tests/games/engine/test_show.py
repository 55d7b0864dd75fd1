import random
from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

from games.engine.cards import PACK, Card, parse_cards, without
from games.engine.items import Kind, points_of
from games.engine.show import show_items, show_total
from tests import data


def itemise(text, crib=False):
    *hand, starter = parse_cards(text)
    items = show_items(tuple(hand), starter, crib=crib)
    assert show_total(tuple(hand), starter, crib=crib) == points_of(items)
    return items


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        pytest.param("2C 4D 6H 8S JH", 0, id="a jack as starter is not his nob"),
        pytest.param("JH 2C 4D 8S KH", 1, id="his nob"),
        pytest.param("JC 2C 4D 8S KH", 0, id="a jack of another suit is not his nob"),
        pytest.param("2H 4H 6H 8S KH", 0, id="three held and the starter are no flush"),
        pytest.param("2H 4H 6H 8H KS", 4, id="a flush of four"),
        pytest.param("2H 4H 6H 8H KH", 5, id="a flush of five"),
        pytest.param("AC 2D 6H TS KC", 0, id="a ten and a king are no pair, nor K-A-2 a run"),
        pytest.param("AC AH AD TC TS", 8, id="three of a kind and a pair"),
        pytest.param("7C 8D 8H 9S 9C", 20, id="a double double run"),
        pytest.param("JC QD KH 2S 7D", 3, id="J-Q-K is a run"),
        pytest.param("QC KD AH 7S 9D", 0, id="Q-K-A is no run"),
        pytest.param("9C TD JH QS KD", 5, id="only the longest run counts"),
        pytest.param("AC 2D 4H 8S KC", 4, id="a fifteen of four cards"),
        pytest.param("AC AD 2H 4S 7C", 4, id="a fifteen of all five"),
        pytest.param("5H 5C 5D JS 5S", 29, id="the best hand"),
    ],
)
def test_a_hand_scores(cards, points):
    assert points_of(itemise(cards)) == points


def test_a_crib_flush_needs_all_five():
    assert itemise("2H 4H 6H 8H KS", crib=True) == ()
    assert points_of(itemise("2H 4H 6H 8H KH", crib=True)) == 5


def test_three_fives_and_a_ten_card_make_four_fifteens():
    assert [item.kind for item in itemise("5H 5C 5D KS 2C")].count(Kind.FIFTEEN) == 4


def test_each_item_names_its_cards():
    assert [(item.kind, item.cards, item.points) for item in itemise("JH 9H TH 6H 6D")] == [
        (Kind.FIFTEEN, parse_cards("6D 9H"), 2),
        (Kind.FIFTEEN, parse_cards("6H 9H"), 2),
        (Kind.PAIR, parse_cards("6D 6H"), 2),
        (Kind.RUN, parse_cards("9H TH JH"), 3),
        (Kind.FLUSH, parse_cards("6H 9H TH JH"), 4),
    ]


def test_items_add_up_to_the_total_for_every_rank_pattern():
    chance = random.Random(1)
    patterns = [p for p in combinations_with_replacement(range(13), 5) if len(set(p)) > 1]
    assert len(patterns) == 6175
    for pattern in patterns:
        cards = [
            Card(rank, suit)
            for rank, times in Counter(pattern).items()
            for suit in chance.sample(range(4), times)
        ]
        chance.shuffle(cards)
        hand, starter = tuple(cards[:4]), cards[4]
        assert show_total(hand, starter) == points_of(show_items(hand, starter))


def test_every_total_is_as_frequent_as_published():
    """All 12,994,800, by scoring one of each set of hands that differ only in naming the suits."""
    alike, example = Counter(), {}
    for hand in combinations(PACK, 4):
        shape = tuple(sorted(tuple(c.rank for c in hand if c.suit == suit) for suit in range(4)))
        alike[shape] += 1
        example[shape] = hand
    found = {"hand": [0] * 30, "crib": [0] * 30}
    for shape, hand in example.items():
        for starter in without(PACK, hand):
            found["hand"][show_total(hand, starter)] += alike[shape]
            found["crib"][show_total(hand, starter, crib=True)] += alike[shape]

    published = data.load("score_frequencies.json")
    assert found == {"hand": published["hand"], "crib": published["crib"]}
    assert [found["hand"][total] for total in (19, 25, 26, 27, 29)] == [0, 0, 0, 0, 4]
