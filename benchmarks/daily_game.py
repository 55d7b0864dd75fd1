"""The daily game's page, for someone with 20 regulars and a club of 100, among 10,000 attempts."""

import argparse
import random
import statistics
import time

from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext, setup_test_environment
from django.utils import timezone

from benchmarks.figures import report
from benchmarks.sites import embedded_database, production_database

ATTEMPTS = 10_000


def add_a_crowd(challenge, people):
    """Rows alone: the page reads only two players' games."""
    from accounts_anon.models import Player
    from duplicate.models import Attempt
    from games.models import Game

    chance, now = random.Random(30), timezone.now()
    strangers = [Player(name=f"Player {n}") for n in range(ATTEMPTS - len(people))]
    players = [*people, *Player.objects.bulk_create(strangers)]
    games = Game.objects.bulk_create(Game(format="same-cards", rules="short") for _ in players)
    Attempt.objects.bulk_create(
        Attempt(
            challenge=challenge,
            game=game,
            player=player,
            ended_at=now,
            margin=chance.choice([-9, 7]),
            given_away=round(chance.gammavariate(2, 2.5), 1),
        )
        for game, player in zip(games, players, strict=True)
    )


def measure():
    from duplicate import attempts
    from tests.support.clubs import club_of
    from tests.support.same_cards import played_out, resigned, someone
    from tests.support.stored_games import client_of, friends_game

    setup_test_environment()
    challenge = attempts.daily_game(timezone.now().date())
    me, rival, *fellows = (each.player for each in club_of(100))
    regulars = [someone(f"Regular {n}") for n in range(20)]
    for regular in regulars:
        resigned(friends_game(me, regular))
    for player in (me, rival):
        played_out(attempts.begin(challenge, player))
    with transaction.atomic():
        add_a_crowd(challenge, [*fellows, *regulars])

    browser, times = client_of(me), []
    for _ in range(26):
        began = time.perf_counter()
        with CaptureQueriesContext(connection) as queries:
            assert "of 10,002" in browser.get(f"/c/{challenge.id}?with={rival.pk}").text
        times.append(time.perf_counter() - began)
    report("for the first reader, who waits for Expert to play par", f"{times[0]:.1f} s")
    middle = statistics.median(times[1:])
    report("after that: the median of 25", f"{middle * 1000:.0f} ms, in {len(queries)} queries")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--production", action="store_true", help="on PostgreSQL")
    with (production_database if parser.parse_args().production else embedded_database)():
        measure()
