"""The chance of winning after each throw, and after each card that could be laid."""

from itertools import combinations

import numpy as np

from games.bots.bulk import show_totals
from games.bots.expert.options import Lay, Throw, best_first
from games.bots.expert.playing import one_of_each_rank, winners_first
from games.bots.expert.sampling import race, reading
from games.bots.expert.sampling.guesses import Guesses, guess
from games.bots.expert.sampling.learned import Learned
from games.bots.expert.sampling.plays import NOBODY, Plays, Spot, choices, in_turn, lay, play_out
from games.bots.expert.worth import share_of
from games.bots.observation import Observation
from games.bots.rank_sets import Array, places, set_of, unseen_grid
from games.engine.cards import JACK, SUITS, without
from games.engine.rules import Rules
from games.engine.turns import HEELS

GUESSES = 1000


def throws(learned: Learned, seen: Observation) -> list[Throw]:
    """Best first."""
    rules, me = seen.rules, reading.own_role(seen)
    thrown = list(combinations(sorted(seen.hand), rules.discards))
    kept = [without(seen.hand, cards) for cards in thrown]
    guessed = guess(learned, seen, [], GUESSES)
    totals = show_totals(np.array([places(cards) for cards in kept]))
    crib = np.array([guessed.crib_with(cards) for cards in thrown])

    start = as_guessed(seen, guessed, opening(rules), [set_of(cards) for cards in kept])
    heels = HEELS * (np.tile(guessed.starter, len(kept)) // len(SUITS) == JACK)
    start.needs[-1] -= heels
    start.winner[start.needs[-1] < 1] = rules.sides - 1
    played = play_out(rules, learned.values, start)
    chances = _chances(learned, seen, guessed, played, totals[guessed.starter].T, crib)

    hands = totals[np.flatnonzero(unseen_grid(seen.hand))].mean(axis=0)
    cribs, pegging = crib.mean(axis=1), _net_pegging(seen, start, played)
    points = hands + share_of(rules, me, rules.seats - 1) * cribs + pegging
    figures = np.column_stack([chances, points, hands, cribs, pegging]).tolist()
    return best_first(Throw(cards, *row) for cards, row in zip(thrown, figures, strict=True))


def lays(learned: Learned, seen: Observation) -> list[Lay]:
    """One for each rank that fits, best first. Their points are the play's alone."""
    assert seen.starter
    rules, cards, (*turns, now) = seen.rules, one_of_each_rank(seen), reading.turns_so_far(seen)
    guessed = guess(learned, seen, turns, GUESSES)
    start = as_guessed(seen, guessed, now.spot, [set_of(seen.hand)] * len(cards))
    laid = lay(rules, start, np.repeat([card.rank for card in cards], GUESSES))
    played = play_out(rules, learned.values, laid)

    mine = show_totals(places((*seen.hand, *seen.laid_by("me")))[None])[guessed.starter].T
    crib = guessed.crib_with(seen.discarded)[None]
    chances = _chances(learned, seen, guessed, played, mine, crib)
    figures = np.column_stack([chances, _net_pegging(seen, start, played), *_risks(seen, laid)])
    rows = zip(cards, figures.tolist(), strict=True)
    return winners_first(seen, best_first(Lay((card,), *row) for card, row in rows))


def opening(rules: Rules) -> Spot:
    none = np.array(0)
    return Spot(none, none, none, none, rules.seats * rules.kept)


def as_guessed(seen: Observation, guessed: Guesses, spot: Spot, holdings: list[int]) -> Plays:
    """Every guess with the first of its own holdings, then every guess with the second, and on."""
    me, held = reading.own_role(seen), np.tile(guessed.held, len(holdings))
    held[me] = np.repeat(holdings, len(guessed.starter))
    hands = held.shape[1]
    needs = seen.rules.target - np.roll(seen.scores, me)
    turn, tail, count, passed = (np.full(hands, each) for each in spot[:-1])
    return Plays(
        Spot(turn, tail, count, passed, spot.left),
        held,
        needs[:, None].repeat(hands, axis=1),
        np.full(hands, NOBODY),
    )


def _chances(
    learned: Learned, seen: Observation, guessed: Guesses, played: Plays, mine: Array, crib: Array
) -> Array:
    """By choice. `mine` and `crib` are by choice, or for all alike, and by guess."""
    me, shape = reading.own_role(seen), (len(played.winner) // GUESSES, GUESSES)
    shows = np.tile(guessed.shows, shape[0])
    shows[me] = np.broadcast_to(mine, shape).ravel()
    cribs = np.broadcast_to(crib, shape).ravel()
    by_side = race.after_the_play(seen.rules, learned.race, played, shows, cribs)
    return _means(by_side[seen.rules.side_of(me)])


def _net_pegging(seen: Observation, start: Plays, played: Plays) -> Array:
    me, pegged = reading.own_role(seen), start.needs - played.needs
    return _means(
        np.array([share_of(seen.rules, me, side) for side in range(len(pegged))]) @ pegged
    )


def _risks(seen: Observation, laid: Plays) -> tuple[Array, Array]:
    """By choice: the most that an opponent who lays next could score, and whether that wins."""
    rules, spot, held = seen.rules, laid.spot, in_turn(laid, laid.held)
    found = choices(rules, spot, held)
    is_a_reply = (spot.count > 0) & ((spot.turn - reading.own_role(seen)) % rules.sides > 0)
    most = (found.points * found.fits).max(axis=0) * is_a_reply
    return _means(most), _means(is_a_reply & (most >= in_turn(laid, laid.needs)))


def _means(figures: Array) -> Array:
    found: Array = figures.reshape(-1, GUESSES).mean(axis=1)
    return found
