"""Expert's time for a decision, its memory, and the time that a review takes."""

import time
from collections import defaultdict
from itertools import product

import psutil

from benchmarks.figures import percentile, report

GAMES, IN_EACH_OTHER_FORM = 60, 8


def main():
    process = psutil.Process()
    before = process.memory_info().rss
    from games.bots.arena import play_game
    from games.bots.levels import EXPERT, LEVELS
    from games.engine.draws import sha256
    from games.engine.rules import FIVE_CARD, PARTNERS, THREE_HANDED

    spans = defaultdict(list)

    class Timed:
        def choose(self, seen):
            start = time.perf_counter()
            cards = EXPERT.choose(seen)
            kind = seen.decision if seen.plays or seen.decision == "discard" else "opening lead"
            if not seen.rules.has_standard_deal:
                kind = seen.rules.name
            if len({card.rank for card in seen.hand}) > 1:
                spans[kind].append(1000 * (time.perf_counter() - start))
            return cards

    for game in range(GAMES):
        sides = [("expert", Timed()), ("hard", LEVELS["hard"])]
        play_game(sides[:: (-1) ** game], sha256(f"benchmark:{game}"))
    report("the first decision, which loads the tables", f"{spans['discard'][0]:.0f} ms")
    spans["any decision"] = [span for kind in list(spans.values()) for span in kind]
    for rules, game in product((FIVE_CARD, THREE_HANDED, PARTNERS), range(IN_EACH_OTHER_FORM)):
        play_game([("expert", Timed())] * rules.seats, sha256(f"benchmark:{game}"), rules)
    for kind, found in spans.items():
        figure = f"{percentile(found, 0.5):.1f} / {percentile(found, 0.99):.1f} ms"
        report(f"{kind}: median / 99th percentile of {len(found):,}", figure)
    added = process.memory_info().rss - before
    report("memory added to a bare process, NumPy included", f"{added / 1e6:.0f} MB")
    review_whole_games()


def review_whole_games():
    from benchmarks.sites import embedded_database

    with embedded_database():
        from games.store import reviews
        from tests.support.stored_games import computer_game, play_until, state_of

        spans, hands = [], []
        for _ in range(10):
            game = play_until(computer_game(level="hard"), "over")
            start = time.perf_counter()
            reviews.complete(game.id)
            spans.append(time.perf_counter() - start)
            hands.append(len(state_of(game).hands))
    what = f"reviewing and storing a game of {min(hands)} to {max(hands)} hands: median / longest"
    report(what, f"{percentile(spans, 0.5):.2f} / {max(spans):.2f} s")


if __name__ == "__main__":
    main()
