"""A season's dates, what keeps a finished one as it is, and the sums that the database does."""

import random
from collections import Counter, defaultdict
from datetime import date
from importlib import import_module

import pytest
from django.apps import apps

from competitions import ranking
from competitions.clubs import leaving
from competitions.models import Member, Night, Season
from competitions.nights import nights, results
from competitions.nights.sheet import sheet_of
from competitions.ranking import Outcome, Totals
from competitions.seasons import season_table, seasons
from records.deleting import delete_player
from tests.support.clubs import Evening, OpenPage, club_of, past_night
from tests.support.stored_games import client_of

pytestmark = pytest.mark.django_db

JANUARY, MARCH, MAY = (date(2026, month, 6) for month in (1, 3, 5))


@pytest.fixture
def organiser():
    """Of a club whose first season, which B led, is finished."""
    organiser, *_ = club_of(3)
    past_night(organiser.club, JANUARY, [("B", "A", 9), ("C", "Bee", 5)])
    seasons.start_season(organiser.club, "Spring", MARCH)
    past_night(organiser.club, MAY, [("Bea", "A", 9), ("B", "C", 5)])
    return organiser


def tables(club):
    return [
        [(each.place, str(each.player), each.totals) for each in season_table.standings(season)]
        for season in club.seasons.order_by("pk")
    ]


def change(organiser, who, do, **fields):
    address = Member.objects.get(name=who).get_absolute_url()
    return client_of(organiser.player).post(address, {"do": do} | fields, follow=True)


def start(organiser, **fields):
    address = f"/clubs/{organiser.club_id}/settings"
    return client_of(organiser.player).post(address, {"do": "start-season"} | fields, follow=True)


def test_a_new_guest_leaves_this_season_and_no_finished_one(organiser):
    finished, present = tables(organiser.club)
    change(organiser, "B", "save", name="B", is_guest="on")
    assert tables(organiser.club)[0] == finished
    assert "B" not in [name for _, name, _ in tables(organiser.club)[1]]
    change(organiser, "B", "save", name="B")
    assert tables(organiser.club) == [finished, present]


def test_a_guest_who_joins_gains_no_place_in_a_finished_season(organiser):
    change(organiser, "B", "save", name="B", is_guest="on")
    seasons.start_season(organiser.club, "Summer")
    before = tables(organiser.club)
    change(organiser, "B", "save", name="B")
    assert tables(organiser.club) == before


def test_merging_changes_a_finished_season_only_if_asked_to(organiser):
    finished, _ = tables(organiser.club)
    into = Member.objects.get(name="Bea").pk
    assert "Bee stays in the finished seasons" in change(organiser, "Bee", "merge", into=into).text
    assert tables(organiser.club)[0] == finished
    change(organiser, "Bee", "merge", into=into, finished_too="on")
    assert [name for _, name, _ in tables(organiser.club)[0]] == ["B", "C", "Bea", "A"]


def test_going_in_any_way_moves_nobody_in_a_finished_season(organiser):
    def figures():
        return [(place, totals) for place, _, totals in tables(organiser.club)[0]]

    before = figures()
    change(organiser, "Bee", "remove")
    leaving.leave(Member.objects.get(name="C"))
    delete_player(Member.objects.get(name="B").player)
    assert figures() == before


def test_a_night_joins_the_season_of_its_date(organiser):
    club = organiser.club
    spring, first = club.seasons.all()
    days = (date(2019, 1, 1), date(2026, 3, 5), MARCH, date(2030, 1, 1))
    assert [seasons.season_on(club, day) for day in days] == [first, first, spring, spring]
    assert nights.open_night(club, Night(date=JANUARY, where="boards")).season == first
    assert "Until 5 March 2026" in client_of(organiser.player).get(first.get_absolute_url()).text


