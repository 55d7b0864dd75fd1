import pytest

from games.engine.cards import PACK, codes, parse_cards
from games.engine.deal import cut_for_deal, deal, hand_seed, mix_of, shuffle
from games.engine.draws import sha256
from games.engine.rules import STANDARD
from tests import data


@pytest.mark.parametrize("vector", data.load("deal_vectors.json"))
@pytest.mark.parametrize("dealer", [0, 1])
def test_a_deal_vector(vector, dealer):
    master, mix, number = vector["master"], mix_of(vector["seeds"]), vector["hand"]
    deck = shuffle(hand_seed(master, number), mix, number)
    dealt = deal(STANDARD, deck, dealer)

    assert sha256(master) == vector["commitment"]
    assert hand_seed(master, number) == vector["hand_seed"]
    assert codes(deck) == vector["deck"]
    assert codes(dealt.hands[dealer]) == vector["dealer"]
    assert codes(dealt.hands[1 - dealer]) == vector["non_dealer"]
    assert str(dealt.starter) == vector["starter"]
    cut = cut_for_deal(STANDARD, shuffle(hand_seed(master, 0), mix, 0))
    assert cut.dealer == vector["first_dealer"]


def test_the_cut_goes_by_rank_and_on_past_a_tie():
    cut = cut_for_deal(STANDARD, parse_cards("TC KC 5D 5H"))
    assert cut.rounds == (parse_cards("5H 5D"), parse_cards("KC TC"))
    assert cut.dealer == 1


def test_seat_0_deals_if_all_26_cuts_tie():
    cut = cut_for_deal(STANDARD, PACK)
    assert len(cut.rounds) == 26
    assert cut.dealer == 0
