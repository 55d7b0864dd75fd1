import numpy as np
import pytest

from games.bots.expert import policy
from games.bots.expert.distilled import CERTAIN, OTHERS, OWN, distilled
from games.bots.expert.tables import tables
from games.bots.rank_sets import set_of
from games.bots.training.distilling import distil
from games.engine.cards import parse_cards

pytestmark = pytest.mark.slow


def leads(hand):
    held, none = np.array([set_of(parse_cards(hand))]), np.array(0)
    found = policy.choices(tables().pegging, held, tail=none, count=none, alone=none, left=4)
    return found.cells[:, 0]


def test_distilling_again_gives_the_shipped_table():
    """An opening lead's cell is met with one keep alone, so a few keeps are enough to tell."""
    hands = ("4C 7D 9S KH", "5S 5H JC QD")
    again = distil(np.array([set_of(parse_cards(hand)) for hand in hands]))
    cells = np.concatenate([leads(hand) for hand in hands])
    new, shipped = again.rows_of(cells), distilled().rows_of(cells)
    assert new.min() >= 0
    assert again.gain[new].tolist() == distilled().gain[shipped].tolist()
    assert again.reach[new].tolist() == distilled().reach[shipped].tolist()


def test_a_lead_of_five_is_likeliest_to_let_the_dealer_peg_four():
    rows = distilled().rows_of(leads("2C 5D 9S KH"))
    assert distilled().chance(rows, OTHERS, np.array(4)).argmax() == 1
    assert distilled().chance(rows, OTHERS, np.array(1)).tolist() == [CERTAIN] * 4


@pytest.mark.parametrize(("points", "chance"), [(-3, CERTAIN), (0, CERTAIN), (60, 0)])
def test_points_already_pegged_are_certain_and_many_are_out_of_reach(points, chance):
    rows = distilled().rows_of(np.array([*leads("2C 5D 9S KH"), 0]))
    assert distilled().chance(rows, OWN, np.array(points)).tolist() == [chance] * 5
