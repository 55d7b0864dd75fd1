from datetime import date, timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from limits import RateLimitItemPerDay

from competitions import limits
from competitions.clubs import leaving, members
from competitions.files import uploads
from competitions.files.spreadsheet import LARGEST
from competitions.files.tables import key_for
from competitions.models import EarlierVersion, Member, Night, Upload
from competitions.nights import results
from competitions.nights.sheet import sheet_of
from competitions.seasons import season_table
from tests.support.clubs import Evening, club_of, start_season
from tests.support.factories import PlayerFactory
from tests.support.stored_games import client_of
from tests.uploads import Preview, upload, workbook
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
    assert "New to the club: <bdi>Zed</bdi>." in page.text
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
        assert address == Night.objects.get().upload.get_absolute_url()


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


def test_a_date_is_asked_for_unless_the_file_has_one_and_can_be_changed(organiser):
    page = Preview(organiser, GAME, date=None)
    assert not page.button
    assert "Tuesday 6 January 2026" in page.send(date="2026-01-06").text
    page = Preview(organiser, f"Peggers, 13 Jan 2026\n{GAME}", date=None)
    assert "Tuesday 13 January 2026" in page.text
    assert "The file’s own date is" in page.send(date="2026-01-20").text
    page.confirm()
    assert Night.objects.get().date == date(2026, 1, 20)


def dated(*nights):
    return f"Date,{HEADER}" + "\n".join(f"{day},{game}" for day, game in nights)


def dates_stored():
    return [str(each.date) for each in Night.objects.order_by("date")]


def test_the_order_of_day_and_month_is_asked_about(organiser):
    page = Preview(organiser, dated(("6/1/26", "Ann,121,Ben,9"), ("6/8/26", "Ann,121,Ben,8")))
    assert "can be read in two ways" in page.text
    assert not page.button
    page.send(order="month-first").confirm()
    assert dates_stored() == ["2026-06-01", "2026-06-08"]


def test_a_sheet_with_no_date_asks_for_one_or_is_left_out(organiser):
    sheets = {"6 Jan 2026": GAME, "Week 2": GAME, "Spare": GAME, "Notes": "Bring cake"}
    page = Preview(organiser, workbook(sheets), date=None)
    assert "Sheet “Notes” was skipped, as it holds no results" in page.text
    answers = {page.field("The date of Week 2"): "2026-01-13", f"skip-{key_for('Spare')}": "on"}
    page.send(**answers).confirm()
    assert dates_stored() == ["2026-01-06", "2026-01-13"]


@pytest.mark.parametrize(
    ("header", "labels"),
    [("Wer;Punkte;Siege\n", ["Wer", "Punkte", "Siege"]), ("", [f"Column {n}" for n in (1, 2, 3)])],
)
def test_columns_that_are_not_recognised_are_chosen(organiser, header, labels):
    page = Preview(organiser, f"Dienstag\n{header}Ann;13;6\nBen;11;5")
    assert "No header was found" in page.text
    meanings = zip(map(page.field, labels), ("Player", "Game points", "Wins"), strict=True)
    page.send(**dict(meanings)).confirm()
    assert points(organiser) == {"Ann": 13, "Ben": 11}


def points(organiser):
    standings = season_table.standings(organiser.club.seasons.first())
    return {str(each.player): each.counted for each in standings}


WEEKS = [
    ("6 Jan 2026", "Ann L.,121,Ben,100"),
    ("13 Jan 2026", "Ann L.,121,Benn,80"),
    ("20 Jan 2026", "Ben,121,Ann L.,99"),
]


def test_a_name_is_said_to_be_a_member_once_and_a_grown_file_adds_one_night(organiser):
    members.add_names(organiser.club, ["Ann Lee"])
    page = Preview(organiser, dated(*WEEKS[:2]))
    page.confirm(**{page.field("Ann L."): "Ann Lee", page.field("Benn"): "Ben"})
    assert points(organiser) == {"Ann Lee": 5, "Ben": 0}
    again = Preview(organiser, dated(*WEEKS[:2]))
    assert "would change nothing" in again.text
    assert not again.button
    grown = Preview(organiser, dated(*WEEKS))
    assert "1 new night. 2 nights are stored already" in grown.text
    grown.confirm()
    assert points(organiser) == {"Ann Lee": 5, "Ben": 2}
    assert roll(organiser) == ["A", "Ann Lee", "Ben"]


@pytest.mark.parametrize(
    ("answer", "after"), [("keep", [2, 0]), ("replace", [3, 0]), ("add", [5, 0])]
)
def test_a_night_that_differs_is_changed_only_if_the_organiser_says(organiser, answer, after):
    upload(organiser, GAME)
    first = Night.objects.get()
    page = Preview(organiser, GAME.replace("100", "80"))
    assert "Ann has 3/1 +41 (121 pegs) in the file, and 2/1 +21 (121 pegs) here" in page.text
    page.confirm(**{page.field("Tuesday 6 January 2026"): answer})
    assert list(points(organiser).values()) == after
    assert Night.objects.filter(pk=first.pk).exists()


def test_a_night_that_was_run_here_is_never_replaced():
    evening = Evening(2, rounds=1)
    evening.play_out()
    page = Preview(evening.organiser, f"{HEADER}A,121,B,3")
    page.confirm(**{page.field("Tuesday 6 January 2026"): "replace"})
    assert Night.objects.get().pairings.get().spread == 10


