"""Files of several nights, and the command's seasons."""

import json

import pytest
from django.core.management import call_command

from tests.uploads import reading, workbook
from web.commands import BadInput

GAMES = "Player,Score,Opponent,Opponent score\n"
TOTALS = "Player,Game points,Wins,Spread\n"
ONE, TWO, THREE = "A,121,B,100\n", "C,121,D,80\n", "B,121,A,99\n"


def by_column(*cells, heading="Date"):
    rows = zip(cells, (ONE, TWO, THREE), strict=True)
    return f"{heading},{GAMES}" + "".join(f"{cell},{game}" for cell, game in rows)


def by_lines(first, second):
    return f"{first}\n{GAMES}{ONE}{TWO}\n{second}\n{THREE}"


TWO_TUESDAYS = [
    by_column("6 Jan 2026", "", "13 Jan 2026"),
    by_column("6/1/26", "ditto", "13/1/26"),
    by_column("1/6/2026 7:05 PM", '""""', "1/13/2026"),
    by_column("06.01.2026", "2026-01-06", "13.01.2026"),
    by_column("46028", "46028", "46035"),
    by_column("6-Jan-26", "6-Jan", "13-Jan"),
    by_column("Tue 6/1/2026", "", "13 Jan 2026"),
    by_column("6 Jan 2026", "", "13 Jan 2026", heading="Night"),
    f"Date,{GAMES}13 Jan 2026,{THREE}6 Jan 2026,{ONE},{TWO}",
    f"Date,{GAMES}6 Jan 2026,{ONE}13 Jan 2026,{THREE}6 Jan 2026,{TWO}",
    f"Date,{GAMES}6 Jan 2026\n,{ONE},{TWO}13 Jan 2026\n,{THREE}",
    f"Week,Date,{GAMES}1,6 Jan 2026,{ONE},,{TWO}2,13 Jan 2026,{THREE}",
    by_column("6 Jan 2026", "", "13 Jan 2026", heading="Datum"),
    by_lines("6 Jan 2026", "13/1"),
    by_lines("January 6, 2026", "January 13, 2026"),
    by_lines("Season from 2 Sep 2025\nWeek 1,6 Jan 2026", f"Week 2,13 Jan 2026\n{GAMES}"),
    by_lines("6 Jan 2026", ",,,,Tue 13 Jan"),
    f"6 Jan 2026\n{GAMES}{ONE}{TWO}13 Jan 2026\nOpponent,Opp score,Name,Score\nA,99,B,121",
]


@pytest.mark.parametrize("text", TWO_TUESDAYS)
def test_each_game_goes_to_its_night(text):
    found = reading(text)
    nights = [(str(each.date), len(each.games)) for each in found.nights]
    assert nights == [("2026-01-06", 2), ("2026-01-13", 1)]
    assert not found.calendar.either_way


@pytest.fixture
def ranked(tmp_path, capsys):
    def run(contents, *options):
        saved = contents if isinstance(contents, bytes) else contents.encode()
        (path := tmp_path / "results").write_bytes(saved)
        call_command("standings", str(path), "--json", *options)
        return json.loads(capsys.readouterr().out)

    return run


EITHER_WAY, YEARLESS = by_column("6/1/26", "", "6/8/26"), by_column("30 Dec", "", "6 Jan")


@pytest.mark.parametrize(
    ("text", "options", "dates"),
    [
        (EITHER_WAY, ["--dates", "day-first"], ["2026-01-06", "2026-08-06"]),
        (EITHER_WAY, ["--dates", "month-first"], ["2026-06-01", "2026-06-08"]),
        (by_column("Mon 6/1/26", "", "6/8/26"), [], ["2026-06-01", "2026-06-08"]),
        (YEARLESS, ["--year", "2025"], ["2025-12-30", "2026-01-06"]),
    ],
)
def test_a_doubt_about_dates_is_settled(ranked, text, options, dates):
    assert [each["date"] for each in ranked(text, *options)["nights"]] == dates


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (EITHER_WAY, [], "'6/1/26' could be day-first or month-first"),
        (YEARLESS, [], "'30 Dec' has no year"),
        (by_lines("Week 12", "Week 1"), [], "Row 3: 'Week 12' is no date"),
        (by_column("1", "", "2", heading="Week"), [], "Row 2: 'Night 1' is no date"),
        (by_column("6 Jan 2026", "", "#REF!"), [], "Row 4: '#REF!' is no date"),
        (by_lines("", "13 Jan 2026"), [], "Row 3: this night has no date"),
        ("Name,Total\nA,840", [], "Add --by pegs"),
        (f"{TOTALS}A,2,1,5", ["--by", "pegs"], "needs everyone’s games or total pegs"),
        (GAMES + ONE, ["--season", "best:0"], "no way to rank a season"),
        (GAMES + ONE, ["--skip", "Notes"], "no sheet called 'Notes'"),
    ],
)
def test_the_command_guesses_nothing(ranked, text, options, cause):
    with pytest.raises(BadInput, match=cause):
        ranked(text, *options)


@pytest.mark.parametrize(
    ("season", "counted"),
    [
        ("all", [("B", 33), ("A", 30)]),
        ("twelve", [("A", 26), ("B", 0)]),
        ("best:1", [("A", 14), ("B", 11)]),
    ],
)
def test_a_season_counts_as_it_is_told(ranked, season, counted):
    cards = {"6 Jan 2026": "A,14,7,9", "13 Jan 2026": "a,4,2,-9", "20 Jan 2026": "A,12,6,1"}
    saved = workbook({day: f"{TOTALS}{card}\nB,11,5,3" for day, card in cards.items()})
    answer = ranked(saved, "--season", season)
    assert [(each["player"], each["counted"]) for each in answer["standings"]] == counted
    assert answer["nights"][1]["standings"][1] == {
        "place": 2, "player": "A", "game_points": 4, "wins": 2, "spread": -9, "plus": None
    }  # fmt: skip


def test_a_season_by_pegs_counts_pegs(ranked):
    standings = ranked(TWO_TUESDAYS[0], "--by", "pegs", "--season", "best:1")["standings"]
    assert [(e["place"], e["player"], e["pegs"], e["counted"]) for e in standings] == [
        (1, "A", 220, 121), (1, "B", 221, 121), (1, "C", 121, 121), (4, "D", 80, 80)
    ]  # fmt: skip
