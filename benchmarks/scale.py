"""Pages and the sweeper on PostgreSQL, with 10,000 stored games and then with 100,000.

The games are rows like those of finished rated games, without their logs, spread over a year and
over one player for every 20 games. The visitor has 200 games and a few going. Last, 100,000 slow
games join them, each waiting for a player who is owed a reminder.
"""

import random
import time
from datetime import timedelta

from django.db import connection
from django.test import Client
from django.utils import timezone

from benchmarks.figures import percentile, report
from benchmarks.sites import production_database

SIZES = (10_000, 100_000)
SLOW_GAMES = 100_000


def store_games(number, also=None):
    from accounts_anon.models import Player
    from games.models import Game, HandRecord, Review, Seat
    from ratings.models import LedgerRow, Rating

    chance, now = random.Random(number), timezone.now()
    players = Player.objects.bulk_create(Player(name=f"P{n}") for n in range(number // 20))
    Rating.objects.bulk_create(
        Rating(each.pk, (value := chance.gauss(1500, 40)), 40, 30, 40, value, 40, 40)
        for each in players
    )
    ends = (now - timedelta(days=chance.uniform(0, 365)) for _ in range(number))
    games = Game.objects.bulk_create(
        (
            Game(
                format="strangers",
                phase="over",
                reason="121",
                winner=0,
                rated=True,
                ended_at=at,
                moved_at=at,
            )
            for at in ends
        ),
        batch_size=2000,
    )
    seats, rows = [], []
    for n, game in enumerate(games):
        pair = [also, chance.choice(players)] if also and n < 200 else chance.sample(players, 2)
        for index, player in enumerate(pair):
            seats.append(Seat(game=game, index=index, player=player, score=121 - 9 * index))
            result = {"won": not index, "may_gain": True, "change": 4, "after": 1504}
            rows.append(
                LedgerRow(game_id=game.id, player=player, opponent=pair[1 - index], **result)
            )
    Seat.objects.bulk_create(seats, batch_size=5000)
    LedgerRow.objects.bulk_create(rows, batch_size=5000)
    Review.objects.bulk_create((Review(game=game, due_at=None) for game in games), batch_size=5000)
    with connection.cursor() as cursor:
        cursor.execute(
            f"""INSERT INTO {HandRecord._meta.db_table}
                    (player_id, game_id, number, on_record, pegged, hand, self_count, discard_cost)
                SELECT player_id, game_id, number, true, 3, 8, false, random()
                FROM games_seat, generate_series(1, 9) AS number WHERE id >= %s""",
            [seats[0].pk],
        )
        cursor.execute("VACUUM ANALYZE")
        cursor.execute("CHECKPOINT")


def store_slow_games():
    from accounts_anon.models import Browser, Player
    from games.models import Game, Room, Seat
    from push.models import Message, Subscription

    chance, now = random.Random(0), timezone.now()
    players = Player.objects.bulk_create(Player(name=f"S{n}") for n in range(SLOW_GAMES // 5))
    browsers = Browser.objects.bulk_create(Browser(str(each.pk), each.pk) for each in players)
    subscriptions = Subscription.objects.bulk_create(
        Subscription(browser=each, endpoint=each.pk) for each in browsers
    )
    games, seats, reminders = [], [], []
    for room in Room.objects.bulk_create((Room() for _ in range(SLOW_GAMES)), batch_size=5000):
        at = now - timedelta(days=chance.uniform(0, 2))
        game = Game(format="slow", room=room, phase="play", due_at=at + timedelta(days=30))
        games.append(game)
        awaited, other = chance.sample(range(len(players)), 2)
        seats.append(Seat(game=game, index=0, player=players[awaited], turn_since=at))
        seats.append(Seat(game=game, index=1, player=players[other]))
        times = {"due_at": at + timedelta(days=3), "expires_at": at + timedelta(days=6)}
        reminders.append(
            Message(subscription=subscriptions[awaited], topic=game.id, payload={}, **times)
        )
    for model, rows in ((Game, games), (Seat, seats), (Message, reminders)):
        model.objects.bulk_create(rows, batch_size=2000)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
        cursor.execute("CHECKPOINT")


def median_ms(work):
    spans = []
    for _ in range(25):
        start = time.perf_counter()
        work()
        spans.append(1000 * (time.perf_counter() - start))
    return percentile(spans, 0.5)


def main():
    with production_database():
        from django.contrib.auth.models import User

        from games.play import outages
        from games.store import deadlines, reviews
        from hosting import health
        from push import tries
        from tests.support.factories import PlayerFactory
        from tests.support.stored_games import client_of, friends_game, play_until

        health.workers = str  # It waits half a second for their answers, whatever is stored.
        client, staff = client_of(me := PlayerFactory()), Client()
        staff.force_login(User.objects.create_superuser("operator"))
        for _ in range(3):
            friends_game(me)
            play_until(friends_game(me), "over")  # whose logs hold the best hands

        def page(client, path):
            assert client.get(path).status_code == 200

        work = {
            "the lobby": lambda: page(client, "/"),
            "the leaderboard": lambda: page(client, "/leaderboard"),
            "/me": lambda: page(client, "/me"),
            "the dashboard": lambda: page(staff, "/admin/"),
            "a round of the sweeper": lambda: (
                outages.renew([]),
                deadlines.claim_due(),
                deadlines.next_due(),
                reviews.claim(),
                tries.due(),
            ),
        }
        figures = {name: [] for name in work}
        for store_more in (
            lambda: store_games(SIZES[0], also=me),
            lambda: store_games(SIZES[1] - SIZES[0]),
            store_slow_games,
        ):
            store_more()
            for name, each in work.items():
                figures[name].append(f"{median_ms(each):.1f}")
        report("games stored", f"{SIZES[0]:,} / {SIZES[1]:,} / and {SLOW_GAMES:,} slow")
        for name, each in figures.items():
            report(name, f"{' / '.join(each)} ms")


if __name__ == "__main__":
    main()