def test_undoing_takes_out_its_nights_and_the_names_that_nothing_else_needs(organiser):
    members.add_names(organiser.club, ["Old"])
    games = ("6 Jan 2026", "Old,121,Claimed,9"), ("13 Jan 2026", "Used,121,Spare,9")
    landed = upload(organiser, dated(*games))
    [(address, _)] = landed.redirect_chain
    assert "Undo this upload" in landed.text
    members.join(organiser.club, PlayerFactory(), "Claimed")
    upload(organiser, f"{HEADER}Used,121,Old,9", "2026-01-20")
    client = client_of(organiser.player)
    assert address in client.get(f"/clubs/{organiser.club_id}/upload").text
    assert "was undone" in client.post(address, {"do": "undo"}, follow=True).text
    assert dates_stored() == ["2026-01-20"]
    assert roll(organiser) == ["A", "Claimed", "Old", "Used"]


def replace(organiser, contents):
    page = Preview(organiser, contents)
    return page.confirm(**{page.field("Tuesday 6 January 2026"): "replace"})


def test_undoing_brings_back_a_replaced_night_with_its_corrections_and_honours(organiser):
    upload(organiser, f"{GAME}\nCy,,BYE,")
    night = Night.objects.get()
    results.enter(night.pairings.first(), organiser, results.Score(1, 40, skunk=True))
    night.entrants.filter(member__name="Cy").update(big_hands=[29])
    landed = replace(organiser, f"{HEADER}Ann,121,Di,80")
    assert "The 1 night that it replaced goes back" in " ".join(landed.text.split())
    [(address, _)] = landed.response.redirect_chain
    landed.client.post(address, {"do": "undo"})
    assert points(organiser) == {"Ben": 3, "Cy": 2, "Ann": 0}
    assert [each.corrected for each in night.pairings.all()] == [True, False]
    assert night.entrants.get(member__name="Cy").big_hands == [29]
    assert roll(organiser) == ["A", "Ann", "Ben", "Cy"]


def test_a_replaced_night_gets_back_its_pairs_and_its_form(organiser):
    upload(organiser, f"{HEADER}Ann,121,Ben,100\nCy,121,Di,100")
    Night.objects.update(rules="partners", title="Doubles")
    ann, ben, cy, di = Night.objects.get().entrants.order_by("member__name")
    for first, second in ((ann, cy), (ben, di)):
        first.partner = second
        first.save()
    Night.objects.get().pairings.filter(first=cy).delete()
    page = Preview(organiser, GAME)
    page.confirm(**{page.field("Doubles"): "replace"})
    uploads.undo(Upload.objects.latest("pk"))
    sheet = sheet_of(Night.objects.get())
    assert [str(each.player) for each in sheet.standings] == ["Ann & Cy", "Ben & Di"]
    assert sheet.night.rules == "partners"


@pytest.mark.parametrize(
    ("order", "left"), [((2, 1, 0), [2, 1]), ((1, 2, 0), [3, 1]), ((0, 2, 1), [3, 2])]
)
def test_uploads_that_replaced_one_night_are_undone_in_any_order(organiser, order, left):
    upload(organiser, GAME.replace("100", "120"))
    for score in ("119", "118"):
        replace(organiser, GAME.replace("100", score))
    made, spreads = list(Upload.objects.order_by("pk")), []
    for number in order:
        uploads.undo(made[number])
        spreads += [night.pairings.get().spread for night in Night.objects.all()]
    assert (spreads, EarlierVersion.objects.count()) == (left, 0)


def test_a_replaced_night_comes_back_whole_though_its_players_were_merged_or_left(organiser):
    leaver = members.join(organiser.club, PlayerFactory(), "Di")
    upload(organiser, f"{HEADER}Benn,121,Di,80\nAnn,121,Anne,100")
    replace(organiser, GAME)
    for duplicate, into in (("Benn", "Ben"), ("Anne", "Ann")):
        members.merge(Member.objects.get(name=duplicate), Member.objects.get(name=into))
    leaving.leave(leaver)
    uploads.undo(Upload.objects.latest("pk"))
    standings = sheet_of(Night.objects.get()).standings
    assert [str(each.player) for each in standings] == ["Ben", "Ann", "Anne", "Di"]


def test_a_guest_takes_no_place_in_the_season_unless_a_later_night_has_them_as_a_member(organiser):
    games = ("6 Jan 2026", "Cy (guest),121,Di (guest),9"), ("13 Jan 2026", "Di,121,Ann,99")
    page = Preview(organiser, dated(*games))
    assert "<bdi>Cy</bdi> (guest), <bdi>Di</bdi>." in page.text
    page.confirm()
    assert points(organiser) == {"Di": 2, "Ann": 0}
    assert Member.objects.get(is_guest=True).name == "Cy"


def test_total_pegs_need_a_season_that_ranks_by_them(organiser):
    pegs = "Name,Total\nAnn,838\nBen,840"
    assert "has only total pegs" in upload(organiser, pegs).text
    organiser.club.seasons.update(by_pegs=True)
    upload(organiser, pegs)
    assert points(organiser) == {"Ben": 840, "Ann": 838}
    assert "would change nothing" in Preview(organiser, pegs).text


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
