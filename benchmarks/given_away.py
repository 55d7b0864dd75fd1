"""The points that each level gives away in a hand of each form, which are the grade's scale."""

import random
from functools import partial

from benchmarks.fairness import reviewed_hands
from benchmarks.figures import report, with_margin
from games.bots.cores import on_every_core
from games.engine.rules import RULES

STEPS = ("easy", "gentle", "medium", "hard")  # Expert is the judge, and gives away nothing.
# For Medium and Hard. The weaker two are far apart, and so need only half as many.
GAMES = {"standard": 50, "short": 50, "five-card": 30, "three-handed": 16, "partners": 20}


def costs_in_a_game(rules, level, number):
    """Of each seat in each hand, with every seat played by the one level."""
    reviews = reviewed_hands(random.Random(f"given away {number}"), [level] * rules.seats, rules)
    return [
        sum(each.verdict.points_lost for each in hand.decisions if each.seat == seat)
        for hand in reviews
        for seat in range(rules.seats)
    ]


def main():
    for rules in RULES.values():
        for level in STEPS:
            games = GAMES[rules.name] // (2 if level in STEPS[:2] else 1)
            played = on_every_core(partial(costs_in_a_game, rules, level), range(games))
            costs = [cost for game in played for cost in game]
            report(f"{rules.name}, {level}", f"{with_margin(costs)}, from {len(costs)} hands")


if __name__ == "__main__":
    main()
