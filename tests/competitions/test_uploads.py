from datetime import date, timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from limits import RateLimitItemPerDay

from competitions import limits
from competitions.clubs import members
from competitions.files.spreadsheet import LARGEST
from competitions.models import Member, Night
from tests.support.clubs import club_of, start_season
from tests.uploads import Preview, upload
from web.limits import LARGEST_BODY

pytestmark = pytest.mark.django_db

HEADER = "Player,Score,Opponent,Opponent score\n"
GAME = f"{HEADER}Ann,121,Ben,100"


@pytest.fixture
def organiser():
    return club_of(1)[0]


def roll(organiser):
    return [each.name for each in members.roll(organiser.club, removed_too=True)]


def test_names_season_and_standings_are_shown_before_anything_is_stored(organiser):
    members.add_names(organiser.club, ["José Ruiz", "Ann Lee", "Margaret"])
    page = Preview(organiser, f"{HEADER}Jose Ruiz,121,margaret,80\nAnn L.,121,Zed,99")
    assert "<bdi>Jose Ruiz</bdi>, who may be <b><bdi>José Ruiz" in page.text
    assert "<bdi>Ann L.</bdi>, who may be <b><bdi>Ann Lee" in page.text
    assert "<li><bdi>Zed</bdi></li>" in page.text
    assert "Known to the club: <bdi>Margaret" in page.text
    assert str(organiser.club.seasons.get()) in page.text
    assert "+41" in page.text
    assert "was read as" not in page.text
    assert (Night.objects.count(), Member.objects.count()) == (0, 4)
    page.confirm()
    assert (Night.objects.count(), Member.objects.count()) == (1, 7)


def test_the_encoding_and_the_form_are_changed_without_choosing_the_file_again(organiser):
    page = Preview(organiser, f"{HEADER}Łukasz,61,Dvořák,30".encode("cp1250"))
    assert "choose Game to 61" in page.text
    assert "read as Western European (Windows-1252)" in page.send(rules="short").text
    assert "Łukasz" in page.send(encoding="cp1250").text
    page.confirm()
    assert roll(organiser) == ["A", "Dvořák", "Łukasz"]
    night = Night.objects.get()
    assert (night.rules, night.pairings.get().skunk) == ("short", True)


def test_confirming_twice_stores_one_night(organiser):
    page = Preview(organiser, GAME)
    button = page.button
    for _ in range(2):
        [(address, _)] = page.send(**button).response.redirect_chain
        assert address == Night.objects.get().get_absolute_url()


@pytest.mark.parametrize("change", ["a new member", "a new season", "another date"])
def test_only_what_was_shown_is_stored(organiser, change):
    page = Preview(organiser, GAME)
    if change == "a new member":
        members.add_names(organiser.club, ["ann"])
    elif change == "a new season":
        start_season(organiser.club, "Spring", date(2026, 1, 1))
    else:
        page.fields["date"] = "2026-01-07"
    assert "Please check it again" in page.confirm().text
    assert not Night.objects.exists()
    page.confirm()
    assert Night.objects.count() == 1


def test_a_night_joins_the_season_of_its_date(organiser):
    first = organiser.club.seasons.get()
    spring = start_season(organiser.club, "Spring", date(2026, 3, 1))
    upload(organiser, GAME, "2026-02-28")
    assert "same results are stored" in Preview(organiser, GAME, "2026-03-01").text
    upload(organiser, GAME, "2026-03-01")
    assert [night.season for night in Night.objects.all()] == [spring, first]


def test_a_spelling_that_was_merged_means_the_member(organiser):
    upload(organiser, GAME)
    start_season(organiser.club, "Spring", date(2026, 3, 1))
    members.merge(Member.objects.get(name="Ann"), organiser)
    assert "Ann and A are both A" in upload(organiser, f"{HEADER}Ann,121,A,9", "2026-03-03").text
    upload(organiser, GAME, "2026-03-03")
    assert organiser.entrants.get().night.date == date(2026, 3, 3)


def test_a_date_that_cannot_be_is_refused(organiser):
    for day in ("2062-01-06", "0026-01-06", timezone.localdate() + timedelta(days=2)):
        assert upload(organiser, GAME, day).status_code == 422
    assert not Night.objects.exists()


@pytest.mark.parametrize("name", ["A\0n", "A\x07n", "'Computer", "'BYE"])
def test_no_forbidden_name_comes_in_by_a_file(organiser, name):
    assert upload(organiser, GAME.replace("Ann", name)).status_code == 422
    assert roll(organiser) == ["A"]


@pytest.mark.parametrize(
    ("written", "differs"),
    [("6/1/26", False), ("1/6/2026", False), ("13/1/2026", True), ("6 Jan 2025", True)],
)
def test_a_file_with_another_date_is_pointed_out(organiser, written, differs):
    for text in (f"Date,{HEADER}{written},Ann,121,Ben,100", f"Peggers {written}\n{GAME}"):
        assert ("not the one that you chose" in Preview(organiser, text).text) == differs


def test_a_refusal_offers_to_take_the_corrected_file(organiser):
    page = Preview(organiser, GAME.replace("121", "950"))
    assert 'type="file"' in page.text
    page.send(file=SimpleUploadedFile("night.csv", GAME.encode())).confirm()
    assert Night.objects.exists()


def test_a_damaged_page_asks_for_the_file_again(organiser):
    assert "Choose the file first" in Preview(organiser, GAME).confirm(kept="é").text


def test_the_largest_file_fits_in_the_page_that_confirms_it(organiser):
    page = Preview(organiser, GAME.ljust(LARGEST, "\n"))
    assert len(page.fields["kept"]) < LARGEST_BODY - 10_000
    page.confirm()
    assert Night.objects.exists()


@pytest.mark.parametrize(("who", "clubs"), [("VISITOR", 1), ("ADDRESS", 3)])
def test_rows_are_limited_across_clubs(monkeypatch, who, clubs):
    monkeypatch.setattr(limits, f"UPLOADED_ROWS_PER_{who}", RateLimitItemPerDay(300))
    founders = [club_of(1)[0].player for _ in range(clubs)] * 3
    answers = []
    for n, founder in enumerate(founders[:3]):
        organiser = members.start_club(f"Club {n}", founder, "A").members.get()
        answers.append(upload(organiser, HEADER + "Ann,121,Ben,100\n" * 100).status_code)
    assert answers == [200, 200, 429]
    assert Night.objects.count() == 2
    assert roll(organiser) == ["A"]
