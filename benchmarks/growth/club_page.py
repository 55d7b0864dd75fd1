"""A club's page and its season's: at the usual size, at ten times it, and at the largest."""

import os
import random
from datetime import date, timedelta

import django
from django.test.utils import setup_databases, setup_test_environment, teardown_databases

from benchmarks.figures import quickest, report, report_growth

ROUNDS = 9


def pages_of(nights, people):
    """The seconds that each takes."""
    from competitions.nights.pairing import round_robin
    from tests.support.clubs import club_of, past_night
    from tests.support.stored_games import client_of

    [organiser], chance = club_of(1), random.Random(nights)
    names = ["A", *(f"Member {number}" for number in range(1, people))]
    for week in range(nights):
        chance.shuffle(names)
        pairs = [pair for pairs in round_robin(range(people), ROUNDS) for pair in pairs]
        games = [
            (*(names[n] for n in chance.sample(two, 2)), chance.randint(1, 45)) for two in pairs
        ]
        past_night(organiser.club, date(2022, 1, 4) + timedelta(weeks=week), games)
    client = client_of(organiser.player)

    def fetch(row):
        assert "Member" in client.get(row.get_absolute_url()).text

    rows = (organiser.club, organiser.club.seasons.get())
    return [quickest(lambda row=row: fetch(row)) for row in rows]


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    setup_test_environment()
    databases = setup_databases(verbosity=0, interactive=False)
    try:
        sizes = [pages_of(*size) for size in ((25, 30), (125, 60), (200, 100))]
    finally:
        teardown_databases(databases, verbosity=0)
    for page, usual, tenfold, largest in zip(("club", "season"), *sizes, strict=True):
        report_growth(f"a {page}'s page, with 25 nights of 30 and 125 of 60", usual, tenfold)
        report(f"a {page}'s page, with 200 nights of 100", f"{1000 * largest:.0f} ms")


if __name__ == "__main__":
    main()
