"""Hundreds of seeded games of random legal moves, with every invariant checked at every entry."""

import random

import pytest

from games.engine.cards import PACK, total_value
from games.engine.draws import sha256
from games.engine.events import CountEnded, ForLast, Laid, Pegged, SaidGo, Shown
from games.engine.items import points_of
from games.engine.rules import FIVE_CARD, RULES
from games.engine.state import Stage
from games.gamelog.acts import extend, rebuild
from games.gamelog.state import GameState, Phase
from games.gamelog.view import table_view
from tests.support.hands import opening, random_entry

BATCHES, GAMES_A_BATCH = 2, 20
# Someone pegs in every hand, and a hand is at most 4 discards, 16 cards, 16 gos and 4 readies.
MOST_ENTRIES = 3 * 121 * 40


@pytest.mark.parametrize("batch", range(BATCHES))
@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_random_games_hold_every_invariant(rules, batch):
    for number in range(GAMES_A_BATCH):
        play_checking(rules, f"{batch}-{number}")


def play_checking(rules, seed):
    chance = random.Random(seed)
    log = opening(sha256(seed), ["north", "east", "south", "west"][: rules.seats])
    state = rebuild(GameState(rules), log)
    answered = set()
    while not state.result:
        assert len(log) < MOST_ENTRIES, seed
        assert state.to_move or state.phase is Phase.SHOW, seed
        log.append(random_entry(state, chance))
        assert (state.decision, log[-1].seat) not in answered, seed
        answered.add((state.decision, log[-1].seat))
        state = extend(state, log[-1])
        check_cards(state.hands[-1])

    check_points(state)
    *losers, winner = sorted(state.scores)
    assert state.scores[state.result.winner] == winner == rules.target > max(losers), seed
    assert state.result.reason == str(rules.target)
    assert len(state.scores) == {"three-handed": 3}.get(rules.name, 2)
    assert all(table_view(state, seat).scores == state.scores for seat in range(rules.seats))
    assert [hand.state.dealer for hand in state.hands] == [
        (state.cut.dealer + n) % rules.seats for n in range(len(state.hands))
    ]
    assert rebuild(GameState(rules), log) == state, seed


def check_cards(hand):
    state, rules = hand.state, hand.state.rules
    laid = [event.card for event in state.events if isinstance(event, Laid)]
    held = [card for cards in state.held for card in cards]
    undealt = hand.deck[: 51 - rules.seats * rules.dealt - rules.pack_to_crib]
    assert sorted([*undealt, state.deal.starter, *state.crib, *held, *laid]) == list(PACK)
    assert total_value(state.sequence) <= 31
    if state.stage is not Stage.DISCARD:
        assert len(state.crib) == 4


def check_points(state):
    rules = state.rules
    scores, owed = [0] * rules.sides, None
    for hand in state.hands:
        for event in hand.state.events:
            if isinstance(event, Pegged):
                assert (event.seat, event.points) == owed
                side, owed = event.seat % rules.sides, None
                scores[side] = min(rules.target, scores[side] + event.points)
                assert event.score == scores[side]
                continue
            assert owed is None
            if getattr(event, "items", ()) and getattr(event, "counted", True):
                assert rules.target not in scores
                owed = (event.seat, points_of(event.items))
        assert tuple(scores) == hand.state.scores
        check_order(hand)
    assert owed is None


def check_order(hand):
    rules, dealer, events = hand.state.rules, hand.state.dealer, hand.state.events
    count, said_go = 0, set()
    for event in events:
        if isinstance(event, Laid):
            count += event.card.value
            assert event.count == count <= 31
        elif isinstance(event, SaidGo):
            assert event.seat not in said_go
            said_go.add(event.seat)
        elif isinstance(event, CountEnded):
            assert points_of(event.items) == (count < 31)
            count, said_go = 0, set()

    def seats_of(kind):
        return [event.seat for event in events if isinstance(event, kind)]

    left = [(dealer + n) % rules.seats for n in range(1, rules.seats + 1)]
    assert seats_of(Shown) == [*left, dealer]
    assert seats_of(Laid)[:1] in ([], left[:1])
    assert seats_of(ForLast) == (left[:1] if rules is FIVE_CARD and hand.number == 1 else [])
    if rules is FIVE_CARD:
        assert len(seats_of(CountEnded)) <= 1
    elif hand.state.winner is None:
        assert len(seats_of(Laid)) == 4 * rules.seats
