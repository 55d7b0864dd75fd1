import pytest

from games.engine.cards import parse_cards
from games.engine.events import Laid, Shown
from games.engine.rules import FIVE_CARD
from games.engine.state import Stage
from games.positions.playing_on import play_on
from games.positions.position import THEM
from games.positions.typed import read_position


def to_the_end(position, seed):
    thrown, laid = () if position.thrown else position.dealt[: position.rules.discards], ()
    while (played := play_on(position, seed, thrown, laid)).view.usable:
        laid += played.view.usable[:1]
    return played


@pytest.mark.parametrize("cards", ["5H 5C JD 2S 3S KH", "5H 5C JD 2S 3S"])
def test_a_hand_is_played_out_and_the_next_is_dealt_from_the_other_side(cards):
    form = {} if len(cards.split()) == 6 else {"rules": FIVE_CARD}
    position = read_position(cards, me=10, them=12, **form).position
    played = to_the_end(position, "a")
    assert played.view.stage is Stage.COUNTED
    assert played == to_the_end(position, "a") != to_the_end(position, "b")
    assert (played.next_deal.scores, played.next_deal.dealer) == (played.view.scores, True)
    assert 0 < played.chance < 1


def test_their_hidden_cards_never_contradict_a_go():
    position = read_position("2H 3H 9H KS", starter="7D", play="KS 4C 9H").position
    for seed in range(12):
        events = to_the_end(position, str(seed)).view.events
        [theirs] = [e for e in events if isinstance(e, Shown) and e.seat == THEM and not e.crib]
        assert sorted(card.value for card in theirs.cards)[1] > 31 - 23
        assert [e.card for e in events if isinstance(e, Laid)][:3] == [*position.laid]


def test_pegging_out_wins_and_deals_no_more():
    position = read_position("5H 7H 9H KS", play="QC", dealer=True, me=119, them=120).position
    played = play_on(position, "a", (), parse_cards("5H"))
    assert (played.winner, played.next_deal, played.verdict.agrees) == (0, None, True)


def test_a_card_that_is_refused_leaves_the_hand_as_it_was():
    position = read_position("5H 7H 9H KS").position
    played = play_on(position, "a", (), parse_cards("5H AC 7H"))
    assert played.refusal == "That card isn’t in your hand."
    assert played.view == play_on(position, "a", (), parse_cards("5H")).view
