"""What a local best response gains against a level, beyond what Expert would, in a form for two.

The responder discards and leads as Expert does. From the rival's first card on, it asks the rival
what it would lay with each hand that it might hold. It drops the hands that would have played
otherwise, and finds its own best cards against the rest. Its gain is its chance of winning then,
less the chance that Expert would have in its seat. Both are averages over those hands, so that few
games are needed. A game's gains add up, but only one of its hands before the end is worked out.
"""

import argparse
import random
from collections import defaultdict
from dataclasses import replace
from functools import partial

import numpy as np

from benchmarks.figures import report, with_margin
from benchmarks.self_play import hands, is_near_the_end
from games.bots.cores import on_every_core
from games.bots.expert import estimates
from games.bots.expert.playing import one_of_each_rank
from games.bots.expert.sampling import reading
from games.bots.expert.sampling.learned import learned
from games.bots.levels import EXPERT, LEVELS
from games.bots.observation import observe
from games.bots.rank_sets import FULL_PACK, SETS, THROWS, ways
from games.bots.seat import bot_move
from games.engine.cards import PACK, without
from games.engine.events import Laid
from games.engine.moves import Play
from games.engine.rules import RULES, STANDARD
from games.engine.seats import with_seat
from games.engine.turns import apply
from games.engine.view import seat_view

LEAST_CHANCE = 1e-4  # rarer hands are left out


def move_by(level, state):
    return bot_move(level, seat_view(state, state.turn), "")


def chances(worlds, me, rival):
    """Summed over `worlds`: the chance with the best cards, and with Expert's."""
    alike = defaultdict(list)
    for state, odds in worlds:
        ranks = tuple(event.card.rank for event in state.events if isinstance(event, Laid))
        alike[ranks, state.turn, len(state.sequence), state.said_go].append((state, odds))
    return sum(chances_in_alike(each, me, rival) for each in alike.values())


def chances_in_alike(worlds, me, rival):
    state = worlds[0][0]
    if not state.to_move:
        return np.full(2, sum(odds * estimates.after_the_count(each)[me] for each, odds in worlds))
    if state.turn != me:
        answered = [(apply(each, move_by(rival, each))[0], odds) for each, odds in worlds]
        return chances(answered, me, rival)
    usual, seen = move_by(EXPERT, state), observe(seat_view(state, me), "")
    moves = {usual, *(Play(me, card) for card in one_of_each_rank(seen))}
    after = {
        m: chances([(apply(each, m)[0], odds) for each, odds in worlds], me, rival) for m in moves
    }
    return np.array([max(best for best, _ in after.values()), after[usual][1]])


def dealt_otherwise(state, me, first, chance):
    """The state before the rival's `first` card, with each hand that it might hold beside that."""
    seen, them = observe(seat_view(apply(state, first)[0], me), ""), 1 - me
    role = int(state.dealer == them)
    prior = reading.before_the_play(seen, role, (first.card,))
    habit = learned(state.rules).habits.throws[role, THROWS] * ways(THROWS, FULL_PACK)
    for held, odds in zip(prior.held, prior.chance, strict=True):
        pack, cards = list(without(PACK, seen.cards_seen)), []
        chance.shuffle(pack)
        for rank in (*SETS[held], *SETS[chance.choices(THROWS, habit)[0]]):
            pack.sort(key=lambda card, rank=rank: card.rank != rank)
            cards.append(pack.pop(0))
        if odds >= LEAST_CHANCE:
            kept, thrown = tuple(sorted((first.card, *cards[:-2]))), tuple(cards[-2:])
            deal = replace(state.deal, hands=with_seat(state.deal.hands, them, kept + thrown))
            held, discards = (
                with_seat(state.held, them, kept),
                with_seat(state.discards, them, thrown),
            )
            yield replace(state, deal=deal, held=held, discards=discards), odds


def gain_in(hand, me, rival, chance):
    state = next((each for each, _ in hand if each.turn == 1 - me), None)
    if state is None:
        return 0
    first = move_by(rival, state)
    worlds = [
        (apply(each, first)[0], odds)
        for each, odds in dealt_otherwise(state, me, first, chance)
        if move_by(rival, each).card.rank == first.card.rank
    ]
    if not worlds:
        return 0
    best, usual = chances(worlds, me, rival) / sum(odds for _, odds in worlds)
    return 100 * (best - usual)


def gains_in_a_game(rules, rival, seed, number):
    """In points of win rate: before the end, and near it."""
    chance, game = random.Random(f"{seed} {number}"), list(hands(rules, f"{seed} {number}"))
    late = [hand for hand in game if is_near_the_end(hand[0][0])]
    early, me = game[: len(game) - len(late)], number % 2
    return (
        len(early) * gain_in(chance.choice(early), me, rival, chance),
        sum(gain_in(hand, me, rival, chance) for hand in late),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    for_two = [name for name, rules in RULES.items() if rules.seats == 2]
    parser.add_argument("--rules", choices=for_two, default=STANDARD.name)
    parser.add_argument("--against", choices=["hard", "expert"], default="expert")
    parser.add_argument("--seed", default="best response")
    asked = parser.parse_args()
    play = partial(gains_in_a_game, RULES[asked.rules], LEVELS[asked.against], asked.seed)
    gains = np.array([*on_every_core(play, range(asked.games))])
    report("points of win rate gained before the end", with_margin(gains[:, 0]))
    report("near the end", with_margin(gains[:, 1]))
    report("in all", with_margin(gains.sum(axis=1)))


if __name__ == "__main__":
    main()
