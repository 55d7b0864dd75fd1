"""How long /position, playing on, a new drill and a file of receipts take, through their pages."""

import random
import time

from benchmarks.figures import percentile, report
from benchmarks.sites import embedded_database

TIMES = 60


def main():
    with embedded_database():
        from games.engine.rules import STANDARD
        from games.positions.position import Position
        from records.downloads import RECEIPTS_A_FILE
        from tests.games.positions.test_typed import decisions
        from tests.support.factories import PlayerFactory
        from tests.support.stored_games import client_of, friends_game, play_until
        from web import rates

        random.seed("coach")
        rates.hit = lambda *_: True
        client = client_of(me := PlayerFactory())

        def timed(name, path, queries):
            spans = []
            for query in queries:
                start = time.perf_counter()
                assert client.get(path, query, follow=True).status_code == 200
                spans.append(1000 * (time.perf_counter() - start))
            figures = f"median {percentile(spans, 0.5):.0f} ms, most {max(spans):.0f} ms"
            report(name, f"{figures}, of {len(spans)}")

        positions = [Position.of(view).query for view in decisions(STANDARD, hands=20)]
        timed("the first, which starts the child process", "/position", positions[:1])
        timed("a position", "/position", positions)
        timed("playing on", "/position/play", positions)
        for kind in ("discards", "pegging", "endgames", "counting"):
            timed(f"a new drill: {kind}", f"/drills/{kind}", [{}] * TIMES)
        for _ in range(RECEIPTS_A_FILE):
            play_until(friends_game(me), "over")
        timed(f"{RECEIPTS_A_FILE} receipts", "/me/receipts.zip", [{}] * 3)


if __name__ == "__main__":
    main()
