import re

import pytest

from games.engine.cards import NotationError, parse_cards
from games.engine.items import points_of
from games.engine.notation import read_cards, read_play
from games.engine.pegging import peg_items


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
        "tenH aceC fiveD jackS",
        "10-H, A-C, 5-D, J-S.",
        '["TH", "AC", "5D", "JS"]',
        "\ufeffth\tac\u00a05d\njs\r\n",
        "\uff11\uff10\uff28 AC 5D JS",
        "Ten of hearts, ace of clubs, 5 diamonds + jack spade",
    ],
)
def test_one_hand_however_it_is_typed(text):
    typed = read_cards(text)
    assert typed.cards == parse_cards("TH AC 5D JS")
    assert typed.suited


@pytest.mark.parametrize(
    ("text", "ranks"), [("110", "A T"), ("A2345", "A 2 3 4 5"), ("five six seven", "5 6 7")]
)
def test_without_suits_none_is_claimed(text, ranks):
    typed = read_cards(text)
    assert typed.write(typed.cards) == ranks.split()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("5H, JH 5C 5D 5S", "the starter could be 5H or 5S"),
        ("5H JH5C5D5S", "the starter could be 5H or 5S"),
        ("5H and JH 5C 5D 5S", "the starter could be 5H or 5S"),
        ("(5H) (JH) 5C 5D 5S", "don't pick out one starter"),
        ("(5H) JH 5C 5D cut 5S", "more than one card is marked"),
        ("JH 5C cut 5H 5D 5S", "either of two cards"),
        ("JH 5C 5D 5S 5H, cut", "not its card"),
        ("5 5 J cut 5", "read 3 beside it"),
        ("6 6 7 8 8 (8)", "read 5 beside it"),
        ("5 5 5 J (28)", "28 could be a score"),
        ("15 5 5 J", "15 could be a count"),
        ("I have a 5 5 5 J", "the word or an ace"),
        ("I HAVE A 5 5 5 J", "the word or an ace"),
        ("3 5s J 5", "a plural or a spade"),
        ("fives and a jack", "doesn't say how many"),
        ("2 4 6 8 of hearts, cut K", "meant for all four"),
        ("♥2468 ♠K", "meant for all four"),
        ("that 5 5", "'THAT' is not a card"),
        ("5H 5C 5D JS S", "'S' is not a card"),
        ("5 x J Q K", "the rank of a ten-card matters"),
        ("5 x x x x", "the rank of a ten-card matters"),
        ("5 5 x x 2 3", "the rank of a ten-card matters"),
        ("5 5 5 xH 5H", "takes no suit"),
        ("A23456 my crib, pone", "both that the crib is yours"),
        ("5 5 11 5", "11 could be one card or two"),
        ("12H 5C", "12H could be one card or two"),
        ("5H 0C", "'0C' is not a card"),
        ("5H 5Z", "'5Z' is not a card"),
        ("5H five of hearts", "5H is there more than once"),
        ("66666", "a pack has four sixes"),
        ("5H " * 200, "too long"),
        ("119 113 2 5 6 8 9 Q", "119 looks like a score"),
        ("119*-113 2 5 6 8 9 Q their crib", "both that the crib is yours"),
        ("119-113 2 5 6 8 9 Q 100-90", "the scores are there twice"),
        ("5h 5c jd 2s 3s as dealer", "the word or the ace of spades"),
        ("5x3 J 5", "could mean times"),
        ("9 K 2 4 10 Q of hearts", "meant for all four"),
        ("♣9 K ♥2 4 10 Q", "meant for all four"),
    ],
)
def test_what_cannot_be_read_is_named_and_never_guessed(text, cause):
    with pytest.raises(NotationError, match=re.escape(cause)):
        read_cards(text)


def written(typed):
    return " ".join(typed.write(typed.cards))


@pytest.mark.parametrize(
    "text",
    [
        "(5H) JH 5C 5D 5S",
        "JH 5C [5H] 5D 5S",
        "5H (JH 5C 5D 5S)",
        "(5H) (JH 5C 5D 5S)",
        "[JH][5C][5D][5S] (5H)",
        "[JH][5C][5D][5S][5H]",
        "5H | JH 5C 5D 5S",
        "5H + JH 5C 5D 5S",
        "5H* JH 5C 5D 5S",
        "**5H** JH 5C 5D 5S",
        "5H *JH 5C 5D 5S*",
        "**JH 5C 5D 5S 5H**",
        "cut 5H JH 5C 5D 5S",
        "cut5H hand JH5C5D5S",
        "Starter = 5♥\nHand = J♥ 5♣ 5♦ 5♠",
        "5H cut, JH 5C 5D 5S",
        "5H (cut) JH 5C 5D 5S",
        "JH 5C, cut 5H, 5D 5S",
        "JH 5C 5D 5S, 5H cut",
        "JH 5C 5D 5S 5H (starter)",
        "JH 5C 5D 5S (cut card: 5H)",
        "jh 5c 5d 5s with a 5h turned up",
        "JH 5C 5D 5S and 5H as the starter",
        "I held JH, 5C, 5D and 5S, and the cut was a five of hearts!",
    ],
)
def test_a_marked_starter_is_the_starter_wherever_it_stands(text):
    assert written(read_cards(text)) == "JH 5C 5D 5S 5H"


