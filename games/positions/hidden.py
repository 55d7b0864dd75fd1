"""Dealing the cards that a position doesn't show."""

from collections import Counter

import numpy as np

from games.bots.expert import choices
from games.bots.expert.sampling.learned import learned
from games.bots.rank_sets import SETS, THROWS, Array, unseen_grid, ways
from games.engine.cards import PACK, Card, Cards, without
from games.engine.deal import shuffle
from games.engine.draws import sha256
from games.engine.state import State
from games.positions.position import Position

MIX = "position"


def dealt(position: Position, seed: str) -> State:
    """For two players. Once they have thrown, the other's cards are as their play makes likely."""
    pack = tuple(card for card in shuffle(seed, MIX, 1) if card in position.unseen)
    if not position.thrown:
        return position.with_hidden(pack)
    held = _likely_holding(position, pack, seed)
    thrown = _likely_throw(position, without(pack, held), seed)
    return position.with_hidden((*held, *thrown, *without(pack, (*held, *thrown))))


def _likely_holding(position: Position, pack: Cards, seed: str) -> Cards:
    believed = choices.belief_in(seen := position.seen)
    world = _drawn(believed.chance, f"{seed}:held")
    ranks, flush = SETS[believed.held[world]], believed.flush[world]
    if _drawn(np.array([1 - flush, flush]), f"{seed}:flush"):
        for suit in dict.fromkeys(card.suit for card in seen.laid_by("them") or pack):
            if {*(suited := tuple(Card(rank, suit) for rank in ranks))} <= {*pack}:
                return suited
    return _first_of(ranks, pack)


def _likely_throw(position: Position, pack: Cards, seed: str) -> Cards:
    left = unseen_grid(without(PACK, pack)).sum(axis=1)
    habit = learned(position.rules).habits.throws[int(not position.dealer), THROWS]
    return _first_of(SETS[THROWS[_drawn(habit * ways(THROWS, left), f"{seed}:thrown")]], pack)


def _first_of(ranks: tuple[int, ...], pack: Cards) -> Cards:
    return tuple(
        card
        for rank, many in Counter(ranks).items()
        for card in [card for card in pack if card.rank == rank][:many]
    )


def _drawn(weights: Array, source: str) -> int:
    running = np.cumsum(weights)
    share = int(sha256(source)[:12], 16) / 16**12
    return int(np.searchsorted(running, share * running[-1], side="right"))
