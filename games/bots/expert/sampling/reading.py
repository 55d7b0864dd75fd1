"""What each other seat may hold, judging by the score, the cards that it has laid and its goes."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from games.bots.bulk import rank_points
from games.bots.expert import belief, board
from games.bots.expert.belief import Belief
from games.bots.expert.endgame_keeps import leaning
from games.bots.expert.sampling.learned import learned
from games.bots.expert.sampling.pegging import Standing, choices
from games.bots.expert.sampling.plays import Spot, between
from games.bots.expert.tables import NEAR, tables
from games.bots.observation import Observation
from games.bots.rank_sets import LOWEST, WITHOUT, Array, unseen_grid
from games.engine.cards import Card, Cards, total_value
from games.engine.items import points_of
from games.engine.pegging import COUNT_LIMIT, peg_items

_FOR_POINTS = 0.1  # the share of players who discard near the end as they do all game
_TEMPERATURE = 0.35  # in points: a card worse by this much is laid about a third as often


class Turn(NamedTuple):
    role: int
    spot: Spot
    card: Card | None  # none if the role could not lay
    points: int


def own_role(seen: Observation) -> int:
    """If it isn't told who deals, the seat on its right does."""
    seats = seen.rules.seats
    dealer = 0 if seen.dealer else seen.dealer_seat or seats - 1
    return (-dealer - 1) % seats


def needs_of(seen: Observation) -> Array:
    """Holes to go, by side."""
    found: Array = seen.rules.target - np.roll(seen.scores, own_role(seen))
    return found


def turns_so_far(seen: Observation) -> list[Turn]:
    """The last is its own, now. Goes are read from the cards, as not every go is said."""
    seats, me = seen.rules.seats, own_role(seen)
    laid = [((me + seat) % seats, card) for seat, card in seen.plays_by_seat if card]
    turns: list[Turn] = []
    sequence: Cards = ()
    last, passed, left = 0, 0, seats * seen.rules.kept

    def add(role: int, card: Card | None = None) -> None:
        tail, count = belief.tail_of(tables(), sequence), total_value(sequence)
        points = points_of(peg_items((*sequence, card))) if card else 0
        turns.append(Turn(role, Spot(*np.array([role, tail, count, passed, left])), card, points))

    for role, card in (*laid, (me, None)):
        has_ended = total_value((*sequence, card)) > COUNT_LIMIT if card else not seen.sequence
        stuck = range(seats) if has_ended else between(seats, last, role)
        for each in stuck if sequence else ():
            add(each)
            passed |= 1 << each
        if has_ended:
            sequence, passed = (), 0
        add(role, card)
        sequence, last, left = (*sequence, *filter(None, [card])), role, left - 1
    return turns


def laid_by(role: int, turns: list[Turn]) -> Cards:
    return tuple(turn.card for turn in turns if turn.card and turn.role == role)


def before_the_play(seen: Observation, role: int, laid: Cards) -> Belief:
    """Judging by what it kept, and not by the order in which it laid them."""
    rules, unseen, needs = seen.rules, unseen_grid(seen.cards_seen), needs_of(seen)
    prior = belief.before_the_play(learned(rules).habits, role, unseen, laid, rules.kept)
    if not rules.has_standard_deal or needs.min() > NEAR:
        return prior
    pones, dealers = (board.TARGET - needs).tolist()
    for_the_win = leaning(role, (pones, dealers))[prior.kept]
    chance = prior.chance * (_FOR_POINTS + (1 - _FOR_POINTS) * for_the_win)
    return replace(prior, chance=chance / chance.sum())


def holding(seen: Observation, role: int, turns: list[Turn]) -> Belief:
    rules, known = seen.rules, learned(seen.rules)
    prior = before_the_play(seen, role, laid_by(role, turns))
    held, chance = prior.kept, prior.chance
    shows = rank_points()[prior.kept, seen.starter.rank if seen.starter else 0]
    for number, (who, spot, card, _) in enumerate(turns):
        if who == role and card:
            needs, side = _needs_before(turns[number:], seen), rules.side_of(role)
            standing = Standing(needs[side], shows, np.delete(needs, side).min())
            found = choices(rules, spot, held)
            merits = found.merits(known, standing, is_near=needs.min() <= NEAR)
            chances = belief.chances_of_laying(merits.astype(float), found.legal, _TEMPERATURE)
            chance = chance * (chances * (found.ranks == card.rank)).sum(axis=0)
            held = WITHOUT[held, card.rank]
        elif who == role:
            # A caller's go that no hand could explain is ignored.
            stuck = LOWEST[held] > COUNT_LIMIT - spot.count
            chance = chance * stuck if chance[stuck].any() else chance
    return replace(prior, chance=chance / chance.sum())


def _needs_before(turns: list[Turn], seen: Observation) -> Array:
    """Before these last turns, give or take a point for a go."""
    needs = needs_of(seen)
    for turn in turns:
        needs[seen.rules.side_of(turn.role)] += turn.points
    return needs
