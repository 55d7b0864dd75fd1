import re

import pytest

from games.engine.cards import NotationError, parse_cards
from games.engine.notation import read_cards


@pytest.mark.parametrize(
    "text",
    [
        "TH AC 5D JS",
        "10h1c5djs",
        "10♥\ufe0f A♣\ufe0f 5♦\ufe0f J♠\ufe0f",
        "10♡; A♧; 5♢; J♤",
        "10❤ A ♣ 5 ♦ J ♠",
        "♥10 ♣A ♦5 ♠J",
        "H10 CA D5 SJ",
        "10-H, A-C, 5-D, J-S.",
        '["TH", "AC", "5D", "JS"]',
        "\ufeffth\tac\u00a05d\njs\r\n",
        "\uff11\uff10\uff28 AC 5D JS",
        "Ten of hearts, ace of clubs, 5 diamonds + jack spade",
    ],
)
def test_one_hand_however_it_is_typed(text):
    typed = read_cards(text)
    assert (typed.cards, typed.suited) == (parse_cards("TH AC 5D JS"), True)


@pytest.mark.parametrize(
    ("text", "ranks"), [("110", "A T"), ("A2345", "A 2 3 4 5"), ("five six seven", "5 6 7")]
)
def test_without_suits_none_is_claimed(text, ranks):
    typed = read_cards(text)
    assert typed.write(typed.cards) == ranks.split()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("5H 5 JS", "5 has no suit"),
        ("5 5 11 5", "11 could be one card or two"),
        ("12H 5C", "12H could be one card or two"),
        ("5H 0C", "'0C' is not a card"),
        ("5H 5Z", "'5Z' is not a card"),
        ("5H five of hearts", "5H is there more than once"),
        ("66666", "a pack has four sixes"),
        ("5H " * 200, "too long"),
    ],
)
def test_what_cannot_be_read_is_named_and_never_guessed(text, cause):
    with pytest.raises(NotationError, match=re.escape(cause)):
        read_cards(text)
