import random

import pytest

from games.bots.observation import observe
from games.engine.cards import PACK, NotationError, parse_card, parse_cards
from games.engine.rules import FIVE_CARD, PARTNERS, RULES, SHORT, STANDARD, THREE_HANDED
from games.engine.show import show_items
from games.engine.state import start_hand
from games.engine.turns import apply
from games.engine.view import seat_view
from games.positions.position import SCORES, Impossible, Position
from games.positions.typed import read_position
from tests.support.hands import random_move

SIX = "5H 5C JD 2S 3S KH"


def decisions(rules, hands):
    """The view of whoever has a card to choose, all through hands that are played at random."""
    chance = random.Random(rules.name)
    for _ in range(hands):
        scores = tuple(chance.randrange(rules.target) for _ in range(rules.sides))
        state = start_hand(
            rules, tuple(chance.sample(PACK, 52)), chance.randrange(rules.seats), scores
        )
        while state.to_move:
            seat = chance.choice(state.to_move)
            if (view := seat_view(state, seat)).usable:
                yield view
            state, _ = apply(state, random_move(state, seat, chance))


def read(query, rules):
    given = {name: query[name] for name in query.keys() - {"rules"}}
    given |= {name: int(query[name]) for name in query.keys() & {*SCORES, "dealer"}}
    return read_position(**given, rules=rules)


@pytest.mark.parametrize(
    ("play", "seat"), [("K Q 5 2", 1), ("K Q 5 go 2", 2), ("K Q 5 go go 2", 3)]
)
def test_among_four_the_goes_say_who_laid_a_card(play, seat):
    seen = read_position("A 5 7 8", play=play, deals="left", rules=PARTNERS).position.seen
    assert [who for who, card in seen.plays_by_seat if card] == [2, 3, 0, seat]


