import io
import sys
import zipfile
from datetime import date, datetime
from pathlib import Path

import pytest
from xlsxwriter import Workbook

from competitions.files.spreadsheet import Unreadable
from competitions.files.workbook import LARGEST_UNPACKED
from tests import data
from tests.support.clubs import as_rows
from tests.uploads import read, reading, workbook

SAMPLES = Path(data.__file__).with_name("results")
GAMES = "Player,Score,Opponent,Opponent score\n"
TOTALS = "Player,Game points,Wins,Spread\n"
GAME = f"{GAMES}A,121,B,100"


def test_typed_cells_give_what_clean_csv_does():
    rows = [
        ["Date", *GAMES.strip().split(","), "Average"],
        [date(2026, 1, 6), "A", 121.0, "B", " 100", ("=1/0", "#DIV/0!")],
        [datetime(2026, 1, 6, 19, 30), 7, ("=11*11", 121), ('="D"', "D"), 0.1 * 3 * 300],  # noqa: DTZ001
    ]
    night, clean = read(workbook({"Sheet1": rows})), read(f"{GAME}\n7,121,D,90")
    assert (night.date, night.games) == (date(2026, 1, 6), clean.games)


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_workbook_saved_by_libreoffice_is_read(kind):
    found = reading((SAMPLES / f"libreoffice.{kind}").read_bytes())
    assert [str(each.date) for each in found.nights] == ["2026-01-06", "2026-01-13"]
    assert as_rows(found.nights[0].standings()) == data.load("night.json")["standings"]
    assert [each.game_points for each in found.nights[1].totals.values()] == [13, 11]
    assert found.skipped == ["Sheet “Old” was skipped, as it is hidden."]


def test_sheets_that_hold_no_night_are_skipped_and_named():
    sheets = {
        "Standings": f"As of 13 Jan 2026\n{TOTALS}A,#REF!,2,42",
        "6 Jan": f"Peggers 6 January 2026\n{GAME}",
        "13-1-26": f"Peggers 6 January 2026\n{GAME}",
        "20 Jan": f"{TOTALS}A\nB",
        "Sheet4": f"{TOTALS}A,4,2,42\nB,0,0,-42",
        "Members": "Name,Phone\nA,5550100",
        "Raffle": "Name,Total\nA,5",
        "Blank": "",
        "Old": f"{GAMES}A,950,B,1",
    }
    found = reading(workbook(sheets, hidden=["Old"]))
    assert [str(each.date) for each in found.nights] == ["2026-01-06", "2026-01-13"]
    skipped = {note.split("“")[1].split("”")[0] for note in found.skipped}
    assert skipped == sheets.keys() - {"6 Jan", "13-1-26"}


def test_a_sheet_of_dated_nights_is_no_summary_whatever_it_is_called():
    season = f"{TOTALS}6 Jan 2026\nA,2,1,5\n13 Jan 2026\nA,3,1,35"
    assert len(reading(workbook({"Season": season, "20 Jan 2026": GAME})).nights) == 3


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (f"\n\n{GAMES}A,121,B,9o", "row 4: Opponent score is '9o'"),
        ([TOTALS.strip().split(","), ["A", 2, 1, ("=X", "#REF!")]], "row 2: Spread is '#REF!'"),
        ("Player,Score,Opponent\nA,121,B", "row 1: the header has no Opponent score"),
        ("Who,Got\nA,121", "row 1: the header has no Player"),
        (f"{GAME}\nB,100,A,121\nA,121,C,80", "rows 2 and 3 may be one game or two"),
    ],
)
def test_a_broken_sheet_refuses_the_file_by_name(broken, cause):
    with pytest.raises(Unreadable, match=f"^Sheet “13 Jan 2026”, {cause}"):
        reading(workbook({"6 Jan 2026": GAME, "13 Jan 2026": broken}))


def rezipped(saved, name, change):
    again = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(saved)) as old, zipfile.ZipFile(again, "w") as new:
        for each in old.namelist():
            contents = old.read(each)
            new.writestr(each, change(contents) if each == name else contents, zipfile.ZIP_DEFLATED)
    return again.getvalue()


def test_a_workbook_that_unpacks_too_far_is_never_opened(monkeypatch):
    saved = rezipped(
        workbook({"A": GAME}), "xl/sharedStrings.xml", lambda its: its.ljust(LARGEST_UNPACKED)
    )
    monkeypatch.delattr("subprocess.run")
    with pytest.raises(Unreadable, match="unpacks to over 30 MB"):
        reading(saved)


only_with_a_memory_limit = pytest.mark.skipif(sys.platform != "linux", reason="it would swap")


@only_with_a_memory_limit
@pytest.mark.parametrize("cells", [["A1", "XFD1048576"], ["XFD1048576"], ["A1", "Z50000"]])
def test_a_stray_cell_far_away_is_refused(cells):
    saved = io.BytesIO()
    with Workbook(saved, {"in_memory": True}) as book:
        page = book.add_worksheet("Far")
        for cell in cells:
            page.write(cell, 1)
    with pytest.raises(Unreadable, match=r"Sheet “Far” .* stray cell"):
        reading(saved.getvalue())


@only_with_a_memory_limit
def test_a_cell_repeated_without_end_is_refused():
    row = (
        b'<table:table-row table:number-rows-repeated="6000"><table:table-cell office:value="1" '
        b'table:number-columns-repeated="16000" office:value-type="float"/></table:table-row>'
    )
    end, saved = b"</table:table>", (SAMPLES / "libreoffice.ods").read_bytes()
    with pytest.raises(Unreadable, match="stray cell"):
        reading(rezipped(saved, "content.xml", lambda its: its.replace(end, row + end, 1)))


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_half_a_workbook_is_refused(kind):
    saved = (SAMPLES / f"libreoffice.{kind}").read_bytes()
    with pytest.raises(Unreadable, match="damaged"):
        reading(saved[: len(saved) // 2])


def test_a_night_whose_formulas_all_give_nothing_yet_is_not_a_night():
    header, nothing = ["Name", "GP", "W", "+/-"], [("=0", 0)] * 3
    sheets = {
        "6 Jan 2026": [header, ["Ann", 2, 1, 9], ["Bob", 0, 0, -9]],
        "13 Jan 2026": [header, ["Ann", *nothing], ["Bob", *nothing]],
    }
    assert [night.date for night in reading(workbook(sheets)).nights] == [date(2026, 1, 6)]


def test_a_column_for_each_night_is_not_taken_for_one_night_of_pegs():
    rows = [["Name", date(2026, 1, 6), date(2026, 1, 13), "Total"], ["Ann", 13, 4, 17]]
    with pytest.raises(Unreadable, match="row 1: it has a column for each night"):
        reading(workbook({"2026": [*rows, ["Bob", 11, 12, 23]]}))


def test_three_noughts_are_someone_absent_but_two_are_someone_who_lost():
    rows = [["Name", "GP", "W", "+/-"], ["Ann", 4, 2, 9], ["Bob", 0, 0, -9], ["Cy", 0, 0, 0]]
    [night] = reading(workbook({"6 Jan 2026": [*rows, ["Di", 0, 0, ""]]})).nights
    assert list(night.totals) == ["Ann", "Bob", "Di"]
