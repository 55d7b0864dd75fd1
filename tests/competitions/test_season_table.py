"""A season's dates, what keeps a finished one as it is, and how it is ranked."""

import random
import re
from collections import Counter, defaultdict
from datetime import date, timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from competitions import ranking
from competitions.clubs import leaving
from competitions.display.season import season_page
from competitions.models import Member, Night, Placing, Season
from competitions.nights import attendance, nights, results
from competitions.nights.sheet import sheet_of
from competitions.ranking import Outcome, Totals
from competitions.seasons import season_table, seasons
from records.deleting import delete_player
from tests.support.clubs import Evening, OpenPage, club_of, past_night, start_season
from tests.support.stored_games import client_of

pytestmark = pytest.mark.django_db

JANUARY, MARCH, MAY = (date(2026, month, 6) for month in (1, 3, 5))


@pytest.fixture
def organiser():
    """Of a club whose first season, which B led, is finished."""
    organiser, *_ = club_of(3)
    past_night(organiser.club, JANUARY, [("B", "A", 9), ("C", "Bee", 5)])
    start_season(organiser.club, "Spring", MARCH)
    past_night(organiser.club, MAY, [("Bea", "A", 9), ("B", "C", 5)])
    return organiser


def tables(club):
    return [
        [(each.place, str(each.player), each.totals) for each in season_table.standings(season)]
        for season in club.seasons.order_by("pk")
    ]


def change(organiser, who, do, **fields):
    address = Member.objects.get(name=who).get_absolute_url() + "/change"
    return client_of(organiser.player).post(address, {"do": do} | fields, follow=True)


def start(organiser, **fields):
    address = f"/clubs/{organiser.club_id}/new-season"
    return client_of(organiser.player).post(address, fields, follow=True)


def test_a_new_guest_leaves_this_season_and_no_finished_one(organiser):
    finished, present = tables(organiser.club)
    change(organiser, "B", "save", name="B", is_guest="on")
    assert tables(organiser.club)[0] == finished
    assert "B" not in [name for _, name, _ in tables(organiser.club)[1]]
    change(organiser, "B", "save", name="B")
    assert tables(organiser.club) == [finished, present]


def test_a_guest_who_joins_gains_no_place_in_a_finished_season(organiser):
    change(organiser, "B", "save", name="B", is_guest="on")
    start_season(organiser.club, "Summer")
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


def change_season(organiser, season, do="save", **fields):
    page = OpenPage(organiser, f"{season.get_absolute_url()}/change")
    return page.send(do, do=do, **fields)


def test_a_new_season_ends_the_last_and_takes_over_its_later_nights(organiser):
    start(organiser, name="Summer", starts=MAY)
    summer, spring, _ = organiser.club.seasons.all()
    assert (spring.ends, spring.is_finished) == (date(2026, 5, 5), True)
    assert summer.nights.get().date == MAY
    answer = start(organiser, name="Easter", starts="2026-04-01", ends="2026-04-30").text
    assert "would overlap Spring" in answer
    assert 'value="Easter"' in answer


def test_a_season_set_up_ahead_leaves_this_one_running(organiser):
    start(organiser, name="Next", starts=timezone.localdate() + timedelta(days=60))
    present = seasons.present(list(organiser.club.seasons.all()))
    assert (present.name, present.is_finished) == ("Spring", False)


def test_a_wrong_first_day_is_put_right_and_the_nights_follow(organiser):
    spring, first = organiser.club.seasons.all()
    page = OpenPage(organiser, f"{spring.get_absolute_url()}/change")
    page.send("starts", name="Summer", starts="2026-06-01")
    assert first.nights.count() == 2
    assert "has just been changed" in page.send("starts", name="Spring", starts=JANUARY).text
    change_season(organiser, spring, name="All", starts=JANUARY)
    assert Season.objects.get(name="All").nights.count() == 2
    answer = change_season(organiser, spring, name="All", starts=MAY, ends=MARCH)
    assert "last day is before the first" in answer.text