def test_a_season_takes_over_nights_only_from_a_first_day_that_was_given(organiser):
    start(organiser, name="Tonight", today=MAY)
    assert Season.objects.get(name="Tonight").starts == MAY
    assert Night.objects.get(date=MAY).season.name == "Spring"
    assert "can’t begin before Tonight did" in start(organiser, name="X", starts=MARCH).text
    june = past_night(organiser.club, date(2026, 6, 2), [("A", "B", 1)])
    start(organiser, name="Summer", starts=june.date)
    assert Season.objects.get(name="Summer").nights.get() == june


def test_a_wrong_first_day_is_put_right_and_the_nights_follow(organiser):
    spring, first = organiser.club.seasons.all()
    page = OpenPage(organiser, spring.get_absolute_url())
    page.send("starts", name="Summer", starts="2026-06-01")
    assert first.nights.count() == 2
    assert "has just been changed" in page.send("starts", name="Spring", starts=JANUARY).text
    OpenPage(organiser, spring.get_absolute_url()).send("starts", name="All", starts=JANUARY)
    assert Season.objects.get(name="All").nights.count() == 2


@pytest.mark.parametrize("day", ["0001-01-01", "0026-01-06", "2962-01-06"])
def test_a_slip_in_the_year_starts_no_season_and_no_night(organiser, day):
    assert "Please check it" in start(organiser, name="X", starts=day).text
    page = OpenPage(organiser, f"/clubs/{organiser.club_id}/new-night")
    assert "Please check it" in page.send("where", date=day).text


def test_stored_seasons_are_dated_and_keep_their_nights():
    club = club_of(1)[0].club
    for name, days in (("One", [MARCH]), ("Two", [JANUARY, MAY, date(2062, 1, 1)]), ("Three", [])):
        for day in days:
            past_night(club, day, [("A", name, 5)])
        seasons.start_season(club, name)
        Season.objects.update(starts=None)
    Season.objects.first().delete()
    before = tables(club)
    import_module("competitions.migrations.0002_season_dates").date_the_seasons(apps, None)
    assert [each.starts for each in club.seasons.order_by("pk")] == [None, MAY, date(2026, 5, 7)]
    assert tables(club) == before


def test_two_who_are_level_in_a_season_are_parted_by_their_games_together():
    club = club_of(1)[0].club
    past_night(club, JANUARY, [("Z", "Y", 5), ("Y", "A", 5), ("A", "X", 9), ("A", "Z", 5)])
    assert [row[:2] for row in tables(club)[0]] == [(1, "A"), (2, "Z"), (3, "Y"), (4, "X")]


@pytest.mark.parametrize("seed", range(4))
def test_a_season_is_the_sum_of_its_nights_pages(seed):
    chance, evening = random.Random(seed), Evening(7, rounds=4)
    past_night(evening.club, MARCH, [("A", "B", 40), ("C", None, 10)])
    if seed % 2:
        past_night(evening.club, MAY, totals={"A": Totals(13, 6, -4, None)})
    for step in range(seed * 3):
        if step == 4:
            nights.check_out(evening.night, chance.choice(evening.members))
        pairing = next(each for each in evening.sheet.to_play if len(each.players) == 2)
        spread = chance.randint(1, 50)
        score = results.Score(chance.choice([0, 1, 0, 1, None]), spread, spread > 30)
        results.enter(pairing, evening.organiser, score)

    season, totals, played, games = evening.night.season, defaultdict(Totals), Counter(), []
    for sheet in map(sheet_of, season.nights.all()):
        for entrant, night in sheet.totals.items():
            totals[entrant.member] += night
            played[entrant.member] += 1
        both = [game for game in sheet.outcomes if game.winner and game.loser]
        games += [Outcome(game.winner.member, game.loser.member, game.spread) for game in both]
    expected = {
        s.player: (s.place, s.totals.spread, s.totals.game_points)
        for s in ranking.rank(totals, games)
    }
    for table in (season_table.places(season), season_table.standings(season)):
        assert {
            s.player: (s.place, s.totals.spread, s.totals.game_points) for s in table
        } == expected
    assert {each.player: each.nights for each in table} == played
