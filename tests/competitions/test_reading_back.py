"""Every file that a club downloads gives the same standings, to the command and to an upload."""

import json
import random
from datetime import date

import pytest
from django.core.management import CommandError, call_command

from competitions.models import Member, Night, Pairing, Stage
from competitions.names import alphabetical
from competitions.nights import placings
from competitions.nights.sheet import sheet_of
from competitions.seasons import season_table
from tests.support.clubs import Evening, as_rows, club_of, past_night
from tests.support.stored_games import client_of
from tests.uploads import upload

pytestmark = pytest.mark.django_db

# Some could only have been stored under older rules.
NAMES = [
    "Bye", "'BYE", "\u0412ye 2", "Computer", "Empty seat", "You", "Total", "Player", "Round 1",
    "Al;=6*7;x", "=1+1", "'=1+1", "-Di", "'t Hart", 'Jo "Pegs", Jr', "Łukasz", "山田", "May 5",
    ";=" * 30, "121", "Former member 3", "Sum", "Average",
]  # fmt: skip


def download(member, address):
    return client_of(member.player).get(address).content


def club_like(club):
    """Another, with the same names on its roll."""
    [organiser] = club_of(1)
    for member in club.members.filter(is_organiser=False):
        organiser.club.members.create(name=member.name)
    return organiser


@pytest.fixture
def by_command(tmp_path, capsys):
    def standings(saved):
        (path := tmp_path / "saved.csv").write_bytes(saved)
        call_command("standings", str(path), "--json")
        return json.loads(capsys.readouterr().out)["standings"]

    return standings


@pytest.fixture
def reads_back(by_command):
    def check(organiser, address, standings):
        saved, other = download(organiser, address), club_like(organiser.club)
        assert by_command(saved) == as_rows(standings)
        upload(other, saved)
        night = Night.objects.get(club=other.club)
        assert as_rows(sheet_of(night).standings) == as_rows(standings)
        assert as_rows(season_table.standings(night.season)) == as_rows(standings)
        for file in ("games.csv", "standings.csv"):
            again = download(other, f"{night.get_absolute_url()}/{file}")
            assert by_command(again) == as_rows(standings)
        return night

    return check


def random_night(draw, season, roll, day):
    night = season.nights.create(
        club=season.club,
        date=day,
        where=draw.choice(["here", "boards"]),
        rules=draw.choice(["standard", "short", "five-card"]),
        stage=Stage.OVER,
    )
    there = [night.entrants.create(member=each) for each in draw.sample(roll, draw.randint(2, 7))]
    for number in range(1, draw.randint(2, 5)):
        draw.shuffle(there)
        for board, first in enumerate(there[::2]):
            second = next(iter(there[2 * board + 1 :]), None)
            spread = draw.choice([1, 10, 10, 10, 31, night.form.target])
            Pairing.objects.create(
                night=night, round=number, board=board, first=first, second=second,
                absent=draw.choice([None] * 4 + [0, 1]) if second else None,
                winner=draw.choice([0, 1, 0, 1, None] if board else [0, 1]), spread=spread,
                skunk=spread > 30 and draw.random() < 0.5,  # or else it was given up
                corrected=draw.random() < 0.2, settled=True,
            )  # fmt: skip
    placings.record(sheet_of(night))
    return night


@pytest.mark.parametrize("seed", range(12))
def test_random_nights_and_their_season_read_back(seed, reads_back):
    draw, [organiser] = random.Random(seed), club_of(1)
    club, season = organiser.club, organiser.club.seasons.get()
    names = sorted(draw.sample(NAMES, 8), key=alphabetical)
    roll = [club.members.create(name=name, is_guest=name == names[0]) for name in names]
    for day in (6, 13):
        night = random_night(draw, season, roll, date(2026, 1, day))
        for file in ("games.csv", "standings.csv"):
            reads_back(organiser, f"{night.get_absolute_url()}/{file}", sheet_of(night).standings)
    standings = season_table.standings(season)
    copy = reads_back(organiser, f"{season.get_absolute_url()}/standings.csv", standings)
    assert [
        (each.nights, each.from_good_nights) for each in season_table.standings(copy.season)
    ] == [(each.nights, each.from_good_nights) for each in standings]


@pytest.mark.parametrize("seed", range(3))
def test_a_random_seasons_workbook_reads_back(seed):
    draw, [organiser] = random.Random(seed), club_of(1)
    club, season = organiser.club, organiser.club.seasons.get()
    roll = [club.members.create(name=name) for name in draw.sample(NAMES, 8)]
    nights = [random_night(draw, season, roll, date(2026, 1, day)) for day in (6, 13, 13)]
    saved, other = download(organiser, f"{season.get_absolute_url()}/season.xlsx"), club_like(club)
    upload(other, saved)
    copy = other.club.seasons.get()
    assert as_rows(season_table.standings(copy)) == as_rows(season_table.standings(season))
    for night, again in zip(nights, copy.nights.order_by("pk"), strict=True):
        assert as_rows(sheet_of(again).standings) == as_rows(sheet_of(night).standings)
    assert "would change nothing" in upload(organiser, saved).text


def test_a_place_settled_head_to_head_reads_back(reads_back):
    [organiser] = club_of(1)
    games = [("Zoe", "Bo", 5), ("Bo", "Cy", 5), ("Di", "Zoe", 5)]
    night = past_night(organiser.club, date(2026, 1, 6), games)
    standings = sheet_of(night).standings
    assert [(each.place, str(each.player)) for each in standings[1:3]] == [(2, "Zoe"), (3, "Bo")]
    for row in (night, night.season):
        reads_back(organiser, f"{row.get_absolute_url()}/standings.csv", standings)


@pytest.mark.parametrize("where", ["here", "boards"])
def test_a_night_reads_back_while_it_is_under_way_and_when_it_is_over(where, reads_back):
    evening = Evening(5, where, rounds=2)
    for _ in range(2):
        for file in ("games.csv", "standings.csv"):
            reads_back(evening.organiser, f"{evening.url}/{file}", evening.sheet.standings)
        evening.play_out()


def test_games_with_no_round_read_back_though_each_was_played_twice_alike(reads_back):
    [organiser] = club_of(1)
    night = past_night(organiser.club, date(2026, 1, 6), [("Al", "Bo", 5), ("Cy", "Di", 9)] * 2)
    reads_back(organiser, f"{night.get_absolute_url()}/games.csv", sheet_of(night).standings)


def test_two_old_names_that_look_alike_stay_two(by_command):
    [organiser] = club_of(1)
    night = past_night(organiser.club, date(2026, 1, 6), [("Ann", "Bo", 5)])
    Member.objects.filter(name="Bo").update(name="\N{CYRILLIC CAPITAL LETTER A}nn")
    saved = download(organiser, f"{night.get_absolute_url()}/games.csv")
    assert [each["spread"] for each in by_command(saved)] == [5, -5]


def test_no_part_of_a_downloaded_name_is_a_formula():
    [organiser] = club_of(1)
    night = past_night(organiser.club, date(2026, 1, 6), [("Al;=6*7;x", "Bo", 5)])
    for row, file in ((night, "games"), (night, "standings"), (night.season, "standings")):
        assert b"Al;'=6*7;x" in download(organiser, f"{row.get_absolute_url()}/{file}.csv")


def test_a_players_own_games_are_refused_as_what_they_are(by_command):
    with pytest.raises(CommandError, match="one player’s list of games"):
        by_command(download(club_of(1)[0], "/me/games.csv"))
