import json
import subprocess
from dataclasses import asdict
from pathlib import Path

import pytest

from competitions.results_file import read
from competitions.spreadsheet import LARGEST, Unreadable
from tests import data
from tests.server import CRIBBAGE

FILE = Path(data.__file__).with_name("night.csv")
NIGHT = FILE.read_text()
HEADER = "Round,Player,Score,Opponent,Opponent score\n"
TOTALS = "Player,Game points,Wins,Spread\n"


def standings(contents):
    found = read(contents if isinstance(contents, bytes) else contents.encode()).standings
    return [{"place": s.place, "player": s.player} | asdict(s.totals) for s in found]


def by_column(change):
    return "\n".join(",".join(change(line.split(","))) for line in NIGHT.splitlines())


def test_the_command_ranks_a_night_with_no_database(tmp_path):
    environment = {"CRIBBAGE_DATA_DIR": str(tmp_path)}
    printed = subprocess.check_output([CRIBBAGE, "standings", FILE, "--json"], env=environment)
    assert json.loads(printed) == data.load("night.json")
    assert not list(tmp_path.iterdir())


def test_the_command_refuses_in_one_line():
    run = subprocess.run(
        [CRIBBAGE, "standings", "-"], input=HEADER + "1,A,9,B,8", capture_output=True, text=True
    )
    assert run.returncode == 2
    assert run.stderr.startswith("cribbage standings: Row 2: the game has no winner")
    assert run.stderr.count("\n") == 1


AS_SAVED = {
    "semicolons": NIGHT.replace(",", ";"),
    "tabs, as Excel's Unicode text": NIGHT.replace(",", "\t").encode("utf-16"),
    "a byte-order mark": NIGHT.encode("utf-8-sig"),
    "an old Mac's line ends": NIGHT.replace("\n", "\r"),
    "a title": f'Peggers; "Tuesday, 6 January\n,,,,\n{NIGHT}',
    "a line that names the separator": "sep=;\n" + NIGHT.replace(",", ";"),
    "empty rows": NIGHT.replace("\n", "\n\n,,,,\n"),
    "a heading for each round": NIGHT.replace("2,Player A", f"Round 2,,,,\n{HEADER}2,Player A"),
    "columns reversed": by_column(reversed),
    "no rounds": by_column(lambda cells: cells[1:]),
    "an extra column": by_column(lambda cells: ["notes", *cells]),
    "all quoted": by_column(lambda cells: [f'"{cell}"' for cell in cells]),
    "capitals": NIGHT.replace(HEADER, HEADER.upper().replace("T S", "T_S")),
    "two called Score": NIGHT.replace("Opponent score", "Score"),
    "stray case and spaces": NIGHT.replace("3,Player A", "3, player\N{NO-BREAK SPACE} a "),
    "past the game hole": NIGHT.replace("121", "127"),
    "decimals": NIGHT.replace(",", ";").replace("121", "121,00"),
    "named rounds": NIGHT.replace("\n1,", "\nRound 1,").replace("\n2,", "\n2nd,"),
}


@pytest.mark.parametrize("name", AS_SAVED)
def test_a_file_as_people_save_it_gives_the_same_standings(name):
    assert standings(AS_SAVED[name]) == data.load("night.json")["standings"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "macroman"])
def test_a_name_keeps_its_accents(encoding):
    found = standings(
        f"{HEADER}1,José O’Neil,121,Müller,90".replace(
            "\n", "\r" if encoding == "macroman" else "\r\n"
        ).encode(encoding)
    )
    assert [each["player"] for each in found] == ["José O’Neil", "Müller"]


@pytest.mark.parametrize("row", ["1,A,0,BYE,121", "1,A,,bye,", "1,Bye,x,A,y"])
def test_a_bye_is_a_win_by_ten_whatever_the_scores_say(row):
    assert standings(HEADER + row) == [
        {"place": 1, "player": "A", "game_points": 2, "wins": 1, "spread": 10, "plus": 10}
    ]


def test_a_row_for_each_player_has_no_plus_points():
    rows = "C,4,2,\N{MINUS SIGN}7\nA,9,4,+31\nB,9,4,31\nD,4,2,(55)\nTotal,26,12,0"
    found = standings(TOTALS + rows)
    assert [(each["place"], each["spread"]) for each in found] == [
        (1, 31),
        (1, 31),
        (3, -7),
        (4, -55),
    ]
    assert {each["plus"] for each in found} == {None}


REFUSED = {
    f"Title\n{HEADER}\n1,A,120,B,90": "Row 4: the game has no winner",
    f"{HEADER}1,A,121,B,122": "Row 2: the game has two winners",
    f"{HEADER}1,A,121,B,9o": "Row 2: Opponent score is '9o', which is not a whole number",
    f"{HEADER}1,A,121,B,90.5": "not a whole number",
    f"{HEADER}1,A,121,B,-3": "can’t be less than 0",
    f"{HEADER}1,A,121,B": "Row 2: Opponent score is empty",
    f"{HEADER}1,A,121, a,90": "Row 2: A plays against themself",
    f"{HEADER}1,A,121,B,90\n1,C,121,b,90": "Row 3: B plays twice in round 1, here and in row 2",
    f"{HEADER}1,A\0,121,B,90": "Row 2, under Player: A name can’t hold invisible",
    f'{HEADER}1,A,121,B,90,"a note\n2,A,121,B,90': "Row 2: it can’t be split into cells",
    f"{TOTALS}A,2,1,5\na,2,1,5": "Row 3: A has a row already",
    "Player,Score,Opponent\nA,121,B": "no Opponent score column",
    "Player,Name,Game points,Wins,Spread\n": "more than one Player column",
    HEADER: "no results",
    "": "No header",
    "PK\3\4": "Save it as CSV",
}


@pytest.mark.parametrize(("text", "cause"), REFUSED.items(), ids=REFUSED.values())
def test_a_fault_is_refused_with_its_row(text, cause):
    with pytest.raises(Unreadable) as refusal:
        read(text.encode())
    assert cause in str(refusal.value)


def test_the_limit_is_one_megabyte():
    assert read(NIGHT.ljust(LARGEST, "\n").encode()).totals
    with pytest.raises(Unreadable, match="1 MB"):
        read(NIGHT.ljust(LARGEST + 1, "\n").encode())
