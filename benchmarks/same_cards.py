"""How many games it takes to put four levels in order, by points given away and by wins."""

import argparse
from itertools import count, pairwise

import numpy as np

from benchmarks.figures import report
from duplicate.cards import PLAYER, SameCards
from games.bots import ladder
from games.bots.cores import on_every_core
from games.bots.levels import LEVELS
from games.bots.observation import observe
from games.engine.draws import sha256
from games.engine.rules import STANDARD
from games.gamelog.entries import move_in
from games.review.hands import each_choice, each_state
from games.review.verdicts import judge

BEST_FIRST = ("expert", "hard", "medium", "gentle")
TRIALS, OFTEN_ENOUGH = 20_000, 0.9


def given_away(game):
    total = 0.0
    for hand in game.hands:
        moves = [move_in(entry) for entry in hand.moves]
        for _, view, chosen in each_choice(each_state(hand.as_dealt, moves), moves):
            if view.seat == PLAYER and (verdict := judge(observe(view, random=""), chosen)):
                total += verdict.points_lost
    return round(total, 1)


def one_set_of_cards(number):
    cards = SameCards(STANDARD, LEVELS["hard"].signature, sha256(f"same cards {number}"), "seed")
    return [given_away(cards.after(cards.played_by(LEVELS[name]))) for name in BEST_FIRST]


def chance_against_hard(name):
    """From the ladder, whose thousands of games fix it far better than these few could."""
    return 0.5 if name == "hard" else ladder.wins(LEVELS[name].label, "Hard") / 100


def games_needed(scores_after):
    """`scores_after` gives each trial's figures for the four, of which the highest is best."""
    for games in count(1):
        in_order = np.all([one > other for one, other in pairwise(scores_after(games).T)], axis=0)
        if in_order.mean() >= OFTEN_ENOUGH:
            return games, in_order.mean()
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sets", type=int, default=120, help="of cards, each played by all four")
    costs = np.array(list(on_every_core(one_set_of_cards, range(parser.parse_args().sets))))
    chances, chance = list(map(chance_against_hard, BEST_FIRST)), np.random.default_rng(30)
    for name, theirs, wins in zip(BEST_FIRST, costs.T, chances, strict=True):
        margin = 1.96 * theirs.std() / len(theirs) ** 0.5
        report(name, f"gives away {theirs.mean():.1f} ± {margin:.1f} a game; wins {wins:.1%}")
    rankings = {
        "points given away, on the same cards": lambda games: (
            -chance.choice(costs, (TRIALS, games)).sum(axis=1)
        ),
        "wins, on different cards": lambda games: chance.binomial(games, chances, (TRIALS, 4)),
    }
    for ranking, scores_after in rankings.items():
        games, share = games_needed(scores_after)
        report(f"games needed, by {ranking}", f"{games}, which order them {share:.1%} of the time")


if __name__ == "__main__":
    main()
