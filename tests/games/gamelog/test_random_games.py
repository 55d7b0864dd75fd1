"""Thousands of seeded games of random legal moves, with every invariant checked at every entry."""

import random

import pytest

from games.engine.cards import PACK, total_value
from games.engine.draws import sha256
from games.engine.events import CountEnded, Laid, Pegged, SaidGo, Shown
from games.engine.items import points_of
from games.gamelog.acts import extend, rebuild
from games.gamelog.state import Phase
from games.gamelog.view import table_view
from tests.hands import NEW_GAME, opening, random_entry

BATCHES, GAMES_A_BATCH = 8, 250
# The dealer always pegs at least one, and a hand is at most 2 discards, 8 cards, 4 gos, 2 readies.
MOST_ENTRIES = 2 * 121 * 16


@pytest.mark.parametrize("batch", range(BATCHES))
def test_random_games_hold_every_invariant(batch):
    for number in range(GAMES_A_BATCH):
        play_checking(f"{batch}-{number}")


def play_checking(seed):
    chance = random.Random(seed)
    log = opening(sha256(seed), ["north", "south"])
    state = rebuild(NEW_GAME, log)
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
    assert state.scores[state.result.winner] == 121 > min(state.scores), seed
    assert table_view(state, 0).scores == table_view(state, 1).scores
    assert rebuild(NEW_GAME, log) == state, seed


def check_cards(hand):
    state = hand.state
    laid = [event.card for event in state.events if isinstance(event, Laid)]
    held = [card for cards in state.held for card in cards]
    assert sorted([*hand.deck[:39], state.deal.starter, *state.crib, *held, *laid]) == list(PACK)
    assert total_value(state.sequence) <= 31


def check_points(state):
    scores, owed = [0, 0], None
    for hand in state.hands:
        count, said_go = 0, set()
        for event in hand.state.events:
            if isinstance(event, Pegged):
                assert (event.seat, event.points) == owed
                scores[event.seat] = min(121, scores[event.seat] + event.points)
                assert event.score == scores[event.seat]
                owed = None
                continue
            assert owed is None
            if getattr(event, "items", ()) and getattr(event, "counted", True):
                assert 121 not in scores
                owed = (event.seat, points_of(event.items))
            if isinstance(event, Laid):
                count += event.card.value
                assert event.count == count <= 31
            elif isinstance(event, SaidGo):
                assert event.seat not in said_go
                said_go.add(event.seat)
            elif isinstance(event, CountEnded):
                assert points_of(event.items) == (count < 31)
                count, said_go = 0, set()
        assert sum(isinstance(event, Shown) for event in hand.state.events) == 3
        assert tuple(scores) == hand.state.scores
    assert owed is None
