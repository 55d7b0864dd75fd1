import pytest

from games.positions.drills import Kind, is_clear, kind_of, position_for
from games.positions.ranking import rank
from games.positions.typed import read_position


@pytest.mark.parametrize("kind", [Kind.DISCARDS, Kind.PEGGING, Kind.ENDGAMES])
def test_a_review_would_call_any_other_ranks_a_mistake(kind):
    positions = [position_for(kind, str(seed)) for seed in range(6)]
    assert len(set(positions)) == 6
    assert position_for(kind, "0") == positions[0]
    for position in positions:
        assert kind_of(position) is kind
        best, *others = (ranking := rank(position.seen)).options
        for other in others:
            if sorted(card.rank for card in other.cards) != [card.rank for card in best.cards]:
                assert ranking.verdict_on(other.cards).is_mistake


@pytest.mark.parametrize(
    ("cards", "more", "clear"),
    [
        ("5H 5C 5D JS 2C 9D", {}, True),
        ("2C 4D 6H 8S TC QD", {}, False),
        ("5 7 9 K", {"play": "Q", "dealer": True, "me": 119, "them": 119}, True),
        ("5 7 9 K", {"play": "2", "dealer": True, "me": 120, "them": 20}, False),
    ],
)
def test_a_close_call_is_not_clear(cards, more, clear):
    position = read_position(cards, **more).position
    assert is_clear(position, rank(position.seen).options) == clear
