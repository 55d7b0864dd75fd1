"""The nightly clean-up on PostgreSQL, with idle players to delete."""

import time
from datetime import timedelta

from django.db import connection
from django.utils import timezone

from benchmarks.figures import report_growth
from benchmarks.sites import production_database

USUAL = 6_600


def seconds_to_clear(number):
    from accounts_anon.models import Browser, Player
    from games import housekeeping

    players = Player.objects.bulk_create(Player(name="Idle") for _ in range(number))
    Browser.objects.bulk_create(Browser(token_hash=str(each.pk), player=each) for each in players)
    Player.objects.update(created_at=timezone.now() - timedelta(days=181))
    with connection.cursor() as cursor:  # as PostgreSQL would have, long before they were idle
        cursor.execute("VACUUM ANALYZE")
    start = time.perf_counter()
    housekeeping.clean_up()
    seconds = time.perf_counter() - start
    assert not Player.objects.exists()
    return seconds


def main():
    with production_database():
        what = f"the clean-up of {USUAL:,} idle players, and of {10 * USUAL:,}"
        report_growth(what, seconds_to_clear(USUAL), seconds_to_clear(10 * USUAL))


if __name__ == "__main__":
    main()
