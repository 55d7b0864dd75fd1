"""The chance of winning after each throw, and after each card that could be laid."""

from itertools import combinations

import numpy as np

from games.bots.bulk import show_totals
from games.bots.expert.options import Lay, Throw, best_first
from games.bots.expert.playing import one_of_each_rank, winners_first
from games.bots.expert.sampling import race, reading
from games.bots.expert.sampling.guesses import Guesses, guess
from games.bots.expert.sampling.learned import learned
from games.bots.expert.sampling.pegging import choices, play_out
from games.bots.expert.sampling.plays import Plays, Spot, lay
from games.bots.expert.worth import share_of
from games.bots.observation import Observation
from games.bots.rank_sets import Array, places, set_of, unseen_grid
from games.engine.cards import SUITS, Cards, without

GUESSES = 1000


def throws(seen: Observation) -> list[Throw]:
    """Best first."""
    rules = seen.rules
    thrown = list(combinations(sorted(seen.hand), rules.discards))
    kept = [without(seen.hand, cards) for cards in thrown]
    guessed = guess(seen, [], GUESSES)
    start = as_guessed(seen, guessed, Spot.opening(rules), list(zip(kept, thrown, strict=True)))
    start = start.after_his_heels(np.tile(guessed.starter // len(SUITS), len(thrown)))
    chances, pegging = _outcomes(seen, start, start)

    totals = show_totals(np.array([places(cards) for cards in kept]))
    hands, cribs = totals[np.flatnonzero(unseen_grid(seen.hand))].mean(axis=0), _means(start.crib)
    points = hands + share_of(rules, reading.own_role(seen), rules.seats - 1) * cribs + pegging
    figures = np.column_stack([chances, points, hands, cribs, pegging]).tolist()
    return best_first(Throw(cards, *row) for cards, row in zip(thrown, figures, strict=True))


def lays(seen: Observation) -> list[Lay]:
    """One for each rank that fits, best first. Their points are the play's alone."""
    cards, (*turns, now) = one_of_each_rank(seen), reading.turns_so_far(seen)
    own = [(seen.hand, seen.discarded)] * len(cards)
    start = as_guessed(seen, guess(seen, turns, GUESSES), now.spot, own)
    laid = lay(seen.rules, start, np.repeat([card.rank for card in cards], GUESSES))
    figures = np.column_stack([*_outcomes(seen, start, laid), *_risks(seen, laid)]).tolist()
    ranked = best_first(Lay((card,), *row) for card, row in zip(cards, figures, strict=True))
    return winners_first(seen, ranked)


def as_guessed(
    seen: Observation, guessed: Guesses, spot: Spot, own: list[tuple[Cards, Cards]]
) -> Plays:
    """Every guess with the first of its `own` holdings and throws, then with the next, and on."""
    me, laid = reading.own_role(seen), seen.laid_by("me")
    held, shows = np.tile(guessed.held, len(own)), np.tile(guessed.shows, len(own))
    held[me] = np.repeat([set_of(hand) for hand, _ in own], len(guessed.starter))
    totals = show_totals(np.array([places((*hand, *laid)) for hand, _ in own]))
    shows[me] = totals[guessed.starter].T.ravel()
    crib = np.concatenate([guessed.crib_with(thrown) for _, thrown in own])
    return Plays.at(spot, held, reading.needs_of(seen), shows, crib)


def _outcomes(seen: Observation, start: Plays, now: Plays) -> tuple[Array, Array]:
    """By choice: its chance, and its net points in the play since the `start`."""
    rules, me = seen.rules, reading.own_role(seen)
    played = play_out(rules, learned(rules), now)
    chances = race.after_the_play(rules, learned(rules).race, played)[rules.side_of(me)]
    shares = np.array([share_of(rules, me, side) for side in range(rules.sides)])
    return _means(chances), _means(shares @ (start.needs - played.needs))


def _risks(seen: Observation, laid: Plays) -> tuple[Array, Array]:
    """By choice: the most that an opponent who lays next could score, and whether that wins."""
    rules, spot = seen.rules, laid.spot
    found = choices(rules, spot, laid.in_turn(laid.held))
    is_a_reply = (spot.count > 0) & ((spot.turn - reading.own_role(seen)) % rules.sides > 0)
    most = (found.points * found.fits).max(axis=0) * is_a_reply
    return _means(most), _means(is_a_reply & (most >= laid.in_turn(laid.needs)))


def _means(figures: Array) -> Array:
    found: Array = figures.reshape(-1, GUESSES).mean(axis=1)
    return found
