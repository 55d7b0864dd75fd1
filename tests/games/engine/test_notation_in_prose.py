import pytest

from games.engine.cards import RANKS, NotationError, codes
from games.engine.notation import read_cards, read_play


@pytest.mark.parametrize(
    ("typed", "ranks"),
    [
        ("1. 9 2. 9", "99"),
        ("1) 5 2) 5\n3) K", "55K"),
        ("1. 2. 3.", "A23"),
        ("7 8 fifteen two", "78"),
        ("5 5 pair for 2", "55"),
        ("4 6 5 fifteen-2 and a run of three for five", "465"),
    ],
)
def test_list_numbers_and_spoken_calls_are_no_cards(typed, ranks):
    assert "".join(RANKS[card.rank] for card in read_play(typed).cards) == ranks


@pytest.mark.parametrize("typed", ["5H JH,5C,5D,5S", '"5H" JH 5C 5D 5S'])
def test_a_first_card_that_may_be_the_starter_is_asked_about(typed):
    with pytest.raises(NotationError, match="could be 5H or 5S"):
        read_cards(typed)


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("How many points is 6C 7C 8D 8H 9S?", "6C 7C 8D 8H 9S"),
        ("6C 7C 8D 8H and 9S on top", "6C 7C 8D 8H 9S"),
        ("2 4 6 10 all hearts cut KS", "2H 4H 6H TH KS"),
    ],
)
def test_words_round_a_hand(typed, cards):
    assert codes(read_cards(typed).cards) == cards.split()


@pytest.mark.parametrize(
    ("words", "dealer"),
    [
        ("your crib", True),
        ("I'm the dealer", True),
        ("not my crib", False),
        ("opponent is dealer", False),
        ("they deal", False),
    ],
)
def test_whose_crib_it_is(words, dealer):
    assert read_cards(f"5H 5C JD 2S 3S KH, {words}").dealer is dealer


def test_the_dealers_crib_could_be_anyones():
    with pytest.raises(NotationError, match="say my crib or their crib"):
        read_cards("5H 5C JD 2S 3S KH, dealer's crib")


@pytest.mark.parametrize("typed", ["5H,5C, 5D, JS, 5S", "5H-5C 5D JS 5S"])
def test_a_missing_space_sets_no_card_apart(typed):
    assert codes(read_cards(typed).cards) == ["5H", "5C", "5D", "JS", "5S"]
