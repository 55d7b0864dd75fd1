"""A player's own pages, when they have finished 5,000 games. On SQLite, or with `--production`.

The games are rows without logs, over two years, each with nine reviewed hands for each person. Of
every five, two are against the computer, two against strangers and one against one of 20 friends.
Three more are really played, and hold the best hands; and three are still going.
"""

import argparse
import random
import time
from datetime import timedelta

from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from benchmarks.figures import percentile, report
from benchmarks.sites import embedded_database, production_database

GAMES = 5_000
FORMATS = ("computer", "strangers", "computer", "strangers", "friends")
PAGES = ("/", "/me", "/improve", "/friends")
ROUNDS = 25


@transaction.atomic
def store_games(me):
    from accounts_anon.models import Player
    from games.models import Game, Review, Room, Seat
    from ratings.models import LedgerRow

    chance, now = random.Random(0), timezone.now()
    others = Player.objects.bulk_create(Player(name=f"P{n}") for n in range(500))
    rooms = iter(Room.objects.bulk_create(Room() for _ in range(GAMES // len(FORMATS))))
    games, seats, ledger = [], [], []
    for n in range(GAMES):
        kind, at = FORMATS[n % len(FORMATS)], now - timedelta(days=730 * (1 - n / GAMES))
        game = Game(format=kind, phase="over", reason="121", ended_at=at, moved_at=at)
        game.winner, game.rated = chance.randrange(2), kind != "computer"
        game.public = kind == "strangers"
        game.room = next(rooms) if kind == "friends" else None
        games.append(game)
        pair = [me, chance.choice(others[:20] if game.room else others) if game.rated else None]
        for index, player in enumerate(pair):
            won, level = index == game.winner, "" if player else "medium"
            score = 121 if won else chance.randrange(91, 121)
            seats.append(Seat(game=game, index=index, player=player, level=level, score=score))
            if game.rated:
                result = {"won": won, "may_gain": True, "change": 4 if won else -4, "after": 1504}
                ledger.append(
                    LedgerRow(game_id=game.id, player=player, opponent=pair[1 - index], **result)
                )
    reviews = [Review(game=game, due_at=None) for game in games]
    for model, rows in ((Game, games), (Seat, seats), (LedgerRow, ledger), (Review, reviews)):
        model.objects.bulk_create(rows, batch_size=2000)
    store_hands([seat for seat in seats if seat.player])


def store_hands(seats):
    from games.models import HandRecord

    with connection.cursor() as cursor:
        cursor.execute(
            f"""INSERT INTO {HandRecord._meta.db_table} (player_id, game_id, number, on_record,
                    self_count, pegged, hand, crib, discard_cost, pegging_cost)
                WITH RECURSIVE hands (n) AS (SELECT 1 UNION SELECT n + 1 FROM hands WHERE n < 9)
                SELECT player_id, game_id, n, true, false, (id + n) % 7, (id + 3 * n) % 8,
                    CASE WHEN (id + n) % 2 = 0 THEN (id + n) % 5 END, n / 10.0, n / 20.0
                FROM games_seat, hands WHERE id >= {seats[0].pk} AND player_id IS NOT NULL
                ORDER BY id, n"""
        )


def veterans_client():
    from tests.support.factories import PlayerFactory
    from tests.support.stored_games import client_of, friends_game, play_until

    random.seed(0)
    store_games(me := PlayerFactory())
    for _ in range(3):
        friends_game(me)
        play_until(friends_game(me), "over")
    if connection.vendor == "postgresql":  # as it would by itself, in time
        connection.cursor().execute("VACUUM ANALYZE")
    return client_of(me)


def milliseconds(client, path):
    start = time.perf_counter()
    assert client.get(path).status_code == 200
    return 1000 * (time.perf_counter() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--production", action="store_true", help="on PostgreSQL and Redis")
    with (production_database if parser.parse_args().production else embedded_database)():
        client = veterans_client()
        rounds = [{path: milliseconds(client, path) for path in PAGES} for _ in range(ROUNDS)]
        for path in PAGES:
            with CaptureQueriesContext(connection) as queries:
                client.get(path)
            median = percentile([each[path] for each in rounds], 0.5)
            report(f"{path}, in {len(queries)} queries", f"{median:.0f} ms")


if __name__ == "__main__":
    main()
