"""Is each level, graded from its own games, given its own grade or that of a level as strong?"""

import random
from collections import Counter

from benchmarks.fairness import reviewed_hands
from benchmarks.figures import report
from games.bots.cores import on_every_core
from games.bots.levels import LEVELS
from records.grade import HandCost, grade

GAMES_GRADED, TRIALS = 30, 10
AS_STRONG = {"standard": "medium"}
NAMES = list(LEVELS)
# Each level meets the next round the ladder, so a game serves two. The ladder's figures came from
# other deals.
GAMES = GAMES_GRADED * TRIALS * len(NAMES) // 2


def judged_game(number):
    levels = NAMES[number % len(NAMES)], NAMES[(number + 1) % len(NAMES)]
    reviews = reviewed_hands(random.Random(f"grades {number}"), levels)

    def lost(hand, seat, *, in_the_discard):
        made = (each for each in hand.decisions if each.seat == seat)
        return sum(each.verdict.points_lost for each in made if each.is_discard == in_the_discard)

    return {
        level: [
            HandCost(lost(hand, seat, in_the_discard=True), lost(hand, seat, in_the_discard=False))
            for hand in reviews
        ]
        for seat, level in enumerate(levels)
    }


def main():
    games = list(on_every_core(judged_game, range(GAMES)))
    for name in NAMES:
        own = [game[name] for game in games if name in game]
        sets = (own[start : start + GAMES_GRADED] for start in range(0, len(own), GAMES_GRADED))
        grades = Counter(grade([h for game in each for h in game]).level.name for each in sets)
        right = grades[AS_STRONG.get(name, name)]
        report(f"{name}, from {GAMES_GRADED} games", f"{right} of {TRIALS} right: {dict(grades)}")


if __name__ == "__main__":
    main()
