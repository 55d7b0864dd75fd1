import csv
from pathlib import Path

import pytest

from competitions.clubs import members
from competitions.models import Member, Night
from competitions.seasons import season_table
from tests import data
from tests.support.clubs import Evening, club_of, start_season
from tests.support.stored_games import client_of
from tests.system.test_queries import queries
from tests.uploads import read, upload

pytestmark = pytest.mark.django_db

NIGHT = Path(data.__file__).with_name("night.csv").read_text()
TOTALS = "Player,Game points,Wins,Spread\n"


@pytest.fixture
def organiser():
    return club_of(1)[0]


def download(member, address):
    return client_of(member.player).get(address).content


def season_of(organiser):
    return {
        str(each.player): each for each in season_table.standings(organiser.club.seasons.first())
    }


def test_an_uploaded_night_has_the_files_standings_and_comes_once(organiser):
    assert "1 night stored" in upload(organiser, NIGHT).text
    upload(organiser, NIGHT.replace(",", ";"))
    upload(organiser, NIGHT.replace("100", "101"))
    address = Night.objects.get().get_absolute_url()
    rows = list(csv.reader(download(organiser, f"{address}/standings.csv").decode().splitlines()))
    assert [row[:6] for row in rows[1:]] == [
        list(map(str, row.values())) for row in data.load("night.json")["standings"]
    ]
    assert read(download(organiser, f"{address}/games.csv")).games == read(NIGHT).games


def test_a_refused_file_stores_nothing(organiser):
    too_many = TOTALS + "".join(f"N{n},2,1,5\n" for n in range(101))
    for text, cause in ((NIGHT + "4,New,1,Newer,2", "Row 14"), (too_many, "holds 100 players")):
        assert cause in upload(organiser, text).text
    assert not Night.objects.exists()
    assert Member.objects.count() == 1


def test_a_season_adds_up_its_nights_and_those_of_twelve_or_more_without_guests(organiser):
    members.add_names(organiser.club, ["Guest"], as_guests=True)
    upload(organiser, f"{TOTALS}a,12,6,40\nB,11,5,9\nGuest,20,9,99")
    upload(organiser, "Player,Score,Opponent,Opponent score\nA,121,Guest,80", date="2026-01-13")
    season = season_of(organiser)
    assert list(season) == ["A", "B"]
    assert season["A"].totals.game_points == 15
    assert season["A"].totals.plus is None
    assert season["A"].nights == 2
    assert season["A"].from_good_nights == 12
    assert season["B"].from_good_nights == 0


def test_a_new_season_starts_from_nothing_and_keeps_the_last(organiser):
    upload(organiser, NIGHT)
    last = organiser.club.seasons.get()
    for _ in range(2):
        start_season(organiser.club, "Spring")
    assert organiser.club.seasons.count() == 2
    assert season_of(organiser) == {}
    assert b"Player A" in download(organiser, f"{last.get_absolute_url()}/standings.csv")


def test_a_name_spelled_two_ways_is_merged_unless_both_played_one_night(organiser):
    upload(organiser, f"{TOTALS}A,2,1,5\nB,0,0,-5")
    upload(organiser, f"{TOTALS}Ann,4,2,5", date="2026-01-13")
    for name in ("Ann", "B"):
        fields = {"do": "merge", "into": organiser.pk}
        client_of(organiser.player).post(
            f"/clubs/members/{Member.objects.get(name=name).pk}/change", fields
        )
    assert {name: each.totals.wins for name, each in season_of(organiser).items()} == {
        "A": 3,
        "B": 0,
    }


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-A1", "@SUM(A1)", "\N{FULLWIDTH EQUALS SIGN}A1"])
def test_a_name_never_becomes_a_formula_and_reads_back_the_same(name):
    evening = Evening(2, rounds=1)
    members.change(evening.members[1], name=name)
    evening.play_out()
    season = evening.night.season.get_absolute_url()
    for address in (
        f"{evening.url}/standings.csv",
        f"{evening.url}/games.csv",
        f"{season}/standings.csv",
    ):
        saved = download(evening.organiser, address)
        assert f'"\'{name}"' in saved.decode()
        assert set(read(saved).totals) == {"A", name}


def test_a_clubs_pages_take_as_many_queries_however_much_it_has_played():
    def count(evening):
        get, season = client_of(evening.organiser.player).get, evening.night.season
        pages = (evening.url, f"{evening.url}/games", season.get_absolute_url(), "/")
        return [queries(get, page) for page in pages]

    small, large = Evening(2, "here", rounds=2), Evening(8, "here", rounds=5)
    for evening, days in ((small, [13]), (large, [13, 20, 27])):
        for day in days:
            upload(evening.organiser, NIGHT, f"2026-01-{day}")
    assert count(small) == count(large)