@pytest.mark.parametrize("rules", RULES.values(), ids=lambda rules: rules.name)
def test_any_decision_of_a_real_hand_comes_back_from_its_link_as_its_player_saw_it(rules):
    for view in decisions(rules, hands=60 // rules.seats):
        reading = read(Position.of(view).query, rules)
        seen, truly = reading.position.seen, observe(view, random="")
        assert (seen.hand, seen.sequence, seen.plays) == (truly.hand, truly.sequence, truly.plays)
        assert (seen.dealer_seat, seen.play_seats) == (truly.dealer_seat, truly.play_seats)
        assert (seen.scores, seen.dealer, seen.starter) == (
            truly.scores,
            truly.dealer,
            truly.starter,
        )
        assert set(seen.discarded) == set(truly.discarded)
        assert reading.assumed == ()


def test_without_suits_a_real_play_is_read_rightly_or_said_to_be_unclear():
    outcomes = []
    for view in decisions(STANDARD, hands=40):
        query = Position.of(view).query
        bare = {name: text.translate(dict.fromkeys(b"CDHS")) for name, text in query.items()}
        try:
            seen = read(bare, STANDARD).position.seen
        except NotationError as error:
            outcomes.append(str(error))
        else:
            assert [card.rank for card in seen.hand] == [card.rank for card in view.hand]
            assert [card.rank for card in seen.sequence] == [card.rank for card in view.sequence]
            outcomes.append("read")
    assert outcomes.count("read") > 0.9 * len(outcomes)
    assert all("give the cards suits" in each for each in set(outcomes) - {"read"})


def test_what_was_left_out_is_filled_in_and_owned_up_to():
    reading = read_position("J 2 3 4", starter="5c")
    position = reading.position
    assert {item.kind for item in show_items(position.seen.hand, position.starter)} == {
        "fifteen",
        "run",
    }
    assert reading.assumed == (
        "Cards with no suit were given one, avoiding a flush or his nob.",
        "Your discard was taken to be the eight of diamonds and the king of clubs.",
    )


def test_every_starter_of_an_average_goes_with_the_discard_that_is_named():
    reading = read_position("4 7 9 K", play="K 5", me=118, them=119)
    positions = [reading.position, *(position for position, _ in reading.starters)]
    assert len({tuple(card.rank for card in each.thrown) for each in positions}) == 1
    assert len({each.starter.rank for each in positions}) == 13


def test_no_jack_was_turned_if_the_dealer_has_not_pegged_his_heels():
    starters = read_position("4 7 9 K", me=5, them=1).starters
    assert {str(position.starter)[0] for position, _ in starters} == set("A23456789TQK")


def test_scores_that_were_left_out_are_what_has_been_pegged():
    position = read_position("7d 4c 9h ks", starter="jc", play="7c 7d 7h", dealer=True).position
    assert position.scores == (4, 6)


@pytest.mark.parametrize("text", ["king of hearts, 5♥, 5c; J♦ 2s 3s", "2s3s5c5hjdkh", f" {SIX}\n"])
def test_cards_are_read_as_people_type_them(text):
    assert read_position(text).position.dealt == tuple(sorted(parse_cards(SIX)))


def test_a_go_says_whose_the_next_card_is():
    assert read_position("K 9 2 A", play="9 8 K go 2").position.seen.laid_by("me")[-1].rank == 1


def test_the_cards_may_be_those_still_held():
    held, kept = read_position("4H 9D KS", play="7C 8C"), read_position("4H 7C 9D KS", play="7C 8C")
    assert held.position == kept.position
    assert "those that you still hold" in held.assumed[0]


def test_a_go_may_be_written_or_not():
    said, unsaid = (read_position("4 7 9 K", play=play) for play in ("K Q 9 go 5", "K Q 9 5"))
    assert said == unsaid
    assert said.position.seen.sequence == (parse_card("5D"),)


@pytest.mark.parametrize(
    ("cards", "more", "cause"),
    [
        ("5H 5C JD", {}, "you have 3 there; give the six cards"),
        ("5H 5H JD 2S 3S KH", {}, "5H is there more than once"),
        ("5 5 5 5", {"starter": "5"}, "a pack has four fives"),
        ("5 5 5 K", {"play": "5 5 K 5"}, "a pack has four fives"),
        ("5H 5C JD KH", {"starter": "5H"}, "5H is there more than once"),
        ("5H 5C JD KH", {"starter": "9C", "play": "5H 9C"}, "9C is there more than once"),
        ("5H 5C JD KH", {"starter": "9C 8C"}, "the starter is one card"),
        ("5H 5C JD KH", {"play": "5H x"}, "the rank of a ten-card matters"),
        (SIX, {"threw": "2S"}, "a discard is two cards"),
        (SIX, {"threw": "2S 9D"}, "only throw cards that you were dealt"),
        (SIX, {"play": "5H 9D"}, "say which you threw"),
        (SIX, {"threw": "2S 3S", "play": "2S 4H"}, "the two of spades is in the crib"),
        ("4 7 9 K", {"dealer": True}, "you deal, so they lead"),
        ("4 7 9 K", {"play": "5 K"}, "not one of yours, but it was your lead"),
        ("4 7 9 K", {"play": "K"}, "it is their turn"),
        ("K 9 2 3", {"play": "9 8 K go 2"}, "it is their turn"),
        ("5 6 7 8", {"play": "5 go K"}, "it was their turn at 5|nobody could say go at 5"),
        ("KH 9H 2H 3H", {"play": "9H 8C KH go 2S"}, "nobody could say go at 27, where a card"),
        ("4 7 9 K", {"play": "go"}, "nobody could say go at 0, where any card would fit"),
        ("4H 9H KS", {"play": "4H 8C KS 2C"}, "or only those that you still hold"),
        ("4H 7H 9H KS", {"play": "KS 7H"}, "is yours, but it was their turn at 10"),
        ("4 7 9 K", {"play": "K Q 7 K"}, "at 27, you had to lay the four"),
        ("4H 7H 9H KS", {"play": "KS 5C 7H 9C 9H AC 4H 2C"}, "would leave you none"),
        ("4H 7H 9H KS", {"play": "KS 8C 7H 4H AC"}, "at 25, they had to lay the ace of clubs"),
        ("4 7 9 K", {"play": "7 8", "them": 1}, "they have pegged 2 in this hand"),
        (SIX, {"me": 61, "rules": SHORT}, "your score must be from 0 to 60"),
        (SIX, {"them": -1}, "their score must be from 0 to 120"),
        ("5 6 7 8 9", {"rules": THREE_HANDED, "deals": "partner"}, "dealer is you, left or right"),
        ("5 6 7 8 9", {"rules": THREE_HANDED, "third": 121}, "the third score must be from 0"),
        ("5 6 7 8 9", {"rules": PARTNERS, "threw": "5 6"}, "a discard is one card, and"),
        ("5 6 7 8", {"rules": PARTNERS, "deals": "left", "play": "K"}, "it is not your turn"),
        ("5 6 7 8", {"rules": PARTNERS, "deals": "left", "play": "K go Q"}, "any card would fit"),
        ("KH QH 2C", {"play": "KH KC QH 9C", "rules": FIVE_CARD}, "the play was over before"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(cards, more, cause):
    with pytest.raises((Impossible, NotationError), match=cause):
        read_position(cards, **more)


@pytest.mark.parametrize(
    ("cards", "more", "scores"),
    [
        ("2 5 6 7 K", {}, (3, 0)),
        ("2 5 6 7 K", {"dealer": True, "me": 0, "them": 0}, (0, 3)),
        ("2 5 6 7 K", {"me": 9}, (9, 0)),
        ("2 6 K", {"play": "K 5", "starter": "9"}, (3, 2)),
    ],
)
def test_the_first_hand_of_five_card_has_three_for_last(cards, more, scores):
    assert read_position(cards, rules=FIVE_CARD, **more).position.scores == scores
