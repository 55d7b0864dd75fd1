"""Does a review's luck average nothing, and do its costs rank the levels as their wins do?"""

import random
from collections import defaultdict

from benchmarks.figures import report, with_margin
from games.bots.cores import on_every_core
from games.bots.levels import LEVELS
from games.engine.cards import PACK
from games.engine.rules import STANDARD
from games.engine.state import first_hand, next_hand
from games.review.hands import review_hand
from tests.support.hands import played_by

GAMES = 750  # each level against each, itself included, in turn
PAIRINGS = [(first, second) for first in LEVELS for second in LEVELS]


def reviewed_hands(chance, levels, rules=STANDARD):
    end, reviews = None, []
    while end is None or end.winner is None:
        deck = tuple(chance.sample(PACK, len(PACK)))
        start = (
            next_hand(end, deck) if end else first_hand(rules, deck, chance.randrange(rules.seats))
        )
        moves, end = played_by(start, *levels)
        reviews.append(review_hand(start, moves))
    return reviews


def reviewed_game(number):
    """By seat: the level, its luck in the game, and what it gave away in each hand."""
    levels = PAIRINGS[number % len(PAIRINGS)]
    reviews = reviewed_hands(random.Random(number), levels)
    return [
        (
            level,
            sum(hand.deal_luck[seat] + hand.starter_luck[seat] for hand in reviews),
            [sum(d.verdict.points_lost for d in h.decisions if d.seat == seat) for h in reviews],
        )
        for seat, level in enumerate(levels)
    ]


def main():
    luck, costs = defaultdict(list), defaultdict(list)
    for game in on_every_core(reviewed_game, range(GAMES)):
        for level, lucky, given_away in game:
            luck[level].append(lucky)
            costs[level] += given_away
        luck["both"].append((game[0][1] + game[1][1]) / 2)
    report(f"a player's luck in a game, over {GAMES:,} games", with_margin(luck["both"]))
    for level in LEVELS:
        figures = f"{with_margin(luck[level])}; {with_margin(costs[level])}"
        report(f"{level}: luck in a game; points given away in a hand", figures)


if __name__ == "__main__":
    main()