@pytest.mark.parametrize(
    ("text", "cards", "total"),
    [
        ("6 6 7 8 cut 8", "6 6 7 8 8", 20),
        ("Starter: A♠ Hand: A♦, 4♦, 7♦, 7♣", "AD 4D 7D 7C AS", 8),
        ("5-5-J♥-Q 8♥", "5 5 JH Q 8H", 11),
        ("5 5 ♥J Q ♥8", "5 5 JH Q 8H", 11),
        ("8 6-6-7-8", "8 6 6 7 8", 20),
        ("5H 5C 5D JS 5", "5H 5C 5D JS 5", 29),  # The last five can only be the spade.
        ("2H 4H 6H 8H K", "2H 4H 6H 8H K", 4),
        ("2C 4C 6C 8 KC", "2C 4C 6C 8 KC", 0),
        ("crib: 2H 4H 6H 8H cut KS", "2H 4H 6H 8H KS", 0),
        ("hand 2H 4H 6H 8H cut KS, my crib", "2H 4H 6H 8H KS", 4),
        ("I had a 5, a 6, a 7 and an 8. Cut a 9", "5 6 7 8 9", 9),
        ("a 2 3 4 with a 5 cut", "A 2 3 4 5", 7),
        ("2 3 4 5 cut a", "2 3 4 5 A", 7),
        ("2 3 4 and A 5", "2 3 4 A 5", 7),
        ("three 5s and a jack, cut 5", "5 5 5 J 5", 28),
        ("a pair of sixes, 7, 8 w/ 8", "6 6 7 8 8", 20),
        ("what's 5 5 5 J 5?", "5 5 5 J 5", 28),
        ("5 5 5 J 5 (28 points)", "5 5 5 J 5", 28),
        ("A 4 7 7 A = 8", "A 4 7 7 A", 8),
        ("6 6 7 8 cut = 10", "6 6 7 8 T", 10),
        ("22 33 4", "2 2 3 3 4", 16),
        ("5 5 x x 5", "5 5 X X 5", 20),
    ],
)
def test_ordinary_spellings(text, cards, total):
    typed = read_cards(text)
    assert written(typed) == cards
    assert points_of(typed.show_items(crib=typed.crib)) == total


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("5-5-J♥-Q 8♥", ""),
        ("5 5 5 J♠ 5", "A card with no suit was taken to be no part of a flush or his nob."),
        ("5 5 5 x 4♥", "A card with no suit was taken to be no part of a flush or his nob."),
        ("5 5 J♥ Q 2 3", "A card with no suit was taken to be no part of a flush or his nob."),
        ("crib 2H 4H 6H 8H KS", "It was counted as a crib."),
    ],
)
def test_what_was_assumed_is_said_where_it_matters(text, note):
    assert read_cards(text).note == note


@pytest.mark.parametrize(
    ("words", "dealer"),
    [("", None), ("my crib", True), ("as dealer", True), ("as pone", False), ("his box", False)],
)
def test_six_cards_may_say_whose_crib_it_is(words, dealer):
    typed = read_cards(f"5H 5C JD 2S 3S KH {words}")
    assert written(typed) == "5H 5C JD 2S 3S KH"
    assert typed.dealer is dealer


@pytest.mark.parametrize(
    ("text", "cards", "points"),
    [
        ("9 9 (18-2)", "9 9", 2),
        ("9-9(18–2)", "9 9", 2),
        ("9 9 (18-2) 9 (27-6)", "9 9 9", 6),
        ("9 9 18-2", "9 9", 2),
        ("9 9 (18)", "9 9", 2),
        ("9 9 (18 for 2)", "9 9", 2),
        ("9 9 for 2", "9 9", 2),
        ("9 9 (2 points)", "9 9", 2),
        ("9 9 = 18", "9 9", 2),
        ("7 8 15 for 2", "7 8", 2),
        ("5 5 for 2", "5 5", 2),
        ("5 5 (10-2)", "5 5", 2),
        ("5-5-10-2", "5 5 T 2", 0),
        ("9 + 9 + 2", "9 9 2", 0),
        ("4 (7) 4", "4 7 4", 2),
        ("4 | 6 5 A 2", "4 6 5 A 2", 0),
        ("4H then 6 then 5", "4H 6 5", 5),
        ("K Q 9 go 2 (31-2)", "K Q 9 2", 2),
        ("78", "7 8", 2),
        ("[5] [5]", "5 5", 2),
        ("♠ 9 ♣ 9", "9S 9C", 2),
        ("2had", "2H AD", 0),
        ("3 x 2", "3 X 2", 2),
        ("x x x", "X X X", 0),
    ],
)
def test_the_play_as_the_forums_write_it(text, cards, points):
    typed = read_play(text)
    assert written(typed) == cards
    assert points_of(peg_items(typed.cards)) == points


@pytest.mark.parametrize(("text", "matters"), [("3 x 2", False), ("x x", True), ("9 x J", True)])
def test_the_rank_of_an_x_is_mentioned_only_where_it_matters(text, matters):
    assert ("no pair or run" in read_play(text).note) == matters


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("9 9 (17-2)", "says 17, but the cards before it count 18"),
        ("9 9 (8-2)", "cards or a call"),
        ("9 9 (2)", "cards or a call"),
        ("9 9 +2", "cards or a call"),
        ("4(4) 5(9)", "cards or a call"),
        ("5 5 10-2", "cards or a call"),
        ("7 8 15 2", "cards or a call"),
        ("K Q 3 23", "cards or a call"),
        ("9 9 17", "17 could be a count"),
        ("4 5 6 cut 5", "no part of the play"),
        ("x x x 2", "count 32"),
        ("K Q 9 go 1", "cards or a call"),
        ("5 5 ten for two", "cards or a call"),
        ("4 4 a pair for 2", "the word or an ace"),
    ],
)
def test_a_play_that_could_mean_two_things_is_refused(text, cause):
    with pytest.raises(NotationError, match=re.escape(cause)):
        read_play(text)