def test_a_deleted_seasons_nights_stay_and_join_the_next_to_take_their_dates(organiser):
    _, before = tables(organiser.club)
    change_season(organiser, Season.objects.get(name="Spring"), "delete", sure="on")
    night = Night.objects.get(date=MAY)
    assert night.season is None
    page = client_of(organiser.player).get(organiser.club.get_absolute_url()).text
    assert night.get_absolute_url() in page.partition("Nights in no season")[2]
    start(organiser, name="Again", starts=MARCH)
    assert tables(organiser.club)[1] == before


def test_a_club_with_no_season_still_runs_a_night():
    evening = Evening(2, rounds=1)
    seasons.delete(evening.night.season)
    evening.play_out()
    assert "In no season" in evening.page()
    for row in (evening.club, evening.organiser):
        assert client_of(evening.organiser.player).get(row.get_absolute_url()).status_code == 200


def test_a_finished_season_names_its_champion_and_takes_no_later_night(organiser):
    spring = Season.objects.get(name="Spring")
    night = nights.open_night(organiser.club, Night(date=MAY, where="boards"))
    assert "is still open" in change_season(organiser, spring, "finish").text
    nights.delete(night)
    page = change_season(organiser, spring, "finish", today="2026-06-01").text
    assert re.search(r"Bea</bdi>\s+is the champion", page)
    assert seasons.season_on(organiser.club, date(2026, 6, 2)) is None
    assert "leads" in change_season(organiser, spring, "reopen").text


@pytest.mark.parametrize("where_to", ["out", "first"])
def test_a_night_that_is_moved_or_kept_out_stays_so_when_the_dates_change(organiser, where_to):
    (spring, first), night = organiser.club.seasons.all(), Night.objects.get(date=MAY)
    wanted = first if where_to == "first" else None

    def move(season):
        page = OpenPage(organiser, f"{night.get_absolute_url()}/change")
        page.send("seen", date=MAY, season=season)

    move(first.pk if wanted else "out")
    change_season(organiser, spring, name="Spring", starts="2026-04-01")
    assert Night.objects.get(date=MAY).season == wanted
    assert tables(organiser.club)[1] == []
    move("")
    assert Night.objects.get(date=MAY).season == spring


