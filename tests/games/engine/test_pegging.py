import pytest

from games.engine.cards import parse_cards
from games.engine.pegging import fitting, peg_items


@pytest.mark.parametrize(
    ("cards", "items"),
    [
        pytest.param("6D 5S 6C 5C", {}, id="a rank between breaks a pair"),
        pytest.param("5C 3D 4H", {"run": 3}, id="a run in any order"),
        pytest.param("8C 7D 7H 6S", {}, id="a pair breaks a run"),
        pytest.param("3C 4D 3H 5S", {"fifteen": 2, "run": 3}, id="a run after a repeated rank"),
        pytest.param("4C 6D 5H", {"fifteen": 2, "run": 3}, id="fifteen and a run are both named"),
        pytest.param("KC 9D 4S 5C 3H", {"thirty_one": 2, "run": 3}, id="a run and thirty-one"),
        pytest.param("KH 7D 7C 7H", {"thirty_one": 2, "pair": 6}, id="three alike and thirty-one"),
        pytest.param("9C 9D", {"pair": 2}, id="a pair"),
        pytest.param("2C 2D 2H 2S", {"pair": 12}, id="four of a kind"),
        pytest.param("TC JD", {}, id="a ten and a jack are no pair"),
        pytest.param("QC KD AH", {}, id="Q-K-A is no run"),
        pytest.param("AC 7D 2H 6S 3C 5D 4H", {"run": 7}, id="the longest run"),
        pytest.param("2C 5D 3H 4S", {"run": 4}, id="a run of four scores once"),
    ],
)
def test_the_last_card_pegs(cards, items):
    assert {item.kind: item.points for item in peg_items(parse_cards(cards))} == items


def test_an_item_names_only_its_own_cards():
    [run] = peg_items(parse_cards("KC 2D 4S 3C"))
    assert run.cards == parse_cards("2D 4S 3C")


def test_a_card_fits_up_to_exactly_thirty_one():
    assert fitting(parse_cards("2C 3C 4C"), parse_cards("KC QC 8C")) == parse_cards("2C 3C")
