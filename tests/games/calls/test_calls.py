# ruff: noqa: E501
import pytest

from games.calls.near_misses import near_misses
from games.calls.play import call
from games.calls.show import cadence, count_lines
from games.engine.cards import parse_cards
from games.engine.pegging import peg_items
from games.engine.show import show_items


def shown(text, crib=False):
    *hand, starter = parse_cards(text)
    return tuple(hand), starter, show_items(tuple(hand), starter, crib=crib)


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ("2C 4D 6H 8S KH", "Nineteen"),
        ("JH 2C 4D 8S KH", "One for his nob"),
        ("AC AH AD TC TS", "A pair and three of a kind are eight"),
        ("JH QH KH 2H 7H", "A run of three is three, a flush of five is eight, and one for his nob is nine"),
        ("7C 8D 8H 9S 9C", "Fifteen two, fifteen four, two pairs are eight, and four runs of three are twenty"),
        ("QC QD QH QS 2C", "Four of a kind is twelve"),
    ],
)  # fmt: skip
def test_the_cadence(cards, said):
    assert cadence(shown(cards)[2]) == said


def test_the_best_hand_is_counted_all_the_way_up():
    lines = count_lines(shown("5H 5C 5D JS 5S")[2])
    assert [line.total for line in lines] == [2, 4, 6, 8, 10, 12, 14, 16, 28, 29]
    assert lines[-2].groups == (parse_cards("5C 5D 5H 5S"),)
    assert lines[-1].words == "one for his nob is twenty-nine"


@pytest.mark.parametrize(
    ("cards", "said"),
    [("KH 7D 7C 7H", "Thirty-one for 2 and three of a kind for 6"), ("9C 9D", "A pair for 2")],
)
def test_the_call_in_the_play(cards, said):
    assert call(peg_items(parse_cards(cards))) == said


@pytest.mark.parametrize(
    ("cards", "crib", "said"),
    [
        ("2H 4H 6H 9H KS", True, "Four hearts, but a crib flush needs the starter too."),
        ("2H 4H 6H 9S KH", False, "a flush needs all four held cards"),
        ("2C 4D 6H 9S JH", False, "his heels"),
        ("JD 4D 6H 9S 2H", False, "the jack of hearts"),
        ("QC KD AH 4S 9D", False, "the ace is always low"),
        ("2C 4D 8H TS KH", False, "only equal ranks make a pair"),
    ],
)
def test_a_near_miss_is_explained(cards, crib, said):
    [miss] = near_misses(*shown(cards, crib))
    assert said in miss


def test_what_scored_is_no_near_miss():
    assert near_misses(*shown("2H 4H 6H JH KH", crib=True)) == []
