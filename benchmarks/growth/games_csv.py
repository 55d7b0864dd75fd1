"""A player's own page and downloads, with 500 finished games and with 5,000."""

import argparse
import random
from copy import copy

from benchmarks.figures import quickest, report_growth
from benchmarks.sites import embedded_database, production_database

USUAL = 500
PAGES = ("/me/games.csv", "/me", "/me/receipts.zip")


def played_again(game, times):
    """Copies of one game's rows, since playing thousands would take an hour."""
    from games.models import Game, HandRecord, LogEntry, Review, Seat, new_game_id
    from ratings.models import LedgerRow

    ids = [new_game_id() for _ in range(times)]
    for model in (Game, Seat, HandRecord, Review, LedgerRow, LogEntry):
        column = "id" if model is Game else "game_id"
        for row in model.objects.filter(**{column: game.id}):
            copies = [copy(row) for _ in ids]
            for each, game_id in zip(copies, ids, strict=True):
                each.pk = None
                setattr(each, column, game_id)
            model.objects.bulk_create(copies, batch_size=200)


def main(*, postgresql=False):
    with production_database() if postgresql else embedded_database():
        from django.db import connection

        from games.store import reviews
        from tests.support.factories import PlayerFactory
        from tests.support.stored_games import client_of, friends_game, play_until
        from web import rates

        random.seed("games.csv")
        rates.hit = lambda *_: True
        client = client_of(me := PlayerFactory())
        reviews.complete((game := play_until(friends_game(me), "over")).id)

        def fetch(path):
            response = client.get(path)
            assert response.status_code == 200
            return response

        spans, games = [], 1
        for size in (USUAL, 10 * USUAL):
            played_again(game, size - games)
            games = size
            if postgresql:
                connection.cursor().execute("ANALYZE")  # as autovacuum would have by now
            assert fetch(PAGES[0]).text.count(',"yes"\r\n') == size
            spans.append({path: quickest(lambda path=path: fetch(path), 2) for path in PAGES})
        for path in PAGES:
            report_growth(f"{path} on {connection.display_name}", *(each[path] for each in spans))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgresql", action="store_true")
    main(**vars(parser.parse_args()))
