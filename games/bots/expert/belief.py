"""Which four cards the opponent may have kept, and how likely each is, from what they laid."""

from dataclasses import dataclass, field
from functools import reduce

import numpy as np

from games.bots.bulk import rank_points
from games.bots.expert.endgame_keeps import is_near_the_end, leaning
from games.bots.expert.policy import merits
from games.bots.expert.sampling.pegging import Standing
from games.bots.expert.styles import OF_VERSION_2, Opponents, Style
from games.bots.expert.tables import POINT, Habits, Tables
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
from games.engine.cards import JACK, SUITS, Card, Cards, total_value
from games.engine.items import points_of
from games.engine.pegging import COUNT_LIMIT, peg_items
from games.engine.turns import HEELS

ODD_PLAY = 0.03  # the chance that a card was picked at random, so that no play rules a hand out

_Turn = tuple[Cards, str, Card | None]


@dataclass(frozen=True, slots=True)
class Belief:
    """Each array has an entry for every world: ranks that they may have kept, and their style."""

    kept: Array
    held: Array  # what is left of it
    chance: Array
    flush: Array  # the chance that it is a flush, if it is these ranks
    style: Array = field(default_factory=lambda: np.array(0))  # its place in `Opponents.styles`


def before_the_play(
    habits: Habits, role: int, unseen: Array, laid: Cards = (), size: int = KEPT
) -> Belief:
    """What the player in `role` kept, judging by cards alone. `unseen` is by rank and suit."""
    held = OF_SIZE[size - len(laid)]
    every = ways(held, unseen.sum(axis=1))
    held, every = held[every > 0], every[every > 0]
    kept = reduce(lambda sets, card: WITH[sets, card.rank], laid, held)

    suits = [suit for suit in range(len(SUITS)) if all(card.suit == suit for card in laid)]
    suited = (COUNTS[held] @ unseen[:, suits] == size - len(laid)).sum(axis=1)
    suited *= VARIETY[kept] == size
    flushes = suited * habits.flushes[role, kept]
    weight = flushes + (every - suited) * habits.keeps[role, kept]
    return Belief(kept, held, weight / weight.sum(), flushes / weight)


def in_the_play(
    learned: Tables, seen: Observation, unseen: Array, opponents: Opponents = OF_VERSION_2
) -> Belief:
    role = int(not seen.dealer)
    prior = before_the_play(learned.habits, role, unseen, seen.laid_by("them"))
    chance = np.outer([style.share for style in opponents.styles], prior.chance)
    turns = _turns(seen)
    if (share := opponents.discard_to_win) and is_near_the_end(dealt := _at_the_deal(turns, seen)):
        chance *= 1 - share + share * leaning(role, dealt)[prior.kept]
    held, my_cards, laid_last = prior.kept, KEPT, None
    for number, (sequence, who, card) in enumerate(turns):
        if card is None:
            # Nothing that they hold fits. A caller's go that no hand could explain is ignored.
            stuck = LOWEST[held] > COUNT_LIMIT - total_value(sequence)
            chance = chance * stuck if chance[:, stuck].any() else chance
        elif who == "them":
            alone = bool(sequence) and laid_last == who
            standing = _standing_before(turns[number:], seen, prior.kept)
            chance = chance * [
                _likelihood(learned, held, card, sequence, alone, my_cards, style, standing, role)
                for style in opponents.styles
            ]
            held, laid_last = WITHOUT[held, card.rank], who
        else:
            my_cards, laid_last = my_cards - 1, who
    if opponents.least_chance:
        chance = _sampled(chance / chance.sum(), opponents.least_chance)
    style, hand = live = np.nonzero(chance)
    return Belief(
        prior.kept[hand], held[hand], chance[live] / chance.sum(), prior.flush[hand], style
    )


def their_shows(seen: Observation, kept: Array) -> Array:
    """What each hand of theirs will count, but for a flush or his nob."""
    return rank_points()[kept, seen.starter.rank] if seen.starter else np.zeros_like(kept)


def tail_of(learned: Tables, sequence: Cards) -> int:
    return reduce(lambda tail, card: int(learned.pegging.tail_after[tail, card.rank]), sequence, 0)


def chances_of_laying(merit: Array, legal: Array, temperature: float) -> Array:
    """By choice and holding, as `merit` and `legal` are."""
    appeal = legal * np.exp((merit - merit.max(axis=0)) / (POINT * temperature))
    found: Array = (1 - ODD_PLAY) * appeal / appeal.sum(axis=0) + ODD_PLAY * legal / legal.sum(
        axis=0
    )
    return found


def _sampled(chance: Array, least: float) -> Array:
    """Those under `least` are pooled in order, and one stands for each run that adds up to it."""
    is_small = chance < least
    runs = np.round(np.cumsum(chance * is_small) / least)
    stands = np.diff(runs, prepend=0).reshape(chance.shape)
    return np.where(is_small, stands * least, chance)


def _scores_before(turns: list[_Turn], seen: Observation) -> tuple[int, int]:
    """Mine and theirs before these last turns, give or take a point for a go."""
    scores = dict(zip(("me", "them"), seen.scores, strict=True))
    for sequence, who, card in turns:
        scores[who] -= points_of(peg_items((*sequence, card))) if card else 0
    return scores["me"], scores["them"]


def _at_the_deal(turns: list[_Turn], seen: Observation) -> tuple[int, int]:
    """The non-dealer's score and the dealer's."""
    scores = _scores_before(turns, seen)
    heels = HEELS if seen.starter and seen.starter.rank == JACK else 0
    return max(scores[seen.dealer], 0), max(scores[not seen.dealer] - heels, 0)


def _standing_before(turns: list[_Turn], seen: Observation, kept: Array) -> Standing:
    mine, theirs = seen.rules.target - np.array(_scores_before(turns, seen))
    return Standing(theirs, their_shows(seen, kept), mine)


def _turns(seen: Observation) -> list[_Turn]:
    """Each card with the count that it joined, and None wherever the opponent could not play.

    Whoever laid last need not say go, so a count that ends is a go of theirs too.
    """
    turns: list[_Turn] = []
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
    learned: Tables,
    held: Array,
    card: Card,
    sequence: Cards,
    alone: bool,
    my_cards: int,
    style: Style,
    standing: Standing,
    role: int,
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
        style=style,
        standing=standing,
        role=role,
    )
    legal = (np.arange(len(ranks))[:, None] < VARIETY[held]) & (
        VALUES[ranks] <= COUNT_LIMIT - count
    )
    chances = chances_of_laying(merit, legal, style.temperature)
    found: Array = (chances * (ranks == card.rank)).sum(axis=0)
    return found
