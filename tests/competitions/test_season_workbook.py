"""A season's workbook goes into a new club and gives the same tables."""

import io
import json
import zipfile
from datetime import date

import pytest
from django.core.management import call_command

from competitions.honours import honours_of
from competitions.models import Entrant, Member, Night
from competitions.nights import attendance, nights, placings
from competitions.nights.sheet import sheet_of
from competitions.ranking import Totals, figures_of
from competitions.seasons import season_table
from tests.support.clubs import Evening, as_rows, club_of, past_night
from tests.support.stored_games import client_of
from tests.uploads import Preview, upload

pytestmark = pytest.mark.django_db


def download(member, row, file):
    return client_of(member.player).get(f"{row.get_absolute_url()}/{file}").content


def of_a_night(night):
    sheet = sheet_of(night)
    standings = [(e.place, str(e.player), figures_of(e.totals)) for e in sheet.standings]
    honours = [(each.kind, each.member.name) for each in honours_of(night.entrants.all())]
    people = {(each.member.name, each.as_a_guest) for each in sheet.everyone}
    return night.date, night.rules, night.is_a_knockout, standings, honours, people


def tables(club):
    season = club.seasons.get()
    standings = season_table.standings(season)
    return (
        [(e.place, str(e.player), e.counted, e.nights, figures_of(e.totals)) for e in standings],
        [(night.title, *of_a_night(night)) for night in season.nights.all()],
    )


def an_eventful_season():
    evening = Evening(5, rounds=2, best_of=1, title="=Opening night")
    evening.play_out()
    evening.run("playoffs")
    evening.play_out()
    club, organiser = evening.club, evening.organiser
    events = (
        {"title": "Doubles", "rules": "partners", "rounds": 2},
        {"title": "The Cup", "rounds": 0, "best_of": 1, "consolation": True},
    )
    for choices in events:
        event = Night(date=date(2026, 1, 13), where="boards", **choices)
        evening.night = nights.open_night(club, event)
        for member in evening.members[:4]:
            attendance.check_in(evening.night, member)
        if event.form.partners:
            attendance.pair_by_lot(evening.night)
        nights.start(evening.night)
        evening.play_out()
    short = past_night(club, date(2026, 1, 20), [("=1+1", "Al & Bo", 35), ("=1+1", "Total", 5)])
    Night.objects.filter(pk=short.pk).update(rules="short")
    placings.record(sheet_of(Night.objects.get(pk=short.pk)))
    totals = {
        "A": Totals(13, 6, None, None, None, None, None),
        "#N/A": Totals(4, 2, -9, None, 9, 1),
    }
    past_night(club, date(2026, 1, 27), totals=totals)
    Entrant.objects.filter(member__name__in=["A", "B", "C"]).update(big_hands=[28, 24, 24])
    Member.objects.filter(name__in=["C", "Total"]).update(is_guest=True)
    return organiser


@pytest.mark.parametrize(("counts", "by_pegs"), [("best:2", False), ("all", True)])
def test_a_season_comes_back_the_same(counts, by_pegs, tmp_path, capsys):
    organiser = an_eventful_season()
    organiser.club.seasons.update(counts=counts, by_pegs=by_pegs)
    season, [other] = organiser.club.seasons.get(), club_of(1)
    saved = download(organiser, season, "season.xlsx")
    upload(other, saved)
    assert tables(other.club) == tables(organiser.club)
    kinds = {each.kind for each in honours_of(Entrant.objects.filter(night__club=other.club))}
    assert kinds >= {"Playoff champion", "Won the consolation", "Grand slam", "A hand of 28"}
    for night in other.club.nights.all():
        assert client_of(other.player).get(night.get_absolute_url()).status_code == 200
    assert "would change nothing" in Preview(organiser, saved).text
    with zipfile.ZipFile(io.BytesIO(saved)) as parts:
        assert not any(b"<f>" in parts.read(each) for each in parts.namelist())
    if not by_pegs:
        (path := tmp_path / "season").write_bytes(saved)
        call_command("standings", str(path), "--json")
        standings = season_table.standings(season)
        assert json.loads(capsys.readouterr().out)["standings"] == [
            row | {"counted": each.counted}
            for row, each in zip(as_rows(standings), standings, strict=True)
        ]


def test_the_csv_downloads_have_the_honours_and_a_nights_read_back():
    organiser = an_eventful_season()
    season, [other] = organiser.club.seasons.get(), club_of(1)
    for night in season.nights.all():
        other.club.nights.all().delete()
        upload(other, download(organiser, night, "standings.csv"), night.date)
        assert of_a_night(other.club.nights.get()) == of_a_night(night)
        games = download(organiser, night, "games.csv")
        assert "would change nothing" in Preview(organiser, games, night.date).text
    organiser.club.seasons.update(is_finished=True)
    header, leader, *_ = download(organiser, season, "standings.csv").decode().splitlines()
    assert header.endswith('"Counted","Total pegs","Skunks for","Skunks against","Honours"')
    assert "Season champion" in leader
