"""Which four cards the opponent may have kept, and how likely each is, from what they laid."""

from dataclasses import dataclass
from functools import reduce

import numpy as np

from games.bots.expert.policy import merits
from games.bots.expert.tables import POINT, Tables
from games.bots.observation import Observation
from games.bots.rank_sets import (
    COUNTS,
    KEPT,
    LOWEST,
    OF_SIZE,
    VALUES,
    VARIETY,
    WITH,
    WITHOUT,
    Array,
    ways,
)
from games.engine.cards import SUITS, Card, Cards, total_value
from games.engine.pegging import COUNT_LIMIT

TEMPERATURE = 0.35  # in points
ODD_PLAY = 0.03  # the chance that a card was picked at random, so that no play rules a hand out


@dataclass(frozen=True, slots=True)
class Belief:
    """Each array has an entry for every set of ranks that they may have kept."""

    kept: Array
    held: Array  # what is left of it
    chance: Array
    flush: Array  # the chance that it is a flush, if it is these ranks


def before_the_play(learned: Tables, role: int, unseen: Array, laid: Cards = ()) -> Belief:
    """What the player in `role` kept, judging by cards alone. `unseen` is by rank and suit."""
    held = OF_SIZE[KEPT - len(laid)]
    every = ways(held, unseen.sum(axis=1))
    held, every = held[every > 0], every[every > 0]
    kept = reduce(lambda sets, card: WITH[sets, card.rank], laid, held)

    suits = [suit for suit in range(len(SUITS)) if all(card.suit == suit for card in laid)]
    suited = (COUNTS[held] @ unseen[:, suits] == KEPT - len(laid)).sum(axis=1)
    suited *= VARIETY[kept] == KEPT
    flushes = suited * learned.habits.flushes[role, kept]
    weight = flushes + (every - suited) * learned.habits.keeps[role, kept]
    return Belief(kept, held, weight / weight.sum(), flushes / weight)


def in_the_play(learned: Tables, seen: Observation, unseen: Array) -> Belief:
    prior = before_the_play(learned, int(not seen.dealer), unseen, seen.laid_by("them"))
    chance, held = prior.chance, prior.kept
    my_cards, laid_last = KEPT, None
    for sequence, who, card in _turns(seen):
        if card is None:
            # Nothing that they hold fits. A caller's go that no hand could explain is ignored.
            stuck = LOWEST[held] > COUNT_LIMIT - total_value(sequence)
            chance = chance * stuck if chance[stuck].any() else chance
        elif who == "them":
            alone = bool(sequence) and laid_last == who
            chance = chance * _likelihood(learned, held, card, sequence, alone, my_cards)
            held, laid_last = WITHOUT[held, card.rank], who
        else:
            my_cards, laid_last = my_cards - 1, who
    live = chance > 0
    return Belief(prior.kept[live], held[live], chance[live] / chance.sum(), prior.flush[live])


def tail_of(learned: Tables, sequence: Cards) -> int:
    return reduce(lambda tail, card: int(learned.pegging.tail_after[tail, card.rank]), sequence, 0)


def _turns(seen: Observation) -> list[tuple[Cards, str, Card | None]]:
    """Each card with the count that it joined, and None wherever the opponent could not play.

    Whoever laid last need not say go, so a count that ends is a go of theirs too.
    """
    turns: list[tuple[Cards, str, Card | None]] = []
    sequence: Cards = ()
    for who, card in seen.plays:
        if card and total_value((*sequence, card)) > COUNT_LIMIT:
            turns.append((sequence, "them", None))
            sequence = ()
        if card or who == "them":
            turns.append((sequence, who, card))
        sequence += (card,) if card else ()
    return turns if seen.sequence or not sequence else [*turns, (sequence, "them", None)]


def _likelihood(
    learned: Tables, held: Array, card: Card, sequence: Cards, alone: bool, my_cards: int
) -> Array:
    """For each holding, the chance that it would have laid this card's rank."""
    count = total_value(sequence)
    ranks, merit = merits(
        learned.pegging,
        held,
        tail=np.array(tail_of(learned, sequence)),
        count=np.array(count),
        alone=np.array(alone or not my_cards),
        left=np.array(my_cards),
    )
    legal = (np.arange(len(ranks))[:, None] < VARIETY[held]) & (
        VALUES[ranks] <= COUNT_LIMIT - count
    )
    leaning = legal * np.exp((merit - merit.max(axis=0)) / (POINT * TEMPERATURE))
    chances = (1 - ODD_PLAY) * leaning / leaning.sum(axis=0) + ODD_PLAY * legal / legal.sum(axis=0)
    found: Array = (chances * (ranks == card.rank)).sum(axis=0)
    return found