@pytest.mark.parametrize(
    ("fields", "counted"),
    [
        ({"way": "all"}, [("Steady", 33), ("Keen", 30), ("Star", 16)]),
        ({"way": "twelve"}, [("Keen", 25), ("Star", 16), ("Steady", 0)]),
        ({"way": "best", "best": 1}, [("Star", 16), ("Keen", 13), ("Steady", 11)]),
        ({"way": "best", "best": 2}, [("Keen", 25), ("Steady", 22), ("Star", 16)]),
        ({"way": "all", "by_pegs": "on"}, [("Keen", 3003), ("Steady", 3000), ("Star", 1000)]),
    ],
)
def test_a_season_is_ranked_in_the_way_that_its_organiser_chooses(fields, counted):
    [organiser] = club_of(1)
    points = {"Steady": (11, 11, 11), "Keen": (13, 5, 12), "Star": (16,)}
    for week, day in enumerate((JANUARY, MARCH, MAY)):
        totals = {
            name: Totals(theirs[week], theirs[week] // 2, 0, None, pegs=1000 + (name == "Keen"))
            for name, theirs in points.items()
            if theirs[week:]
        }
        past_night(organiser.club, day, totals=totals)
    change_season(organiser, Season.objects.get(), name="Ours", **fields)
    found = season_table.standings(Season.objects.get())
    assert [(str(each.player), each.counted) for each in found] == counted


def test_nights_of_twelve_cannot_go_by_pegs(organiser):
    answer = start(organiser, name="X", starts=MAY, way="twelve", by_pegs="on")
    assert "not by total pegs" in answer.text


def test_a_night_by_total_pegs_puts_narrow_losses_above_a_lucky_win():
    club = club_of(1)[0].club
    Season.objects.update(by_pegs=True)
    night = past_night(club, MAY, [("A", "B", 1), ("C", "B", 2), ("C", "A", 50)])
    found = [(str(each.player), each.totals.pegs) for each in sheet_of(night).standings]
    assert found == [("C", 242), ("B", 239), ("A", 192)]


def test_a_seasons_page_has_each_week_its_winner_the_average_and_who_has_moved():
    club = club_of(1)[0].club
    past_night(club, JANUARY, [("A", "B", 9), ("C", "B", 5)])
    past_night(club, MARCH, [("B", "A", 40), ("B", "D", 1)])
    shown = season_page(Season.objects.get())
    assert [(str(r.standing.player), r.weeks, r.standing.average, r.moved) for r in shown.rows] == [
        ("B", [5, 0], 2.5, 2),
        ("C", ["", 2], 2, 0),
        ("A", [0, 2], 1, -2),
        ("D", [0, ""], 0, None),
    ]
    assert [[*map(str, winners)] for _, winners in shown.nights] == [["B"], ["A"]]


@pytest.mark.parametrize("day", ["0001-01-01", "0026-01-06", "2962-01-06"])
def test_a_slip_in_the_year_starts_no_season_and_no_night(organiser, day):
    assert "Please check it" in start(organiser, name="X", starts=day).text
    page = OpenPage(organiser, f"/clubs/{organiser.club_id}/new-night")
    assert "Please check it" in page.send("where", date=day).text


def test_stored_seasons_are_dated_and_keep_their_nights():
    club = club_of(1)[0].club
    for name, days in (("One", [MARCH]), ("Two", [JANUARY, MAY, date(2062, 1, 1)]), ("Three", [])):
        season = club.seasons.create(name=name) if name != "One" else club.seasons.get()
        for day in days:
            past_night(club, day, [("A", name, 5)])
            Night.objects.filter(date=day).update(season=season)
    before = tables(club)
    import_module("competitions.migrations.0002_season_dates").date_the_seasons(apps, None)
    import_module("competitions.migrations.0005_fill_in_events").date_the_seasons(apps, None)
    assert [(each.starts, each.ends, each.is_finished) for each in club.seasons.order_by("pk")] == [
        (None, date(2026, 5, 5), True),
        (MAY, MAY, True),
        (date(2026, 5, 7), None, False),
    ]
    start_season(club, "Four")
    assert tables(club)[:3] == before


def test_two_who_are_level_in_a_season_are_parted_by_their_games_together():
    club = club_of(1)[0].club
    past_night(club, JANUARY, [("Z", "Y", 5), ("Y", "A", 5), ("A", "X", 9), ("A", "Z", 5)])
    assert [row[:2] for row in tables(club)[0]] == [(1, "A"), (2, "Z"), (3, "Y"), (4, "X")]


@pytest.mark.parametrize("seed", range(4))
def test_a_season_is_the_sum_of_its_nights_pages_and_so_is_a_stored_one(seed):
    chance, evening = random.Random(seed), Evening(7, rounds=4)
    past_night(evening.club, MARCH, [("A", "B", 40), ("C", None, 10)])
    if seed % 2:
        past_night(evening.club, MAY, totals={"A": Totals(13, 6, -4, None)})
    for step in range(seed * 3):
        if step == 4:
            attendance.check_out(evening.night, chance.choice(evening.members))
        pairing = next(each for each in evening.sheet.to_play if len(each.players) == 2)
        spread = chance.randint(1, 50)
        score = results.Score(chance.choice([0, 1, 0, 1, None]), spread, spread > 30)
        results.enter(pairing, evening.organiser, score)

    season, totals, played, games = evening.night.season, defaultdict(Totals), Counter(), []
    for sheet in map(sheet_of, season.nights.all()):
        for entrant, night in sheet.totals.items():
            totals[entrant.member] = ranking.total([totals[entrant.member], night])
            played[entrant.member] += 1
        both = [game for game in sheet.outcomes if game.winner and game.loser]
        games += [Outcome(game.winner.member, game.loser.member, game.spread) for game in both]
    expected = {
        s.player: (s.place, s.totals.spread, s.totals.game_points)
        for s in ranking.rank(totals, games)
    }
    table = season_table.standings(season)
    assert {s.player: (s.place, s.totals.spread, s.totals.game_points) for s in table} == expected
    assert {each.player: each.nights for each in table} == played

    placings = list(Placing.objects.order_by("pk").values())
    Placing.objects.all().delete()
    import_module("competitions.migrations.0005_fill_in_events").place_everyone(apps, None)
    assert list(Placing.objects.order_by("pk").values()) == placings
