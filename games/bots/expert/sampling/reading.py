"""What each other seat may hold, judging by the cards that it has laid and its goes."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from games.bots.expert import belief
from games.bots.expert.belief import Belief
from games.bots.expert.sampling.learned import Learned
from games.bots.expert.sampling.plays import Spot, between, choices
from games.bots.expert.tables import tables
from games.bots.observation import Observation
from games.bots.rank_sets import LOWEST, VARIETY, WITHOUT, Array
from games.engine.cards import Card, Cards, total_value
from games.engine.pegging import COUNT_LIMIT

_TEMPERATURE = 0.35  # in points: a card worse by this much is laid about a third as often


class Turn(NamedTuple):
    role: int
    spot: Spot
    card: Card | None  # none if the role could not lay


def own_role(seen: Observation) -> int:
    """If it isn't told who deals, the seat on its right does."""
    seats = seen.rules.seats
    dealer = 0 if seen.dealer else seen.dealer_seat or seats - 1
    return (-dealer - 1) % seats


def turns_so_far(seen: Observation) -> list[Turn]:
    """The last is its own, now. Goes are read from the cards, as not every go is said."""
    seats, me = seen.rules.seats, own_role(seen)
    laid = [((me + seat) % seats, card) for seat, card in seen.plays_by_seat if card]
    turns: list[Turn] = []
    sequence: Cards = ()
    last, passed, left = 0, set[int](), seats * seen.rules.kept

    def add(role: int, card: Card | None = None) -> None:
        tail, count = belief.tail_of(tables(), sequence), total_value(sequence)
        bits = sum(1 << each for each in passed)
        spot = Spot(np.array(role), np.array(tail), np.array(count), np.array(bits), left)
        turns.append(Turn(role, spot, card))

    for role, card in (*laid, (me, None)):
        has_ended = total_value((*sequence, card)) > COUNT_LIMIT if card else not seen.sequence
        stuck = range(seats) if has_ended else between(seats, last, role)
        for each in stuck if sequence else ():
            add(each)
            passed.add(each)
        if has_ended:
            sequence, passed = (), set()
        add(role, card)
        sequence, last, left = (*sequence, *filter(None, [card])), role, left - 1
    return turns


def laid_by(role: int, turns: list[Turn]) -> Cards:
    return tuple(turn.card for turn in turns if turn.card and turn.role == role)


def holding(
    learned: Learned, seen: Observation, role: int, turns: list[Turn], unseen: Array
) -> Belief:
    laid = laid_by(role, turns)
    prior = belief.before_the_play(learned.habits, role, unseen, laid, seen.rules.kept)
    held, chance = prior.kept, prior.chance
    for _, spot, card in (turn for turn in turns if turn.role == role):
        if card is None:
            # A caller's go that no hand could explain is ignored.
            stuck = LOWEST[held] > COUNT_LIMIT - spot.count
            chance = chance * stuck if chance[stuck].any() else chance
        else:
            found = choices(seen.rules, spot, held)
            legal = found.fits & (np.arange(len(found.ranks))[:, None] < VARIETY[held])
            chances = belief.chances_of_laying(found.merits(learned.values), legal, _TEMPERATURE)
            chance = chance * (chances * (found.ranks == card.rank)).sum(axis=0)
            held = WITHOUT[held, card.rank]
    return replace(prior, chance=chance / chance.sum())
